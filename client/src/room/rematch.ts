import { usualAi } from "../i18n/terms";
import type { Seat } from "../protocol/table";
import { createTable, enter } from "../session/admission";
import type { TableSession } from "../session/table";
import { addressOf, navigate } from "../ui/router";

/** The chairs of a new table for the same company: ours stay ours, and other people's are to fill. */
export function chairsAgain({ view, seats }: TableSession, others = "open"): string[] {
  const wish = ({ kind, ai }: Seat, seat: number) => {
    if (seats.value.includes(seat)) return "human";
    return kind === "ai" ? `ai:${ai}` : others;
  };
  const chairs = view.value.room.seats.map(wish);
  if (chairs.includes("human")) return chairs;
  // Whoever has resigned, or was only watching, takes the chair of an AI if there is one.
  const spare = chairs.findIndex((chair) => chair !== "open");
  return chairs.with(Math.max(spare, 0), "human");
}

/** Goes to the rematch that somebody has offered, or else sets one up and offers it in the chat. */
export async function rematch(session: TableSession, offered: string | undefined): Promise<void> {
  const { level, room } = session.view.value;
  const over = room.status === "over";
  if (over && offered) return navigate(`t/${offered}`);
  const { module, options, chance, ledger, hints, turn_seconds } = room;
  const ai = usualAi(session.module);
  // Somebody who starts again in mid-game cannot wait for the people who are still playing.
  const seats = chairsAgain(session, over || !ai ? "open" : `ai:${ai}`);
  const ours = room.seats.map(({ name }, seat) => (session.seats.value.includes(seat) ? name : ""));
  const created = await createTable({
    module,
    level,
    options,
    chance,
    ledger,
    hints,
    turn_seconds,
    seats,
    ...(ours.some(Boolean) && { names: ours }),
    autoroll: session.seats.value.some((seat) => room.seats[seat]?.autoroll === "on"),
  });
  if (seats.includes("open"))
    await session.send({ type: "chat", text: addressOf(`t/${created.id}`) });
  enter(created);
}
