import { texts } from "texts:free";
import { useState } from "preact/hooks";
import { localise } from "../../i18n/language";
import { Confirm } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import type { TableStore } from "../store";

export function Reset({ store }: { store: TableStore }) {
  const [chosen, setChosen] = useState("");
  const words = texts().reset;
  const arrangements = store.view.level === "free" ? store.module.arrangements : [];
  const options = [
    { value: "", label: words.usual },
    ...arrangements.map(({ id, name }) => ({ value: id, label: localise(name) })),
  ];
  const reset = () => store.session.send({ type: "reset", arrangement: chosen || undefined });
  return (
    <Confirm title={words.title} action={words.title} onConfirm={reset} onClose={store.close}>
      <p>{words.warning}</p>
      {arrangements.length > 0 && (
        <Select label={words.arrangement} options={options} value={chosen} onChange={setChosen} />
      )}
    </Confirm>
  );
}
