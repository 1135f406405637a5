import { texts } from "texts:room";
import { texts as terms } from "texts:terms";
import { useState } from "preact/hooks";
import type { Values } from "../options/describe";
import { OptionFields } from "../options/OptionFields";
import { RulesPage } from "../screen/RulesPage";
import { Confirm, Dialog } from "../ui/Dialog";
import { FormDialog } from "../ui/Form";
import type { PanelProps } from "./props";

export function RulesDialog({ session, onClose }: PanelProps) {
  return (
    <Dialog title={terms().rules} onClose={onClose} wide>
      <RulesPage module={session.module} />
    </Dialog>
  );
}

export function AmendDialog({ session, onClose }: PanelProps) {
  const current = session.view.value.room.options;
  const amendable = session.module.options.filter((option) => option.amendable);
  const [values, setValues] = useState<Values>(() =>
    Object.fromEntries(amendable.map(({ name }) => [name, current[name] ?? null])),
  );
  const propose = async () => {
    const changed = Object.entries(values).filter(
      ([name, value]) => value !== (current[name] ?? null),
    );
    if (changed.length === 0) return onClose();
    const answer = await session.send({ type: "amend", options: Object.fromEntries(changed) });
    if ("seq" in answer) onClose();
  };
  const t = texts();
  return (
    <FormDialog title={t.proposeLimit} action={t.propose} onSubmit={propose} onClose={onClose}>
      <p>{t.amendHelp}</p>
      <OptionFields
        module={session.module}
        options={amendable}
        values={values}
        onChange={setValues}
      />
    </FormDialog>
  );
}

export function ResignDialog({ session, onClose }: PanelProps) {
  const t = texts();
  const resign = () => session.send({ type: "resign" });
  return (
    <Confirm title={t.resignTitle} action={t.resign} onConfirm={resign} onClose={onClose}>
      <p>{t.resignHelp}</p>
    </Confirm>
  );
}
