import type { ComponentType } from "preact";
import type { Reader } from "../i18n/messages";
import type { Message, Module, View } from "../protocol";

/** How long a frame takes at the normal speed, in milliseconds. */
export interface Tempo {
  /** The old view stays while the screen acts the events out. */
  lead: number;
  /** The new view is left for the eye before the next frame begins. */
  rest: number;
}

/** What a game may add to the client. A game without one gets the generic screen. */
export interface GameClient {
  /** The table at the enforce level. It reads `useTable()`. */
  Screen: ComponentType;
  Rules?: ComponentType<{ module: Module }>;
  /** What a seat ended with, for the end screen. */
  Standing?: ComponentType<{ seat: number }>;
  tempo(events: Message[], you: number | null): Tempo;
  /** Tells a run of events in a few sentences. */
  digest(events: Message[], reader: Reader): string[];
  /** Whether a later event says the same, so that the log can do without this one. */
  isRedundant?(event: Message): boolean;
  isOut?(view: View, seat: number): boolean;
}
