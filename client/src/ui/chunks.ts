/**
 * A browser may remember for the life of the page that an `import()` failed. So the build puts a
 * call to `fetchChunks` before each one, and code is imported only once it is in the cache.
 */

import { addressOf } from "./router";

/** The network failed, and trying again may help. */
export class Unreachable extends Error {}

const fetched = new Set<string>();

async function fetchChunk(name: string): Promise<void> {
  if (fetched.has(name)) return;
  const response = await fetch(addressOf(`static/assets/${name}`)).catch(() => null);
  if (response?.status === 404) throw new Error(`${name} belongs to another version`);
  if (!response?.ok || !(await response.blob().catch(() => null))) throw new Unreachable(name);
  fetched.add(name);
}

Object.assign(globalThis, { fetchChunks: (names: string[]) => Promise.all(names.map(fetchChunk)) });
