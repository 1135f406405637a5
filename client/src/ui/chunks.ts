/**
 * A browser may remember for the life of the page that an `import()` failed. So the build puts a
 * call to `fetchChunks` before each one, and code is imported only once it is in the cache, and
 * its texts have arrived.
 */

import { fetchAsset } from "../browser/assets";
import { fetchTexts } from "../i18n/catalogue";

const fetched = new Set<string>();

async function fetchChunk(name: string): Promise<void> {
  if (!fetched.has(name)) await fetchAsset(name);
  fetched.add(name);
}

function fetchChunks(names: string[], texts?: string): Promise<unknown> {
  return Promise.all([...names.map(fetchChunk), texts && fetchTexts(texts)]);
}

Object.assign(globalThis, { fetchChunks });
