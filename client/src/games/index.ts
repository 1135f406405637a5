import type { GameClient } from "../play/game";

/** The games that have a screen of their own, by module id. Each is fetched when it is needed. */
export const gameClients = new Map<string, () => Promise<GameClient>>([
  ["beltrain", async () => (await import("./beltrain")).client],
]);
