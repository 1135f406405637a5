/** Turns a catalogue's entries into what screens read: a text with placeholders is a function. */

import { pluralKeys } from "./plurals";

export type Entry = string | Entry[] | { [key: string]: Entry };

const PLACEHOLDER = /\{(\w+)(:number)?\}/g;

export function compile(entry: Entry, language: string): unknown {
  if (typeof entry === "string" || Array.isArray(entry)) return entry;
  const compileKey = ([key, text]: [string, Entry]) => {
    const takesValues =
      typeof text === "string" && (text.search(PLACEHOLDER) >= 0 || `${key}.one` in entry);
    if (!takesValues) return [key, compile(text, language)];
    const fill = (values: Record<string, string | number>) => {
      const form = pluralKeys(key, values.count, language).find((each) => each in entry) ?? key;
      return String(entry[form]).replace(PLACEHOLDER, (_, name, isNumber) =>
        isNumber ? Number(values[name]).toLocaleString(language) : String(values[name]),
      );
    };
    return [key, fill];
  };
  return Object.fromEntries(Object.entries(entry).map(compileKey));
}
