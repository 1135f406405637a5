/**
 * The texts that this page has fetched. The build packs the sections that each chunk of code needs
 * into a bundle for each language, and the page fetches those of its own language only.
 */

import { languages } from "found:languages";
import { signal } from "@preact/signals";
import { fetchAsset } from "../browser/assets";
import { preference } from "../browser/storage";
import { compile, type Entry } from "./templates";

const spoken = (tag: string) =>
  languages.find(({ code }) => code === tag)?.code ??
  languages.find(({ code }) => tag.startsWith(`${code}-`))?.code ??
  "en";

const preferred = preference("language", spoken(navigator.language));

/** The language on screen. Reading it in a component redraws that component when it changes. */
export const language = signal(spoken(String(preferred.peek())));

const bundlesInUse = new Set<string>();
const fetched = new Set<string>();
const sections = new Map<string, unknown>();

export function textsOf(section: string): unknown {
  return sections.get(`${language.value} ${section}`);
}

export function fetchTexts(bundle: string): Promise<void> {
  bundlesInUse.add(bundle);
  return fetchBundle(bundle, language.peek());
}

/** The screen changes once all its texts have arrived. */
export function chooseLanguage(code: string): Promise<void> {
  preferred.value = code;
  return show(code);
}

async function show(code: string): Promise<void> {
  for (let count = 0; count < bundlesInUse.size; ) {
    count = bundlesInUse.size;
    await Promise.all([...bundlesInUse].map((bundle) => fetchBundle(bundle, code)));
  }
  if (code === spoken(String(preferred.peek()))) language.value = code;
}

async function fetchBundle(bundle: string, code: string): Promise<void> {
  const file = `texts-${code}-${bundle}.json`;
  if (fetched.has(file)) return;
  const content: Record<string, Entry> = JSON.parse(await fetchAsset(file));
  for (const [name, entry] of Object.entries(content)) {
    sections.set(`${code} ${name}`, compile(entry, code));
  }
  fetched.add(file);
}

// Another tab may choose. Without the network, this one keeps the language that it has.
addEventListener("storage", () => show(spoken(String(preferred.peek()))).catch(() => null));
