import type { Seat } from "../protocol/table";
import { createTable, enter } from "../session/admission";
import type { TableSession } from "../session/table";
import { addressOf, navigate } from "../ui/router";

/** The chairs of a new table for the same company: ours stay ours, and other people's are open. */
export function chairsAgain({ view, seats }: TableSession): string[] {
  const wish = ({ kind, ai }: Seat, seat: number) => {
    if (seats.value.includes(seat)) return "human";
    return kind === "ai" ? `ai:${ai}` : "open";
  };
  const chairs = view.value.room.seats.map(wish);
  if (chairs.includes("human")) return chairs;
  // Whoever has resigned, or was only watching, takes the chair of an AI if there is one.
  const spare = chairs.findIndex((chair) => chair !== "open");
  return chairs.with(Math.max(spare, 0), "human");
}

/** Goes to the rematch that somebody has offered, or else sets one up and offers it in the chat. */
export async function rematch(session: TableSession, offered: string | undefined): Promise<void> {
  if (offered) return navigate(`t/${offered}`);
  const { level, room } = session.view.value;
  const { module, options, chance, ledger, hints, turn_seconds } = room;
  const seats = chairsAgain(session);
  const ours = room.seats.map(({ name }, seat) => (session.seats.value.includes(seat) ? name : ""));
  const created = await createTable({
    ...{ module, level, options, chance, ledger, hints, turn_seconds, seats },
    ...(ours.some(Boolean) && { names: ours }),
    autoroll: session.seats.value.some((seat) => room.seats[seat]?.autoroll === "on"),
  });
  if (seats.includes("open"))
    await session.send({ type: "chat", text: addressOf(`t/${created.id}`) });
  enter(created);
}
