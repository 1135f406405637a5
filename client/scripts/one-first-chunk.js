/**
 * An esbuild plug-in that keeps all that the page needs at once in one chunk.
 *
 * esbuild makes a chunk for each set of entries that share some code, so every lazy screen would
 * cut the first load into more pieces, each compressed alone. Here every lazy entry also imports
 * the page's, which has run by then, so that all of them share all of it.
 */

import { relative } from "node:path";

const ROOT = `${import.meta.dirname}/..`;

export const oneFirstChunk = (page) => ({
  name: "one-first-chunk",
  setup(build) {
    build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir });
      if (found.errors.length > 0) return { errors: found.errors };
      return { namespace: "lazy", path: relative(ROOT, found.path).replaceAll("\\", "/") };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./${page}"; export * from "./${path}";`,
      resolveDir: ROOT,
    }));
  },
});
