/** The ways from one table to the next: with the same people, or by oneself. */

import { useEffect, useRef } from "preact/hooks";
import { read, write } from "../browser/storage";
import { usualAi } from "../i18n/terms";
import type { Created, Seat } from "../protocol";
import { enter } from "../session/admission";
import { inherit } from "../session/keyring";
import type { TableSession } from "../session/table";
import { navigate } from "../ui/router";

/** The chairs of a table of our own: ours stay ours, and AI takes other people's if it can. */
function chairsAgain({ view, seats, module }: TableSession): string[] {
  const { level, room } = view.value;
  const standIn = level !== "free" && usualAi(module);
  const wish = ({ kind, ai }: Seat, seat: number) => {
    if (seats.value.includes(seat)) return "human";
    return kind === "ai" ? `ai:${ai}` : standIn ? `ai:${standIn}` : "open";
  };
  const chairs = room.seats.map(wish);
  if (chairs.includes("human")) return chairs;
  // Whoever has resigned, or was only watching, takes the chair of an AI if there is one.
  const spare = room.seats.findIndex(({ kind }) => kind === "ai");
  return chairs.with(Math.max(spare, 0), "human");
}

/** Goes to a table of our own, which plays on from `seq` or else is a new game. */
export async function goOnAlone(session: TableSession, seq?: number): Promise<void> {
  const body = { seq, afresh: seq === undefined, seats: chairsAgain(session) };
  enter(await session.get<Created>("branch", body));
}

/** Goes to the table's successor, which the server makes if there is none. */
export async function goOnTogether(session: TableSession, seq?: number): Promise<void> {
  const { id } = await session.get<{ id: string }>("successor", { seq });
  follow(session, id);
}

/** Whether this device may make the successor. Only the host and the seats are told the code. */
export function mayLead({ view }: TableSession): boolean {
  const { host, room } = view.value;
  return room.status === "over" ? room.code !== null : host;
}

export function rematch(session: TableSession): Promise<void> {
  const { status, successor } = session.view.value.room;
  // Somebody who starts again in mid-game cannot wait for the people who are still playing.
  const together = status === "over" && (successor || mayLead(session));
  return together ? goOnTogether(session) : goOnAlone(session);
}

export function follow({ id }: TableSession, successor: string): void {
  inherit(successor, id);
  write(`role.${successor}`, read(`role.${successor}`, read(`role.${id}`, null)));
  navigate(`t/${successor}`);
}

/** Takes up our places at the successor. Around a real table, every phone goes there by itself. */
export function useSuccessor(session: TableSession): void {
  const { successor, chance } = session.view.value.room;
  const known = useRef(successor);
  useEffect(() => {
    if (!successor) return;
    if (chance === "manual" && successor !== known.current) follow(session, successor);
    else inherit(successor, session.id);
  }, [session, successor]);
}
