import { languages } from "found:languages";
import type { Text } from "../protocol";
import { language } from "./catalogue";

export { language };

/** Returns a module's text in the reader's language, or else in one that it has. */
export function localise(text: Text | undefined): string {
  if (typeof text !== "object") return text ?? "";
  return text[language.value] ?? text.en ?? Object.values(text)[0] ?? "";
}

export function listOf(items: string[]): string {
  const locale = languages.find(({ code }) => code === language.value)?.locale;
  return new Intl.ListFormat(locale).format(items);
}

export function oneOf(items: string[]): string {
  return new Intl.ListFormat(language.value, { type: "disjunction" }).format(items);
}
