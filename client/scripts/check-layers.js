/** Fails if a folder of `src/` imports from one after it in `LAYERS`. Biome forbids cycles of files. */

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

const SOURCE = join(import.meta.dirname, "../src");
const LAYERS =
  `protocol browser i18n ui session board playback seating coach maker options play free
  screen room companion replay games editor lobby app`.split(/\s+/);
const IMPORT = /(?:from |import ?\(?)"(\.[^"]*)"/g;

const folderOf = (path) => path.split(sep)[0];

function fail(fault) {
  console.error(`client/src/${fault}. See LAYERS in client/scripts/check-layers.js.`);
  process.exitCode = 1;
}

for (const file of readdirSync(SOURCE, { recursive: true })) {
  if (!/\.(tsx?|css)$/.test(file) || !file.includes(sep)) continue;
  const own = LAYERS.indexOf(folderOf(file));
  if (own < 0) fail(`${file} is in a folder that has no place in the order`);
  for (const [, target] of readFileSync(join(SOURCE, file), "utf8").matchAll(IMPORT)) {
    const other = folderOf(join(dirname(file), target));
    if (LAYERS.indexOf(other) > own) fail(`${file} may not import from ${other}/`);
  }
}
