/** The AI's opinion of a decision, and of a whole game. */

import type { Choice, Message } from "./match";

export interface Advice {
  step: string;
  /** Of winning the game, from 0 to 1. */
  chance?: number;
  /** In the game's own units, where it gives no chance. */
  score?: number;
  /** The points alone, where `score` weighs in more than points. */
  gain?: number;
  reason?: Message;
}

/** `POST /api/tables/ID/hint`: each legal step, best first, and what should follow the best. */
export interface Hint {
  seat: number;
  advice: Advice[];
  follow_up: Choice[];
}

/** `move` counts rolls and decisions. The replay at `seq` shows the table before that move. */
export interface Moment {
  move: number;
  seq: number;
}

export interface Mistake extends Moment {
  played: Choice;
  better: Choice;
  reason: Message | null;
  cost: number;
}

/** In chances, `start - cost + gifts + luck` is the seat's share of the win. */
export interface Account {
  decisions: number;
  agreed: number;
  cost: number;
  start: number;
  gifts: number | null;
  luck: number | null;
  mistakes: Mistake[];
}

/** `GET /api/tables/ID/review`. */
export interface Review {
  unit: "chance" | "score";
  calibrated: boolean;
  complete: boolean;
  points: (Moment & { chances: number[] })[];
  seats: Account[];
}
