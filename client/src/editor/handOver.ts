/** Takes a game that has just been saved to the lobby's form for a new table. */

import { navigate } from "../ui/router";

let wanted: string | undefined;

export function setUpTable(module: string): void {
  wanted = module;
  navigate("");
}

/** Returns that game's id, once. */
export function takeWanted(): string | undefined {
  const module = wanted;
  wanted = undefined;
  return module;
}
