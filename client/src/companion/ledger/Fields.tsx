/** A form drawn from a ledger's own description of it. */

import { texts } from "texts:ledger";
import { lookUp } from "../../i18n/messages";
import { NumberRow } from "../../play/sheet/NumberRow";
import { useTable } from "../../playback/table";
import type { EntryField } from "../../protocol";
import { Checkbox, Choices } from "../../ui/fields";
import { askedOf, type Entry, filledIn, sidesOf, sumOf } from "./book";
import { answerOf, labelOf, namesOf } from "./words";

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function Fields({
  fields,
  value: draft,
  onChange,
}: { fields: EntryField[] } & Bound<Entry>) {
  return askedOf(fields, draft).map(([field, value]) => (
    <Question
      key={field.name}
      field={field}
      value={value}
      onChange={(value) => onChange({ ...draft, [field.name]: value })}
    />
  ));
}

function Question({ field, value, onChange }: { field: EntryField } & Bound<unknown>) {
  const table = useTable();
  const label = labelOf(field, table);
  const help = lookUp(table.module, `field.${field.name}.help`);
  switch (field.kind) {
    case "flag":
      return <Checkbox {...{ label, help, onChange }} value={value === true} />;
    case "number":
      return (
        <div class="field">
          <NumberRow
            {...{ label, onChange }}
            minimum={field.minimum}
            maximum={field.maximum}
            value={value as number | null}
          />
          {help && <p class="soft">{help}</p>}
        </div>
      );
    case "seat-numbers":
    case "team-numbers":
      return <Numbers {...{ field, label, help, value, onChange }} />;
    default: {
      const answers =
        field.kind === "choice" ? (field.choices ?? []) : sidesOf(field, table).keys();
      const options = [...(field.optional ? [null] : []), ...answers].map((value) => ({
        value,
        label: answerOf(field, value, table),
      }));
      return <Choices<unknown> {...{ label, help, options, value, onChange }} />;
    }
  }
}

interface NumberProps {
  field: EntryField;
  label: string;
  help?: string;
}

export function Numbers({ field, label, help, value, onChange }: NumberProps & Bound<unknown>) {
  const table = useTable();
  const sides = sidesOf(field, table);
  const typed = sides.map((_, side) => (value as (number | null)[] | null)?.[side] ?? null);
  const meant = filledIn(field, typed, sides.length);
  return (
    <fieldset class="field real-numbers">
      <legend>
        {label}{" "}
        {field.total !== undefined && (
          <output>{texts().sum({ sum: sumOf(meant), total: field.total })}</output>
        )}
      </legend>
      {sides.map((seats, side) => (
        <NumberRow
          key={side}
          minimum={field.minimum}
          maximum={field.maximum}
          label={namesOf(seats, table)}
          seats={seats}
          blank={meant[side]}
          value={typed[side] ?? null}
          onChange={(number) => onChange(typed.with(side, number))}
        />
      ))}
      {help && <p class="soft">{help}</p>}
    </fieldset>
  );
}
