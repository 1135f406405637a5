/** How long each thing takes at the normal speed. `docs/beltrain.md` has what this adds up to. */

import type { Tempo } from "../../playback/game";
import type { Message } from "../../protocol";
import { kindOf } from "./events";

/** A part of a train's journey, which ends at `place` after `time` milliseconds. */
export interface Leg {
  place: number;
  time: number;
  by: "wait" | "rail" | "clock";
}

export interface Journey {
  seat: number;
  start: number;
  roll: number | undefined;
  legs: Leg[];
  time: number;
}

const DIE_MS = 300;
const CARD_MS = 170;
const JUMP_MS = 420;
const ARRIVAL_MS = 360;

/** Rests after an event. Routine passes quickly, and what changes the game is left to be read. */
const REST_MS: Record<string, number> = {
  move: ARRIVAL_MS,
  rebound: ARRIVAL_MS,
  signal: 300,
  round: 60,
  sweep: 380,
  clear: 400,
  draw: 200,
  place: 130,
  lay: 220,
  again: 100,
  stay: 100,
  buy: 1100,
  deliver: 900,
  company: 1200,
  rent: 600,
  dissolve: 1100,
  out: 1600,
};
const USUAL_REST_MS = 480;
const ROW_CHANGES = ["sweep", "clear", "keep-customs", "out", "win"];

export function tempo(events: Message[]): Tempo {
  const ours = events.filter(({ key }) => key.startsWith("event."));
  const rest = ours.reduce((sum, event) => sum + (REST_MS[kindOf(event)] ?? USUAL_REST_MS), 0);
  return { lead: journeyOf(ours)?.time ?? 0, rest };
}

/** The way that a frame's train goes, on the row as it lay before that frame. */
export function journeyOf(events: Message[]): Journey | null {
  const kinds = events.map(kindOf);
  const moves = events.filter(({ values }) => Array.isArray(values?.path));
  const first = moves[0]?.values as Pick<Journey, "seat" | "start" | "roll"> | undefined;
  if (!first || kinds.includes("enter-far")) return null;
  const legs = moves.flatMap((move): Leg[] => {
    const { start, path } = move.values as { start: number; path: number[] };
    const by: Leg["by"] = kindOf(move) === "jump" ? "clock" : "rail";
    const time = by === "clock" ? JUMP_MS : CARD_MS;
    return [
      { place: start, time: DIE_MS, by: "wait" },
      ...path.map((place) => ({ place, time, by })),
    ];
  });
  // The row is about to change, so the train must be seen to arrive first.
  if (kinds.some((kind) => ROW_CHANGES.includes(kind))) {
    legs.push({ place: legs.at(-1)?.place ?? 0, time: ARRIVAL_MS, by: "wait" });
  }
  const { seat, start, roll } = first;
  return { seat, start, roll, legs, time: legs.reduce((sum, { time }) => sum + time, 0) };
}
