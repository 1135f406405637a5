/** Builds the client into `static/`. A server can go on serving that folder meanwhile. */

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "esbuild";
import { sections, writeTypes } from "./scripts/catalogues.js";
import { foundModules } from "./scripts/found-modules.js";
import { oneFirstChunk } from "./scripts/one-first-chunk.js";
import { buildSheets, sheetsOf } from "./scripts/styles.js";

const PAGE = "src/main.tsx";
const STATIC = join(import.meta.dirname, "static");
const ASSETS = join(STATIC, "assets");
const ENCODINGS = { ".br": promisify(brotliCompress), ".gz": promisify(gzip) };
/** A page that is open during a build can still load the rest of its own version for this long. */
const GRACE_MS = 60 * 60 * 1000;

const hashOf = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8).toUpperCase();

const OPTIONS = {
  absWorkingDir: import.meta.dirname,
  outdir: ASSETS,
  target: ["es2022", "safari16"],
  charset: "utf8",
  bundle: true,
  minify: true,
  write: false,
  logLevel: "warning",
};

writeTypes();
const { outputFiles, metafile } = await build({
  ...OPTIONS,
  entryPoints: [PAGE, "public/icon.svg"],
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  plugins: [foundModules, oneFirstChunk(PAGE)],
  // A chunk names bundles of texts and style sheets, so its own hash must change when they do.
  banner: { js: `/*${hashOf([sections, await allStyles()])}*/` },
  format: "esm",
  splitting: true,
  metafile: true,
}).catch(() => process.exit(1));

const outputOf = (source) =>
  Object.keys(metafile.outputs).find((path) => source in metafile.outputs[path].inputs);
const readPublic = (name) => readFile(join(import.meta.dirname, "public", name));
const addressOf = (output) => `static/assets/${basename(output)}`;

const script = Object.keys(metafile.outputs).find(
  (path) => metafile.outputs[path].entryPoint === PAGE,
);
const { cssBundle, imports } = metafile.outputs[script];
const sourcesOf = (outputs) =>
  outputs.flatMap((output) => Object.keys(metafile.outputs[output].inputs));
const sheets = await buildSheets(OPTIONS, metafile, cssBundle, sourcesOf([...closureOf(script)]));
const built = [
  ...outputFiles.filter(({ path }) => !path.endsWith(".css")),
  ...sheets.map(({ file }) => file),
];

const bundles = new Map();
const firstTexts = bundleFor([...closureOf(script)]);
const assets = built.map((file) => ({
  path: file.path,
  contents: file.path.endsWith(".js") ? withChunksFetched(file) : file.contents,
}));
for (const [name, contents] of bundles) assets.push({ path: join(ASSETS, name), contents });

await mkdir(ASSETS, { recursive: true });
await Promise.all(assets.map(writeAsset));
// An installed app and a service worker keep these addresses from version to version.
for (const name of await readdir(join(import.meta.dirname, "public"))) {
  if (/\.(js|webmanifest|png)$/.test(name)) {
    await replaceFile(join(STATIC, name), await readPublic(name));
  }
}
await replaceFile(join(STATIC, "index.html"), await page());
await removeOldAssets();

async function allStyles() {
  const source = join(import.meta.dirname, "src");
  const names = (await readdir(source, { recursive: true })).filter((name) =>
    name.endsWith(".css"),
  );
  return Promise.all(names.sort().map((name) => readFile(join(source, name), "utf8")));
}

async function page() {
  const preloads = imports.filter(({ kind }) => kind === "import-statement");
  const tags = [
    `<link rel="icon" href="${addressOf(outputOf("public/icon.svg"))}">`,
    `<link rel="stylesheet" href="${addressOf(sheets[0].file.path)}">`,
    ...preloads.map(({ path }) => `<link rel="modulepreload" href="${addressOf(path)}">`),
    `<script type="module" src="${addressOf(script)}"></script>`,
  ];
  const template = String(await readPublic("index.html"));
  return template
    .replace("<!-- assets -->", tags.join("\n    "))
    .replace('data-texts=""', `data-texts="${firstTexts}"`);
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

/** Packs the texts that some chunks use into one file for each language. Returns the bundle's id. */
function bundleFor(outputs) {
  const names = sourcesOf(outputs)
    .flatMap((input) => input.match(/^texts:(.+)/)?.[1] ?? [])
    .sort();
  if (names.length === 0) return undefined;
  const packed = Object.entries(sections).map(([code, all]) => [
    code,
    JSON.stringify(Object.fromEntries(names.map((name) => [name, all[name]]))),
  ]);
  const id = hashOf(packed);
  for (const [code, contents] of packed) bundles.set(`texts-${code}-${id}.json`, contents);
  return id;
}

/** See `src/ui/chunks.ts`. What the page or the importer has loaded needs no fetching. */
function withChunksFetched({ path, text }) {
  const outputNamed = (name) => `static/assets/${name}`;
  return text.replace(/import\("\.\/([\w-]+\.js)"\)/g, (call, name) => {
    const loaded = closureOf(outputNamed(basename(path)), closureOf(script));
    const needed = [...closureOf(outputNamed(name))].filter((output) => !loaded.has(output));
    const imported = sheetsOf(metafile, sourcesOf(needed));
    const styles = sheets.flatMap(({ source, file }, rank) =>
      rank > 0 && imported.includes(source) ? [[basename(file.path), rank]] : [],
    );
    const wanted = [needed.map((output) => basename(output)), styles, bundleFor(needed) ?? ""];
    return `globalThis.fetchChunks(${JSON.stringify(wanted).slice(1, -1)}).then(()=>${call})`;
  });
}

async function writeAsset({ path, contents }) {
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
