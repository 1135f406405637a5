import type { Debt } from "./book";

/** What somebody is in the middle of asking or telling the ledger. Null is nothing. */
export type Task =
  | { kind: "landing" | "inspector" | "creditor"; seat: number }
  | { kind: "verdict"; seat: number; title: string }
  | { kind: "purchase"; seat: number; title: string; tracks: number }
  | ({ kind: "debt" } & Debt)
  | { kind: "round"; seat?: undefined }
  | null;

export interface Going {
  go(task: Task): void;
}
