import type { GameClient } from "../../playback/game";
import { lazy } from "../../ui/lazy";
import { digest } from "./digest";
import type { Game } from "./game";
import { Companies } from "./Holdings";
import { Screen } from "./Screen";
import { tempo } from "./tempo";

export const client: GameClient = {
  Screen,
  Rules: lazy(async () => (await import("./rules/Rules")).Rules),
  Standing: Companies,
  tempo,
  digest,
  isRedundant: ({ key }) => key === "event.draw",
  isOut: (view, seat) => !!(view.game as Game | null)?.players[seat]?.out,
};
