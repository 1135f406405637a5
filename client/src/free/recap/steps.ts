/** The entries of the log after a given one, each with the table as it then lay. */

import { concise } from "../../playback/concise";
import type { Message, Piece, Update, View } from "../../protocol";
import { applyUpdate } from "../../session/changes";
import type { Session } from "../../session/session";

const MOST_STEPS = 300;
/** A change of more pieces than this is a new position, not a move. */
const MOST_TRACED = 60;

export interface Move {
  /** None if it is new, or came out of hiding under a new id. */
  was?: Piece;
  now: Piece;
}

export interface Step {
  events: Message[];
  pieces: Piece[];
  moves: Move[];
}

export async function stepsSince(session: Session, since: number): Promise<Step[]> {
  const last = session.view.peek().seq;
  let view = await session.get<View>(`replay?seq=${Math.max(since, last - MOST_STEPS, 0)}`);
  const steps: Step[] = [];
  while (view.seq < last) {
    const path = `frames?after=${view.seq}&limit=${last - view.seq}`;
    const { updates } = await session.get<{ updates: Update[] }>(path);
    if (updates.length === 0) break;
    for (const update of updates) {
      const before = view.pieces;
      view = applyUpdate(view, update);
      const events = update.frames.flatMap(({ events = [] }) => concise(events));
      const moves = movesBetween(before, view.pieces);
      const played = events.some(({ key }) => !key.startsWith("room."));
      if (played || moves.length) steps.push({ events, pieces: view.pieces, moves });
    }
  }
  return steps;
}

function movesBetween(before: Piece[], after: Piece[]): Move[] {
  if (before.length === 0) return [];
  const places = new Map(before.map((piece) => [piece.id, piece]));
  const moves = after.flatMap((now) => {
    const was = places.get(now.id);
    const stayed = was?.zone === now.zone && was.x === now.x && was.y === now.y;
    return stayed ? [] : [{ was, now }];
  });
  return moves.length > MOST_TRACED ? [] : moves;
}
