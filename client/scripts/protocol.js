/**
 * Writes `src/protocol/generated.ts` from the schemas on standard input, or with `--check` fails if
 * that would change it. The file is committed, so that building the client needs no server.
 */

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const FOLDER = join(import.meta.dirname, "../src/protocol");
const TARGET = join(FOLDER, "generated.ts");

/** Puts a schema into the older draft that the library reads, less what a type cannot say. */
function simplified(schema) {
  const { $ref, prefixItems, items, properties, anyOf, additionalProperties } = schema;
  if ($ref) return { $ref };
  const { minItems, maxItems, default: _, discriminator, ...plain } = schema;
  if (anyOf) plain.anyOf = anyOf.map(simplified);
  if (prefixItems) Object.assign(plain, { items: prefixItems.map(simplified), minItems, maxItems });
  else if (items) plain.items = simplified(items);
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => {
      const neverNull = schema["x-omits-defaults"] && field.default === null && field.anyOf;
      const others = neverNull && { anyOf: field.anyOf.filter(({ type }) => type !== "null") };
      return [name, simplified({ ...field, ...others })];
    });
    return { ...plain, properties: Object.fromEntries(fields), additionalProperties: false };
  }
  if (additionalProperties) plain.additionalProperties = simplified(additionalProperties);
  const isAnything = !(plain.type || plain.anyOf || plain.enum);
  return isAnything ? { tsType: "unknown" } : plain;
}

const schemas = Object.entries(await json(process.stdin)).map(([name, schema]) => [
  name,
  { ...simplified(schema), title: name },
]);
const used = (await readFile(join(FOLDER, "index.ts"), "utf8")).matchAll(/\bapi\.(\w+)/g);
const names = [...new Set([...used].map(([, name]) => name))].sort();
const root = {
  anyOf: names.map((name) => ({ $ref: `#/components/schemas/${name}` })),
  components: { schemas: Object.fromEntries(schemas) },
};
const types = await compile(root, "Described", {
  bannerComment: "// Made by `make protocol` from the server's OpenAPI description. Do not edit.",
  style: { printWidth: 100, bracketSpacing: true },
});

if (!process.argv.includes("--check")) await writeFile(TARGET, types);
else if (types !== (await readFile(TARGET, "utf8"))) {
  console.error("client/src/protocol/generated.ts differs from the server. Run: make protocol");
  process.exit(1);
}
