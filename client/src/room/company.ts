import type { TableSession } from "../session/table";

/** Whether anybody else is here, or is expected. Somebody playing alone needs no chat or invitation. */
export function hasCompany({ view, seats, presence }: TableSession): boolean {
  const others = view.value.room.seats.filter((_, seat) => !seats.value.includes(seat));
  return others.some(({ kind }) => kind !== "ai") || presence.value.spectators > 0;
}
