/** Builds the client into `static/`. A server can go on serving that folder meanwhile. */

import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "esbuild";

const STATIC = join(import.meta.dirname, "static");
const ASSETS = join(STATIC, "assets");
const ENCODINGS = { ".br": promisify(brotliCompress), ".gz": promisify(gzip) };
/** A page that is open during a build can still load the rest of its own version for this long. */
const GRACE_MS = 60 * 60 * 1000;

const { outputFiles, metafile } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/main.tsx", "public/icon.svg"],
  outdir: ASSETS,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  target: ["es2022", "safari16"],
  format: "esm",
  charset: "utf8",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  write: false,
  logLevel: "warning",
}).catch(() => process.exit(1));

const outputOf = (source) =>
  Object.keys(metafile.outputs).find((path) => source in metafile.outputs[path].inputs);
const readPublic = (name) => readFile(join(import.meta.dirname, "public", name), "utf8");
const addressOf = (output) => `static/assets/${basename(output)}`;

const script = outputOf("src/main.tsx");
const { cssBundle, imports } = metafile.outputs[script];
// The entry's style sheet already holds the rules of every lazily loaded screen.
const assets = outputFiles.filter(
  ({ path }) => !path.endsWith(".css") || basename(path) === basename(cssBundle),
);

await mkdir(ASSETS, { recursive: true });
await Promise.all(assets.map(writeAsset));
// A service worker must keep one address from version to version.
await replaceFile(join(STATIC, "notifications.js"), await readPublic("notifications.js"));
await replaceFile(join(STATIC, "index.html"), await page());
await removeOldAssets();

async function page() {
  const preloads = imports.filter(({ kind }) => kind === "import-statement");
  const tags = [
    `<link rel="icon" href="${addressOf(outputOf("public/icon.svg"))}">`,
    `<link rel="stylesheet" href="${addressOf(cssBundle)}">`,
    ...preloads.map(({ path }) => `<link rel="modulepreload" href="${addressOf(path)}">`),
    `<script type="module" src="${addressOf(script)}"></script>`,
  ];
  const template = await readPublic("index.html");
  return template.replace("<!-- assets -->", tags.join("\n    "));
}

/** A chunk, and all that it imports at once. */
function closureOf(output, found = new Set()) {
  if (found.has(output)) return found;
  found.add(output);
  for (const { path, kind } of metafile.outputs[output].imports) {
    if (kind === "import-statement") closureOf(path, found);
  }
  return found;
}

/** See `src/ui/chunks.ts`. What the page or the importer has loaded needs no fetching. */
function withChunksFetched({ path, text }) {
  const outputNamed = (name) => `static/assets/${name}`;
  return text.replace(/import\("\.\/([\w-]+\.js)"\)/g, (call, name) => {
    const loaded = closureOf(outputNamed(basename(path)), closureOf(script));
    const needed = [...closureOf(outputNamed(name))].filter((output) => !loaded.has(output));
    const names = JSON.stringify(needed.map((output) => basename(output)));
    return `globalThis.fetchChunks(${names}).then(()=>${call})`;
  });
}

async function writeAsset(asset) {
  const { path } = asset;
  const contents = path.endsWith(".js") ? withChunksFetched(asset) : asset.contents;
  // A name holds the hash of its contents, and the plain file is written last.
  if (await stat(path).catch(() => false)) return;
  for (const [suffix, compress] of Object.entries(ENCODINGS)) {
    await replaceFile(path + suffix, await compress(contents));
  }
  await replaceFile(path, contents);
}

async function replaceFile(path, contents) {
  const draft = `${path}.${process.pid}.part`;
  await writeFile(draft, contents);
  await rename(draft, path);
}

async function removeOldAssets() {
  const current = new Set(assets.map(({ path }) => relative(ASSETS, path)));
  for (const name of await readdir(ASSETS)) {
    if (current.has(name) || /\.(br|gz|part)$/.test(name)) continue;
    const path = join(ASSETS, name);
    if (Date.now() - (await stat(path)).mtimeMs < GRACE_MS) continue;
    for (const suffix of ["", ...Object.keys(ENCODINGS)]) await rm(path + suffix, { force: true });
  }
}
