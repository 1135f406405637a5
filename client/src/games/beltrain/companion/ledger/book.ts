/** The ledger as `engine/games/beltrain/ledger/` sends it, and the entries that it takes. */

import { useTap } from "../../../../companion/taps";
import { type Table, useTable } from "../../../../playback/table";
import type { Colour, Game } from "../../game";

export interface Ruling {
  delivers: boolean;
  completes: boolean;
  landlord: number | null;
  may_buy: boolean;
  rule: string;
}

/** With no `creditor`, the bank is owed. */
export interface Debt {
  seat: number;
  amount: number;
  creditor: number | null;
}

export interface Book
  extends Pick<Game, "options" | "players" | "order" | "round" | "bank" | "routes"> {
  winners: number[];
  /** The seats whose starting token has not been entered. */
  unstarted: number[];
  /** The seats that are level on companies at the round limit, with tokens uncounted. */
  tied: number[];
  /** A kept undo or correction leads to a book that only the server knows. */
  unknown?: boolean;
  counting: boolean;
  toll: number;
  /** What a station is worth, and pays, by the number of tracks beside it. */
  values: number[];
  income: Record<Colour, number[]>;
  /** By seat and title. */
  rulings: Record<string, Ruling>[];
  /** The steps open to a debtor, by seat and by the amount less 1. */
  debts: string[][][];
  /** A debt for which a company has been dissolved, and the steps that are open now. */
  owing: { seat: number; debt: Omit<Debt, "seat"> & { taken: string[]; fresh: boolean } } | null;
  remedies: string[];
}

type AtStation = { seat: number; title: string };

export type Entry =
  | ({ type: "deliver" } & AtStation)
  | ({ type: "collect"; tracks: number } & AtStation)
  | ({ type: "buy"; row: string[] } & AtStation)
  | { type: "take"; seat: number; colour: string }
  | ({ type: "pay"; colours: string[] } & Debt)
  | ({ type: "dissolve"; title: string } & Debt)
  | ({ type: "out" } & Debt)
  | { type: "tie"; seats: number[] }
  | { type: "round"; trains: [seat: number, place: number][] };

export function useBook(): [Book, Table<Book>] {
  const table = useTable<Book>();
  if (!table.view.game) throw new Error("The ledger's screen needs its book.");
  return [table.view.game, table];
}

export function useRecord(): (entry: Entry) => void {
  const tap = useTap();
  return (entry) => tap({ type: "record", entry: { ...entry } });
}
