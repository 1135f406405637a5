import type { Message } from "../protocol";

/** What the rules may put in their view for the screen. `docs/screen.md` describes each field. */
export interface Extras {
  prompt?: Message | null;
  scores?: number[];
  teams?: number[][];
  dealer?: number | null;
  marked?: Record<string, string[]>;
  notes?: Message[][];
  facts?: Message[];
  groups?: string[][];
}
