import { texts } from "texts:ledger";
import { listOf } from "../../i18n/language";
import { lookUp } from "../../i18n/messages";
import { rowWords } from "../../play/sheet/Paper";
import type { Table } from "../../playback/table";
import type { EntryField } from "../../protocol";
import { askedOf, type Book, type Entry, filledIn, sidesOf, sumOf } from "./book";

export const labelOf = ({ name }: EntryField, { module }: Table) =>
  lookUp(module, `field.${name}`) ?? name;

export const wordsOf = ({ view }: Table) => rowWords((view.game as Book | null)?.sheet);

export const namesOf = (seats: number[], { nameOf }: Table) => listOf(seats.map(nameOf));

export function answerOf(field: EntryField, value: unknown, table: Table): string {
  const { name, kind } = field;
  const sides = sidesOf(field, table).map((seats) => namesOf(seats, table));
  const personal = kind === "seat" || kind === "team";
  const t = texts();
  if (value === null)
    return lookUp(table.module, `field.${name}.none`) ?? (personal ? t.nobody : t.none);
  if (personal) return sides[value as number] ?? "";
  if (Array.isArray(value)) return value.map((each, side) => `${sides[side]} ${each}`).join(", ");
  if (kind === "choice") return lookUp(table.module, `field.${name}.${value}`) ?? String(value);
  return kind === "flag" ? t.yes : String(value);
}

/** Says an entry from its form, such as "Deal 2 · Points taken: Ana 13, Bruno 13". */
export function nameEntry(object: object, table: Table): string {
  const entry = object as Entry;
  const form = table.module.ledger_forms.find(({ name }) => name === entry.type);
  if (!form) {
    const dealer = entry.type === "dealer";
    return dealer ? table.say({ key: "ledger.dealer", values: entry }) : JSON.stringify(entry);
  }
  const answers = askedOf(form.fields, entry)
    .filter(([, value]) => value !== null && value !== false)
    .map(([field, value]) => {
      const label = labelOf(field, table);
      return `${label}${label.endsWith("?") ? "" : ":"} ${answerOf(field, value, table)}`;
    });
  const numbered = form.name === "deal" && typeof entry.deal === "number";
  const title = numbered
    ? wordsOf(table).numbered({ number: Number(entry.deal) })
    : titleOf(form.name, table);
  return `${title}${answers.length > 0 ? ` (${answers.join("; ")})` : ""}.`;
}

export const titleOf = (form: string, { module }: Table) => lookUp(module, `form.${form}`) ?? form;

/** What this phone can tell is wrong with a draft, so that it says so without the network too. */
export function problemOf(fields: EntryField[], draft: Entry, table: Table): string {
  for (const [field, value] of askedOf(fields, draft)) {
    const { name, kind, total, optional } = field;
    if (!kind.endsWith("-numbers")) {
      if (value === null && !optional)
        return texts().unanswered({ question: labelOf(field, table) });
      continue;
    }
    const sum = sumOf(filledIn(field, value, sidesOf(field, table).length));
    if (total !== undefined && sum !== total) {
      return table.say({ key: "ledger.total", values: { field: name, sum, total } });
    }
  }
  return "";
}
