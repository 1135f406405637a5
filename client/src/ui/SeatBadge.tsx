const COLOURS = 8;

/** The class that sets `--seat` and `--on-seat`. Null is somebody without a seat. */
export function seatClass(seat: number | null): string {
  return seat === null ? "seat-none" : `seat-${seat % COLOURS}`;
}

/** A seat's colour and number. With a `name`, the name follows it. */
export function SeatBadge({ seat, name }: { seat: number | null; name?: string }) {
  const badge = (
    <span class={`seat-badge ${seatClass(seat)}`} aria-hidden={name !== undefined}>
      {seat === null ? "★" : seat + 1}
    </span>
  );
  if (name === undefined) return badge;
  return (
    <span class="seat-name">
      {badge}
      <bdi>{name}</bdi>
    </span>
  );
}
