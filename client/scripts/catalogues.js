/** Reads the `client` section of the platform's catalogues and of each game's. */

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const ENGINE = join(import.meta.dirname, "../../engine");
const TYPES = join(import.meta.dirname, "../src/i18n/sections.d.ts");
const PLURAL = /\.(zero|one|two|few|many)$/;

function readFolder(folder) {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  const catalogues = names.filter((name) => name.endsWith(".json"));
  return Object.fromEntries(catalogues.map((name) => [basename(name, ".json"), read(name)]));
}

const platform = readFolder(join(ENGINE, "texts"));

export const languages = Object.entries(platform).map(([code, { language }]) => ({
  code,
  ...language,
}));

/** The sections of each language, by name. A game that lacks the language speaks English. */
export const sections = Object.fromEntries(
  languages.map(({ code }) => [code, { ...platform[code].client }]),
);
for (const game of readdirSync(join(ENGINE, "games")).sort()) {
  const own = readFolder(join(ENGINE, "games", game, "texts"));
  for (const [name, english] of Object.entries(own.en?.client ?? {})) {
    for (const { code } of languages) {
      sections[code][`${game}/${name}`] = own[code]?.client?.[name] ?? english;
    }
  }
}

/** Declares each section from its English, so that `tsc` checks every key and placeholder. */
export function writeTypes() {
  const modules = Object.entries(sections.en).map(
    ([name, section]) =>
      `declare module "texts:${name}" {\n  export function texts(): ${typeOf(section)};\n}\n`,
  );
  writeFileSync(TYPES, `// Made by scripts/catalogues.js.\n${modules.join("")}`);
}

function typeOf(entry, isCounted = false) {
  if (Array.isArray(entry)) return `${typeOf(entry[0])}[]`;
  if (typeof entry === "string") {
    const names = new Set([...entry.matchAll(/\{(\w+)(?::number)?\}/g)].map(([, name]) => name));
    if (isCounted) names.add("count");
    const values = [...names].map((name) => `${name}: string | number`).join("; ");
    return values ? `(values: { ${values} }) => string` : "string";
  }
  const keys = Object.keys(entry).filter((key) => !PLURAL.test(key));
  const fields = keys.map((key) => `"${key}": ${typeOf(entry[key], `${key}.one` in entry)}`);
  return `{ ${fields.join("; ")} }`;
}
