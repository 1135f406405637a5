/** The table that the lobby offers before anybody changes anything. */

import { texts } from "texts:lobby";
import { duration, usualAi } from "../i18n/terms";
import { levelsOf } from "../options/TableFields";
import type { Level, ModuleSummary, NewTable, Preset } from "../protocol";

export type Way = "solo" | "online";
export type TableDraft = NewTable & { level: Level; options: Record<string, unknown> };

export function draftOf(
  module: ModuleSummary,
  way: Way,
  preset = module.presets[0],
  players = 0,
): TableDraft {
  const level = levelsOf(module.levels)[0] ?? "free";
  const seats = seatsFor(module, way, level, players || module.seats.usual);
  return { module: module.id, level, seats, options: preset?.options ?? {} };
}

export function seatsFor(module: ModuleSummary, way: Way, level: Level, count: number): string[] {
  const ai = level === "free" ? undefined : usualAi(module);
  const { minimum, maximum } = module.seats;
  const chairs = (length: number, rival: string) =>
    Array.from({ length }, (_, seat) => (seat === 0 ? "human" : rival));
  if (way === "online") return chairs(Math.min(Math.max(count, 2), maximum), "open");
  return ai ? chairs(count, `ai:${ai}`) : chairs(minimum, "human");
}

export function wayOf({ seats }: TableDraft): Way {
  return seats.includes("open") ? "online" : "solo";
}

/** The game of "Play now". */
export function featuredIn(modules: ModuleSummary[]): ModuleSummary | undefined {
  return modules.find(({ ai, presets }) => ai.length > 0 && presets.length > 0);
}

/** Returns the list with one more chair, or as many more as the game needs. */
export function withChair<Chair>(module: ModuleSummary, chairs: Chair[], added: Chair): Chair[] {
  const length = module.seats.counts.find((count) => count > chairs.length) ?? chairs.length;
  return Array.from({ length }, (_, seat) => chairs[seat] ?? added);
}

/** Returns the list without this chair, and without the last ones if the game needs that. */
export function withoutChair<Chair>(module: ModuleSummary, chairs: Chair[], seat: number): Chair[] {
  const length = module.seats.counts.findLast((count) => count < chairs.length);
  return chairs.toSpliced(seat, 1).slice(0, length);
}

export function lengthOf(preset: Preset | undefined): string | undefined {
  const minutes = preset?.minutes;
  return minutes ? texts().about({ time: duration(minutes * 60, "short") }) : undefined;
}

export function dotted(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
