import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Command, Failure, Frame, Live, Module, Presence, View } from "../protocol";

export type Answer = { seq: number } | { error: Failure };

/** How the view changed: by frames that can be animated, or all at once after a gap. */
export interface Change {
  view: View;
  frames: Frame[] | null;
}

/** A command that was turned back because the module has a question, and that question. */
export interface Asked {
  command: Command;
  values: Record<string, unknown>;
}

/** All that a screen knows of a table, whether it is live or a replay. */
export interface Session {
  readonly module: Module;
  /** The newest view. Screens that animate show older ones on their way to it. */
  readonly view: ReadonlySignal<View>;
  readonly online: ReadonlySignal<boolean>;
  readonly presence: ReadonlySignal<Presence>;
  /** Commands that are on their way, oldest first. */
  readonly pending: ReadonlySignal<Command[]>;
  /** Whoever shows the question clears it. */
  readonly asked?: Signal<Asked | null>;
  /** A replay takes no commands. */
  readonly readOnly: boolean;
  /** A seat's name as people should read it; null is the host. */
  nameOf(seat: number | null): string;
  /** Sends once, however often the network fails. A refusal is also shown to the person. */
  send(command: Command): Promise<Answer>;
  /** Reads a route under this table, such as `log?limit=50`, as this seat. A body makes it a POST. */
  get<Body>(path: string, body?: object): Promise<Body>;
  /** Dropped while offline. A first `drag` grabs its pieces, and fails if somebody holds one. */
  live(message: Live): Promise<Failure | null>;
  /** A screen calls this when it has nothing left to show. A replay waits for it. */
  caughtUp?(): void;
  /** Each returns the function that stops listening. */
  onChange(listener: (change: Change) => void): () => void;
  onLive(listener: (message: Live & { seat: number | null }) => void): () => void;
}
