import type { ComponentType } from "preact";
import type { Table } from "../playback/table";
import type { Command, Message } from "../protocol";

/** An entry of the rules reference. */
export interface Article {
  title: string;
  text: string;
  face?: string;
}

/** The parts of the companion that a game may replace. Each component reads `useTable()`. */
export interface Panels {
  /** How the game stands. On somebody's own phone, `you` is whose sheet comes first. */
  Overview: ComponentType<{ entering: boolean }>;
  /** Under the thumb: where people enter what happened. */
  Pad: ComponentType;
  /** A dialog that sends an `edit`, if the game can be corrected. */
  Corrector: ComponentType<{ onClose(): void }> | null;
  /** Rewords a run of events for people who are moving real pieces. */
  retell(events: Message[]): Message[];
  /** The rules beyond what the module's faces and documents say. */
  articles(): Article[];
  /** Says what a ledger's entry was, and whose, when it is kept or refused. */
  nameEntry(entry: object, table: Table): string;
  /** Returns a ledger's view as it will be once the kept commands have been sent. */
  foresee?(game: unknown, kept: Command[]): unknown;
}

/** What a game adds to each way of following it. Without any, it gets the generic panels. */
export type GamePanels = Partial<Record<"tracking" | "ledger", Partial<Panels>>>;
