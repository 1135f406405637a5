/** What every screen under `Play` works with. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { reducedMotion } from "../browser/media";
import { type Reader, say } from "../i18n/messages";
import type { Choice, Message, View } from "../protocol";
import type { Session } from "../session/session";
import type { GameClient } from "./game";
import type { Playback } from "./playback";

export interface TableServices {
  session: Session;
  playback: Playback;
  game: GameClient;
}

export interface Table<Game = unknown> extends TableServices, Reader {
  /** The view on screen, which may be behind the session's. */
  view: View<Game>;
  /** What this seat may do now. It is empty while the screen is catching up. */
  choices: Choice[];
  /** A step is on its way. */
  busy: boolean;
  /** How long a piece should take to move, in milliseconds. */
  glide: number;
  say(message: Message): string;
  /** Resolves to whether the step was accepted. */
  take(step: string): Promise<boolean>;
}

const GLIDE_MS = 380;

export const TableContext = createContext<TableServices | null>(null);

export function useTable<Game = unknown>(): Table<Game> {
  const services = useContext(TableContext);
  if (!services) throw new Error("A screen must be inside Play.");
  const { session, playback } = services;
  const { shown, current, scale } = playback.pacer;
  const view = shown.value as View<Game>;
  const reader = { module: session.module, you: view.you, nameOf: session.nameOf };
  const isBusy = () => session.pending.value.some(({ type }) => type === "step");
  // Getters, so that a component is redrawn only for the signals that it uses.
  return {
    ...services,
    ...reader,
    view,
    get choices() {
      const open = current.value && !session.readOnly && view.room.status === "playing";
      return open ? view.choices : [];
    },
    get busy() {
      return isBusy();
    },
    get glide() {
      return reducedMotion.value ? 0 : GLIDE_MS * scale.value;
    },
    say: (message) => say(reader, message),
    async take(step) {
      if (isBusy()) return false;
      playback.missed.value = null;
      return !("error" in (await session.send({ type: "step", step })));
    },
  };
}
