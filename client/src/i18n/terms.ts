/** Words that the lobby and the room share. */

import { texts as terms } from "texts:terms";
import type { ModuleSummary, Seat } from "../protocol";
import { language, localise } from "./language";

export function aiLabel(level: string): string {
  const strengths: Record<string, string> = terms().strengths;
  return terms().ai({ level: strengths[level] ?? level });
}

/** The AI that takes a chair when nobody says which. */
export function usualAi({ ai }: ModuleSummary): string | undefined {
  return ai.includes("normal") ? "normal" : ai.at(-1);
}

export function titleOf(module: ModuleSummary): string {
  return localise(module.title) || module.name;
}

export function seatName(
  seats: Record<number, Pick<Seat, "name" | "kind">>,
  seat: number | null,
  module?: ModuleSummary,
): string {
  if (seat === null) return terms().host;
  const chair = seats[seat];
  const numbered = chair?.kind === "ai" ? terms().robot : terms().player;
  if (chair?.name) return isolated(chair.name);
  return sideName(module, seat) || numbered({ number: seat + 1 });
}

export function sideName(module: ModuleSummary | undefined, seat: number | null): string {
  return seat === null ? "" : localise(module?.seats.names[seat]);
}

/** Puts the name of a seat's side, if it has one, before other words about it. */
export function withSide(module: ModuleSummary | undefined, seat: number, words: string): string {
  const side = sideName(module, seat);
  return side && side !== words ? `${isolated(side)} · ${words}` : words;
}

/** Keeps a right-to-left name from turning the sentence around it. */
export function isolated(name: string): string {
  const rightToLeft = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;
  return rightToLeft.test(name) ? `\u2068${name}\u2069` : name;
}

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Rounds to the largest unit that the time holds twice, or exactly once. */
function inUnits(seconds: number) {
  const fits = ([, size]: (typeof UNITS)[number]) => seconds >= 2 * size || seconds === size;
  const [unit, size] = UNITS.find(fits) ?? (["second", 1] as const);
  return { unit, count: Math.round(seconds / size) };
}

export function duration(seconds: number, unitDisplay: "short" | "long" = "long"): string {
  const { unit, count } = inUnits(seconds);
  return count.toLocaleString(language.value, { style: "unit", unit, unitDisplay });
}

export function ago(seconds: number): string {
  const { unit, count } = inUnits(seconds < 120 ? 0 : seconds);
  return new Intl.RelativeTimeFormat(language.value, { numeric: "auto" }).format(-count, unit);
}
