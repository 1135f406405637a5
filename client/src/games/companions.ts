import type { GamePanels } from "../companion/panels";

/** The games that have panels of their own in the companion, by module id. */
export const companionPanels = new Map<string, () => Promise<GamePanels>>([
  ["beltrain", async () => (await import("./beltrain/companion")).panels],
]);
