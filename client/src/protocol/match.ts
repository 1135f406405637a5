/** What a seat sees of a match, and what it can send. */

import type { Level } from "./module";

export interface Message {
  key: string;
  values?: Record<string, unknown>;
  /** Added by the client: who sat in a chair when this happened, if it is somebody else's now. */
  formerName?(seat: number): string | undefined;
}

/** Fields at their default are left out. A hidden piece has no `face`, only perhaps a `back`. */
export interface Piece {
  id: string;
  zone: string;
  face: string | null;
  back?: string;
  x?: number;
  y?: number;
  /** The order within the zone, from the bottom. */
  z?: number;
  /** It lies face down. With a `face` too, this seat has peeked or been shown it. */
  down?: boolean;
  rotation?: number;
  value?: number;
  label?: string;
  levels?: number[];
  locked?: boolean;
}

export interface Choice {
  step: string;
  label: Message;
  face?: string;
  source?: string;
  target?: string;
  /** The step is sent only when a button with this label is pressed. */
  confirm?: Message;
  retracts?: boolean;
}

export interface MatchView<Game = unknown> {
  level: Level;
  legal: string[];
  choices: Choice[];
  /** The seats that must decide, roll or draw. */
  waiting: number[];
  /** What is awaited is a roll or a draw, not a decision. */
  by_chance: boolean;
  winners: number[];
  pieces: Piece[];
  /** The rules' own view. Null at the free level. */
  game: Game | null;
  stalled: Message | null;
  /** At assist, what was done against the rules and is not yet kept or undone. */
  departures: { seat: number | null; reason: Message; deed?: Message }[];
  /** Why those departures cannot be kept, if so. */
  problem: Message | null;
  undo: "free" | "consent" | null;
  redo: "free" | "consent" | null;
}

/** Sets the value at a path or, with no value, removes it. */
export type Edit = [path: (string | number)[], value?: unknown];

/** One step or gesture: what happened, and how the view changed. */
export interface Frame {
  events?: Message[];
  /** Whole pieces by id; null for one that is gone. */
  pieces?: Record<string, Piece | null>;
  /** Changes to the rest of the `MatchView`. */
  patch?: Edit[];
}

/** `GET /api/tables/ID/consult`: what the rules make of a free table as it stands. */
export interface Consultation<Game = unknown> {
  problem: Message | null;
  waiting: number[];
  choices: Choice[];
  /** What would follow from each step or chance outcome whose result is no secret. */
  outcomes: { label: Message; events: Message[] }[];
  game: Game | null;
}

type Pieces = { piece: string; pieces?: string[] };
type Pile = { zone: string } | { piece: string };
type Spot = { zone: string; x?: number; y?: number };

export type Action =
  | ({ type: "move"; index?: number; up?: boolean } & Pieces & Spot)
  | ({ type: "stack"; onto: string } & Pieces)
  | ({ type: "flip" | "roll" | "clone" | "delete" | "peek" } & Pieces)
  | ({ type: "rotate"; degrees: number } & Pieces)
  | ({ type: "adjust"; by?: number; to?: number; layer?: number } & Pieces)
  | ({ type: "lock"; locked: boolean } & Pieces)
  | ({ type: "label"; text: string } & Pieces)
  | ({ type: "show" | "give"; seat: number } & Pieces)
  | ({ type: "add"; face: string; text?: string } & Spot)
  | ({ type: "shuffle" } & Pile)
  | ({ type: "cut" | "split" | "draw" | "deal"; count?: number } & Pile)
  | ({ type: "search"; done?: boolean } & Pile)
  | { type: "sort" | "recall"; zone: string };

export type MatchCommand =
  | Action
  | { type: "step"; step: string; anyway?: boolean; more?: string[] }
  | { type: "level"; level: Level }
  | { type: "undo" | "redo" | "keep" | "revert" }
  | { type: "reset"; arrangement?: string }
  | { type: "amend"; options: Record<string, unknown> }
  | { type: "record"; entry: object }
  | { type: "edit"; actions?: Action[]; position?: unknown; base?: unknown };
