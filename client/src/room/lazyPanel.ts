import type { ComponentType } from "preact";
import { lazy } from "../ui/lazy";

type Panels = typeof import("./panels");

/** One of `panels`, fetched when first drawn. Only a whole screen shows that it is loading. */
export function lazyPanel<Props extends object>(
  pick: (panels: Panels) => ComponentType<Props>,
  { quiet = true } = {},
): ComponentType<Props> {
  return lazy(async () => pick(await import("./panels")), { quiet });
}
