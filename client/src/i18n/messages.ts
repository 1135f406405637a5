import type { Message, Module } from "../protocol";
import { language, listOf, localise } from "./language";
import { faceName, zoneName } from "./names";
import { pluralKeys } from "./plurals";

export interface Reader {
  module: Module;
  you: number | null;
  nameOf(seat: number | null): string;
}

/**
 * Puts a message from the engine into words.
 *
 * A placeholder is `{name}`, or `{name:type}` where the type is `seat`, `face`, `zone`, `message`
 * or a prefix of other keys: `{held:colour}` reads `colour.red`. Lists are joined with "and".
 * `KEY.you` is preferred when `seat` is the reader, and `KEY.one`, `KEY.few` and the like
 * by the plural rules for `count`.
 * Within a sentence about somebody else, "you" would seem to mean them, so the reader is named.
 * A zone's owner is named unless the sentence is about them.
 */
export function say(present: Reader, { key, values = {}, formerName }: Message): string {
  const reader = formerName ? lookingBack(present, formerName) : present;
  const stems = reader.you !== null && values.seat === reader.you ? [`${key}.you`, key] : [key];
  const written = reader.module.texts[language.value]?.[key] === undefined ? "en" : language.value;
  const keys = stems.flatMap((stem) => pluralKeys(stem, values.count, written));
  const template = keys.map((each) => lookUp(reader.module, each)).find((t) => t !== undefined);
  const inner = typeof values.seat === "number" ? about(reader, values.seat) : reader;
  return (template ?? key).replace(/\{(\w+)(?::([\w.-]+))?\}/g, (_, name, type) =>
    listOf([values[name]].flat().map((value) => spell(inner, value, type, values.seat))),
  );
}

/** The reader of words about what a seat did, who is "you" only if they did it. */
export function about(reader: Reader, seat: number | null): Reader {
  if (seat === reader.you) return reader;
  return { module: reader.module, you: null, nameOf: (each) => reader.nameOf(each) };
}

/** The reader of something that happened when other people may have had the chairs. */
function lookingBack(reader: Reader, formerName: (seat: number) => string | undefined): Reader {
  const former = (seat: number | null) => (seat === null ? undefined : formerName(seat));
  return {
    module: reader.module,
    you: former(reader.you) ? null : reader.you,
    nameOf: (seat) => former(seat) ?? reader.nameOf(seat),
  };
}

export function lookUp({ texts }: Module, key: string): string | undefined {
  return texts[language.value]?.[key] ?? texts.en?.[key];
}

function spell(reader: Reader, value: unknown, type: string | undefined, actor: unknown): string {
  const { faces, zones } = reader.module;
  switch (type) {
    case undefined:
      return value && typeof value === "object"
        ? localise(value as Record<string, string>)
        : String(value ?? "");
    case "seat":
      return reader.nameOf(typeof value === "number" ? value : null);
    case "face":
      return faceName(faces.find(({ id }) => id === value) ?? { id: String(value) });
    case "zone": {
      const zone = zones.find(({ id }) => id === value);
      const ownerOf = (seat: number | null) => (seat === actor ? "" : reader.nameOf(seat));
      return zoneName(zone ?? { id: String(value) }, ownerOf);
    }
    case "message":
      return value ? say(reader, value as Message) : "";
    default:
      return lookUp(reader.module, `${type}.${value}`) ?? String(value);
  }
}
