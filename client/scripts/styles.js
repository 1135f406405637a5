/** Splits the style sheets that only lazy screens use from the page's own, and keeps the cascade. */

import { build } from "esbuild";

/**
 * Returns `{ source, file }` for each sheet, in the cascade's order. The first is the page's, and
 * runs up to the last rule that the page needs, so that whatever comes later can be appended.
 */
export async function buildSheets(options, metafile, cssBundle, sourcesOfPage) {
  const imported = new Set(sheetsOf(metafile, Object.keys(metafile.inputs)));
  const order = Object.keys(metafile.outputs[cssBundle].inputs).filter((css) => imported.has(css));
  const needed = new Set(sheetsOf(metafile, sourcesOfPage));
  const later = order.splice(order.findLastIndex((css) => needed.has(css)) + 1);
  const buildOne = async (sources) => {
    const contents = sources.map((source) => `@import "./${source}";`).join("");
    const stdin = { contents, loader: "css", resolveDir: options.absWorkingDir };
    const { outputFiles } = await build({ ...options, stdin, entryNames: "styles-[hash]" });
    return { source: sources[0], file: outputFiles[0] };
  };
  return Promise.all([order, ...later.map((source) => [source])].map(buildOne));
}

/** The sheets that some files of code import. */
export function sheetsOf(metafile, sources) {
  return sources
    .filter((source) => !source.endsWith(".css"))
    .flatMap((source) => metafile.inputs[source].imports.map(({ path }) => path))
    .filter((path) => path.endsWith(".css"));
}
