import { texts } from "texts:free";
import { useState } from "preact/hooks";
import { localise } from "../../i18n/language";
import { Confirm } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import type { Desk } from "../desk";

export function Reset({ desk }: { desk: Desk }) {
  const [chosen, setChosen] = useState("");
  const words = texts().reset;
  const arrangements = desk.view.level === "free" ? desk.module.arrangements : [];
  const options = [
    { value: "", label: words.usual },
    ...arrangements.map(({ id, name }) => ({ value: id, label: localise(name) })),
  ];
  const reset = () => desk.session.send({ type: "reset", arrangement: chosen || undefined });
  return (
    <Confirm title={words.title} action={words.title} onConfirm={reset} onClose={desk.close}>
      <p>{words.warning}</p>
      {arrangements.length > 0 && (
        <Select label={words.arrangement} options={options} value={chosen} onChange={setChosen} />
      )}
    </Confirm>
  );
}
