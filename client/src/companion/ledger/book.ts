/** Any ledger as `engine/ledger/` sends it. */

import type { Table } from "../../playback/table";
import type { EntryField, Sheet } from "../../protocol";

export type Entry = Record<string, unknown>;

export interface Book {
  sheet?: Sheet;
  scores?: number[];
}

/** The view of a `ScoreKeeper`. */
export interface Scorecard {
  sheet: Sheet;
  carried: number[];
  deals: { dealer: number; entry: Entry }[];
  named_dealer: number | null;
}

export function isScorecard(game: unknown): game is Scorecard {
  return !!game && ["sheet", "deals", "named_dealer"].every((key) => key in (game as object));
}

/** The seats that each answer of a field, or each of its numbers, stands for. */
export function sidesOf({ kind }: Pick<EntryField, "kind">, { view }: Table): number[][] {
  const teams = kind.startsWith("team") && (view.game as Book | null)?.sheet?.teams;
  return teams || view.room.seats.map((_, seat) => [seat]);
}

/** Returns the fields that are asked, given the answers so far, each with its answer. */
export function askedOf(fields: EntryField[], draft: Entry): [EntryField, unknown][] {
  const answers = new Map<string, unknown>();
  return fields.flatMap((field): [EntryField, unknown][] => {
    const conditions = Object.entries(field.when ?? {});
    if (!conditions.every(([name, wanted]) => wanted.includes(answers.get(name) ?? null)))
      return [];
    const unanswered = field.default ?? (field.kind === "flag" ? false : null);
    answers.set(field.name, field.name in draft ? draft[field.name] : unanswered);
    return [[field, answers.get(field.name)]];
  });
}

export const sumOf = (numbers: (number | null)[]) =>
  numbers.reduce<number>((sum, each) => sum + (each ?? 0), 0);

/** A blank is nothing, unless it is the only one and the total says what it must be. */
export function filledIn({ total }: EntryField, typed: unknown, count: number): number[] {
  const given = (typed ?? []) as (number | null)[];
  const numbers = Array.from({ length: count }, (_, index) => given[index] ?? null);
  const alone = total !== undefined && numbers.filter((each) => each === null).length === 1;
  return numbers.map((each) => each ?? (alone ? Math.max(total - sumOf(numbers), 0) : 0));
}

export function entryOf(type: string, fields: EntryField[], draft: Entry, table: Table): Entry {
  const answers = askedOf(fields, draft).map(([field, value]) => [
    field.name,
    field.kind.endsWith("-numbers") ? filledIn(field, value, sidesOf(field, table).length) : value,
  ]);
  return { ...Object.fromEntries(answers), type };
}
