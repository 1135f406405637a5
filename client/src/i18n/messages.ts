import type { Message } from "../protocol/match";
import type { Module } from "../protocol/module";
import { language, listOf, localise } from "./language";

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
 * `KEY.you` is preferred when `seat` is the reader, and `KEY.one` when `count` is 1.
 */
export function say(reader: Reader, { key, values = {} }: Message): string {
  const stems = reader.you !== null && values.seat === reader.you ? [`${key}.you`, key] : [key];
  const keys = stems.flatMap((stem) => (values.count === 1 ? [`${stem}.one`, stem] : [stem]));
  const template = keys.map((each) => lookUp(reader.module, each)).find((t) => t !== undefined);
  return (template ?? key).replace(/\{(\w+)(?::([\w.-]+))?\}/g, (_, name, type) =>
    listOf([values[name]].flat().map((value) => spell(reader, value, type))),
  );
}

export function lookUp({ texts }: Module, key: string): string | undefined {
  return texts[language.value]?.[key] ?? texts.en?.[key];
}

function spell(reader: Reader, value: unknown, type: string | undefined): string {
  const { faces, zones } = reader.module;
  switch (type) {
    case undefined:
      return String(value ?? "");
    case "seat":
      return reader.nameOf(typeof value === "number" ? value : null);
    case "face":
      return localise(faces.find(({ id }) => id === value)?.name) || String(value);
    case "zone": {
      const zone = zones.find(({ id }) => id === value);
      const name = localise(zone?.name) || String(value);
      return zone?.owner === undefined ? name : `${name} (${reader.nameOf(zone.owner)})`;
    }
    case "message":
      return value ? say(reader, value as Message) : "";
    default:
      return lookUp(reader.module, `${type}.${value}`) ?? String(value);
  }
}
