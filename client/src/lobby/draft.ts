/** The table that the lobby offers before anybody changes anything. */

import { duration, usualAi } from "../i18n/terms";
import { levelsOf } from "../options/TableFields";
import type { Level, ModuleSummary, Preset } from "../protocol/module";
import type { NewTable } from "../protocol/table";
import { texts } from "./texts";

export type Way = "solo" | "online";
export type Draft = NewTable & { level: Level; options: Record<string, unknown> };

export function draftOf(module: ModuleSummary, way: Way, preset = module.presets[0]): Draft {
  const level = levelsOf(module.levels)[0] ?? "free";
  const seats = seatsFor(module, way, level, module.seats.usual);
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

export function wayOf({ seats }: Draft): Way {
  return seats.includes("open") ? "online" : "solo";
}

/** The game of "Play now". */
export function featuredIn(modules: ModuleSummary[]): ModuleSummary | undefined {
  return modules.find(({ ai, presets }) => ai.length > 0 && presets.length > 0);
}

export function lengthOf({ minutes }: Preset): string | undefined {
  return minutes ? texts().about(duration(minutes * 60, "short")) : undefined;
}

export function dotted(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
