import { useState } from "preact/hooks";
import { imageUrl } from "../../board";
import { localise } from "../../i18n/language";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Select } from "../../ui/fields";
import type { Desk } from "../desk";
import { texts } from "../texts";

/** The module's charts and help pages. */
export function Documents({ desk: { module, close } }: { desk: Desk }) {
  const [index, setIndex] = useState(0);
  const [fullSize, setFullSize] = useState(false);
  const words = texts();
  const options = module.documents.map(({ name }, value) => ({ value, label: localise(name) }));
  const { name, text, image } = module.documents[index] ?? {};
  return (
    <Dialog
      title={options.length > 1 ? words.documents : localise(name)}
      onClose={close}
      wide
      class="free-documents"
    >
      {options.length > 1 && (
        <Select
          label={words.documents}
          hideLabel
          options={options}
          value={index}
          onChange={setIndex}
        />
      )}
      {text && <p class="free-prose">{localise(text)}</p>}
      {image && <Checkbox label={words.fullSize} value={fullSize} onChange={setFullSize} />}
      {image && (
        <img class={fullSize ? "" : "fitted"} src={imageUrl(module, image)} alt={localise(name)} />
      )}
    </Dialog>
  );
}
