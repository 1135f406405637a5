import type { Language, Text } from "../protocol/module";
import { preference } from "../ui/storage";

/** Reading it in a component redraws that component when the language changes. */
export const language = preference<Language>(
  "language",
  navigator.language.startsWith("es") ? "es" : "en",
);

/** Holds a feature's words. The compiler checks that Spanish has all that English has. */
export function defineTexts<Texts>(texts: { en: Texts; es: NoInfer<Texts> }): () => Texts {
  return () => texts[language.value];
}

/** Returns a module's text in the reader's language, or else in one that it has. */
export function localise(text: Text | undefined): string {
  if (typeof text !== "object") return text ?? "";
  return text[language.value] ?? text.en ?? Object.values(text)[0] ?? "";
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : "es").format(items);
}
