/**
 * Makes the browser's Back close whatever lies over the page, one layer at a time.
 *
 * Each layer has an entry in the history, which holds its depth. A layer that closes in another way
 * leaves its entry for the next one, because going back is asynchronous and would cancel a link
 * that is followed meanwhile. Back steps over such spare entries.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

/** How to close each open layer, lowest first. */
const layers: (() => void)[] = [];
const position = () => ({ page: location.pathname, depth: history.state?.depth as number | null });
let last = position();

function addEntries(): void {
  for (let depth = position().depth ?? 0; depth < layers.length; depth++) {
    if (depth === 0) history.replaceState({ depth }, "");
    history.pushState({ depth: depth + 1 }, "");
  }
  last = position();
}

addEventListener("popstate", () => {
  const from = last;
  last = position();
  const { page, depth } = last;
  if (page !== from.page || typeof depth !== "number" || depth >= (from.depth ?? 0)) return;
  if (depth >= layers.length) return history.go(layers.length - 1 - depth);
  for (const close of layers.slice(depth).reverse()) close();
  // A layer may stay open, for instance to ask about a draft.
  setTimeout(addEntries);
});

/** Puts another page into the history, in the place of a layer's entry if that is the last. */
export function addPage(address: string): void {
  history[position().depth ? "replaceState" : "pushState"](null, "", address);
  last = position();
}

/** Has Back call `onBack` instead of leaving the page, for as long as one is given. */
export function useBack(onBack: (() => void) | undefined): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  const open = onBack !== undefined;
  useLayoutEffect(() => {
    if (!open) return;
    const close = () => latest.current?.();
    layers.push(close);
    addEntries();
    return () => void layers.splice(layers.indexOf(close), 1);
  }, [open]);
}
