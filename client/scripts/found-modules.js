/** An esbuild plug-in for the modules that are made from what lies on disk. See `found.d.ts`. */

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { languages, sections } from "./catalogues.js";

const SOURCE = join(import.meta.dirname, "../src");

/** A map from the id of each game that has this file to the function that fetches its export. */
function loaders(file, name) {
  const entries = readdirSync(join(SOURCE, "games"))
    .sort()
    .filter((id) => existsSync(join(SOURCE, "games", id, file)))
    .map((id) => `["${id}", async () => (await import("./games/${id}/${file}")).${name}]`);
  return `new Map([${entries}])`;
}

const FOUND = {
  languages: () => `export const languages = ${JSON.stringify(languages)};`,
  games: () => `export const gameClients = ${loaders("index.tsx", "client")};`,
  companions: () => `export const companionPanels = ${loaders("companion/index.tsx", "panels")};`,
};

const section = (name) =>
  name in sections.en &&
  `import { textsOf } from "./i18n/catalogue"; export const texts = () => textsOf("${name}");`;

export const foundModules = {
  name: "found-modules",
  setup(build) {
    build.onResolve({ filter: /^(texts|found):/ }, ({ path }) => {
      const [namespace, name] = path.split(":");
      return { namespace, path: name };
    });
    for (const [namespace, make] of Object.entries({
      texts: section,
      found: (name) => FOUND[name]?.(),
    })) {
      build.onLoad({ filter: /./, namespace }, ({ path }) => {
        const contents = make(path);
        if (!contents) return { errors: [{ text: `There is no ${namespace}:${path}.` }] };
        return { contents, resolveDir: SOURCE };
      });
    }
  },
};
