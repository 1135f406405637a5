import type { TableSession } from "../../session/table";

/** This device's seats that the table is waiting for, to vote or else to play. */
export function awaitedSeats({ view, seats }: TableSession): number[] {
  const { waiting, room } = view.value;
  const ours = (list: number[]) => list.filter((seat) => seats.value.includes(seat));
  const voters = ours(room.proposal?.awaiting ?? []);
  if (voters.length > 0 || room.status !== "playing") return voters;
  return ours(waiting).filter((seat) => !room.seats[seat]?.ai);
}
