import { texts } from "texts:beltrain/ledger";
import { lookUp } from "../../../../i18n/messages";
import type { Table } from "../../../../playback/table";
import type { Entry } from "./book";

export function nameEntry(object: object, { module, nameOf }: Table): string {
  const entry = object as Entry;
  const { entries } = texts();
  if (entry.type === "round" || entry.type === "tie") return entries[entry.type];
  const what =
    "title" in entry
      ? lookUp(module, `title.${entry.title}`)
      : "colour" in entry
        ? lookUp(module, `token.${entry.colour}`)
        : String(entry.amount);
  return entries[entry.type]({ name: nameOf(entry.seat), what: what ?? "" });
}
