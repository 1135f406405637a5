/** The parts of the free table that are fetched when first used. */

import { lazy } from "../ui/lazy";

const quiet = { quiet: true };

export const Reader = lazy(async () => (await import("./dialogs/Reader")).Reader, quiet);
export const Recap = lazy(async () => (await import("./recap/Recap")).Recap, quiet);
export const Trails = lazy(async () => (await import("./recap/Recap")).Trails, quiet);
export const RulerBar = lazy(async () => (await import("./ruler/Ruler")).RulerBar, quiet);
export const RulerLine = lazy(async () => (await import("./ruler/Ruler")).RulerLine, quiet);
export const ButtonBar = lazy(
  async () => (await import("./automation/ButtonBar")).ButtonBar,
  quiet,
);
export const Question = lazy(async () => (await import("./automation/Question")).Question, quiet);
