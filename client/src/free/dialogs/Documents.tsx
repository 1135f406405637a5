import { texts } from "texts:free";
import { useState } from "preact/hooks";
import { imageUrl } from "../../board";
import { localise } from "../../i18n/language";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Select } from "../../ui/fields";
import type { TableStore } from "../store";

/** The module's charts and help pages. Documents that share a name are parts of one page. */
export function Documents({ store: { module, close } }: { store: TableStore }) {
  const names = [...new Set(module.documents.map(({ name }) => localise(name)))];
  const [index, setIndex] = useState(0);
  const [fullSize, setFullSize] = useState(false);
  const words = texts();
  const title = names[index] ?? "";
  const options = names.map((label, value) => ({ value, label }));
  const parts = module.documents.filter(({ name }) => localise(name) === title);
  return (
    <Dialog
      title={names.length > 1 ? words.documents : title}
      onClose={close}
      wide
      class="free-documents"
    >
      {names.length > 1 && (
        <Select
          label={words.documents}
          hideLabel
          options={options}
          value={index}
          onChange={setIndex}
        />
      )}
      {parts.some(({ image }) => image) && (
        <Checkbox label={words.fullSize} value={fullSize} onChange={setFullSize} />
      )}
      {parts.map(({ text, image }) => (
        <>
          {text && <p class="free-prose">{localise(text)}</p>}
          {image && (
            <img
              class={fullSize ? "" : "fitted"}
              src={imageUrl(module, image)}
              alt={title}
              loading="lazy"
            />
          )}
        </>
      ))}
    </Dialog>
  );
}
