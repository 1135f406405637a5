/** Any picture on the page that fails to load is asked for again, until it comes. */

import { type Signal, signal } from "@preact/signals";

const RETRY_MS = 2000;

const states = new Map<string, Signal<boolean>>();
/** In the order in which they will be tried. */
const failed = new Set<string>();
let timer: number | undefined;

/** Reading it in a component redraws that component when the picture fails or comes. */
export function isMissing(address: string): boolean {
  return stateOf(address).value;
}

function stateOf(address: string): Signal<boolean> {
  const state = states.get(address) ?? signal(false);
  states.set(address, state);
  return state;
}

const sourceOf = (image: HTMLImageElement) => image.getAttribute("src") ?? "";

function onSettled({ type, target }: Event) {
  if (!(target instanceof HTMLImageElement)) return;
  const address = sourceOf(target);
  if (/^(blob|data):/.test(address)) return;
  const missing = type === "error";
  target.toggleAttribute("data-missing", missing);
  stateOf(address).value = missing;
  if (missing) {
    failed.add(address);
    if (timer === undefined) timer = setTimeout(probe, RETRY_MS);
  }
}

const broken = () => [...document.querySelectorAll<HTMLImageElement>("img[data-missing]")];

function retryAll() {
  failed.clear();
  for (const image of broken()) image.src = sourceOf(image);
}

/** One picture at a time finds out whether the server is back, so a whole deck does not. */
function probe() {
  const shown = new Set(broken().map(sourceOf));
  for (const address of failed) if (!shown.has(address)) failed.delete(address);
  const [next] = failed;
  timer = next === undefined ? undefined : setTimeout(probe, RETRY_MS);
  if (next === undefined || document.hidden) return;
  failed.delete(next);
  failed.add(next);
  Object.assign(new Image(), { onload: retryAll, src: next });
}

// These events do not bubble, but they can be caught on their way down.
document.addEventListener("error", onSettled, true);
document.addEventListener("load", onSettled, true);
addEventListener("online", retryAll);
