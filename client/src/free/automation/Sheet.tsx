import { texts } from "texts:automation";
import { useState } from "preact/hooks";
import { pieceName, zoneName, zoneOf } from "../../board";
import { localise } from "../../i18n/language";
import type { SheetProperty } from "../../protocol";
import { FormDialog } from "../../ui/Form";
import { Checkbox, Field, TextField } from "../../ui/fields";
import type { TableStore } from "../store";
import type { Holder } from "./menus";

const MOST_CHARACTERS = 500;

/** The properties that a module shows. Only those that were edited are sent. */
export function Sheet(props: { store: TableStore; holder: Holder; onClose(): void }) {
  const { store, holder, onClose } = props;
  const [edits, setEdits] = useState(new Map<string, string>());
  const [busy, setBusy] = useState(false);
  const properties = store.menus.of(holder)?.properties ?? [];
  const piece = store.pieces.find(({ id }) => id === holder.piece);
  const zone = zoneOf(store.module, holder.zone ?? "");
  const owner = piece
    ? pieceName(store.module, piece)
    : zone && zoneName(zone, store.session.nameOf);

  const change = async (name: string, value: string) =>
    "seq" in (await store.session.send({ type: "property", name, value, ...holder }));

  async function save() {
    setBusy(true);
    for (const { name, value: stored } of properties) {
      const value = edits.get(name) ?? stored;
      const saved = value === stored || (await change(name, value));
      if (!saved) return setBusy(false);
    }
    onClose();
  }

  return (
    <FormDialog
      title={owner ?? texts().table}
      action={texts().ok}
      busy={busy}
      onSubmit={save}
      onClose={onClose}
    >
      {properties.map((property) => (
        <Entry
          key={property.name}
          {...property}
          value={edits.get(property.name) ?? property.value}
          onChange={(value) => setEdits(new Map(edits).set(property.name, value))}
        />
      ))}
    </FormDialog>
  );
}

function Entry(props: SheetProperty & { onChange(value: string): void }) {
  const { input, value, onChange } = props;
  const label = localise(props.label);
  if (input === "check") {
    return <Checkbox label={label} value={value === "true"} onChange={(on) => onChange(`${on}`)} />;
  }
  if (input === "lines") {
    return (
      <Field label={label}>
        {(links) => (
          <textarea
            class="input"
            dir="auto"
            rows={4}
            {...links}
            value={value}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )}
      </Field>
    );
  }
  return (
    <TextField
      {...{ label, value, onChange }}
      type={input === "number" ? "number" : "text"}
      readOnly={!input}
      maxLength={MOST_CHARACTERS}
    />
  );
}
