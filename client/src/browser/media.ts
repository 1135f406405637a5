import { type ReadonlySignal, signal } from "@preact/signals";

export function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const reducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");
