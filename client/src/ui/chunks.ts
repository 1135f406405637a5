/**
 * A browser may remember for the life of the page that an `import()` failed. So the build puts a
 * call to `fetchChunks` before each one, and code is imported only once it is in the cache, and
 * its texts and styles have arrived.
 */

import { fetchAsset, Unreachable } from "../browser/assets";
import { fetchTexts } from "../i18n/catalogue";

const fetched = new Set<string>();

async function fetchChunk(name: string): Promise<void> {
  if (!fetched.has(name)) await fetchAsset(name);
  fetched.add(name);
}

/** A style sheet's name, and its place in the cascade. */
type Sheet = [name: string, rank: number];

const sheets = new Map<string, Promise<unknown>>();

function addSheet([name, rank]: Sheet): Promise<unknown> {
  const added = sheets.get(name) ?? fetchChunk(name).then(() => link(name, rank));
  sheets.set(name, added);
  added.catch(() => sheets.delete(name));
  return added;
}

function link(name: string, rank: number): Promise<unknown> {
  const element = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: `static/assets/${name}`,
  });
  element.dataset.rank = String(rank);
  const others = [...document.querySelectorAll<HTMLElement>("link[data-rank]")];
  document.head.insertBefore(
    element,
    others.find(({ dataset }) => Number(dataset.rank) > rank) ?? null,
  );
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => {
      element.remove();
      reject(new Unreachable(name));
    };
  });
}

function fetchChunks(names: string[], styles: Sheet[], texts: string): Promise<unknown> {
  return Promise.all([
    ...names.map(fetchChunk),
    ...styles.map(addSheet),
    texts && fetchTexts(texts),
  ]);
}

Object.assign(globalThis, { fetchChunks });
