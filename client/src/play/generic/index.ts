import { say } from "../../i18n/messages";
import type { GameClient } from "../../playback/game";
import { lazy } from "../../ui/lazy";

const DIGEST_LINES = 5;
const REST_MS = 550;
const REST_PER_EVENT_MS = 200;
/** A step with nothing to tell, such as one card of a deal. */
const DEALING_MS = 40;

/** The client of a module that brings none. */
export const genericClient: GameClient = {
  Screen: lazy(async () => (await import("./GenericScreen")).GenericScreen),
  tempo: ({ length }) => ({
    lead: 0,
    rest: length ? REST_MS + REST_PER_EVENT_MS * Math.min(length, 4) : DEALING_MS,
  }),
  digest: (events, reader) => events.slice(-DIGEST_LINES).map((event) => say(reader, event)),
};
