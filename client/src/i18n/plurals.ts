const rules = new Map<string, Intl.PluralRules>();

/** The keys to try for a count, best first: `KEY.one`, `KEY.few` and the like, and then `KEY`. */
export function pluralKeys(key: string, count: unknown, language: string): string[] {
  // A singular often spells its number out, as in "1 point", which would lose a minus sign.
  if (typeof count !== "number" || count < 0) return [key];
  const own = rules.get(language) ?? new Intl.PluralRules(language);
  rules.set(language, own);
  const category = own.select(count);
  return category === "other" ? [key] : [`${key}.${category}`, key];
}
