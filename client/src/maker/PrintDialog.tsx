import { languages } from "found:languages";
import { texts } from "texts:maker";
import { useState } from "preact/hooks";
import { saveFile } from "../browser/saveFile";
import { language, localise } from "../i18n/language";
import type { Module, ModuleSummary } from "../protocol";
import { api, request } from "../session/api";
import { useRequest } from "../session/useRequest";
import { FormDialog } from "../ui/Form";
import { Checkbox, Choices } from "../ui/fields";
import { WorkStatus } from "./controls";
import { DeckField } from "./DeckField";
import { useWork } from "./useWork";

interface Props {
  module: ModuleSummary;
  /** A table's options. The print follows its deck. */
  options?: Record<string, unknown>;
  onClose(): void;
}

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR)$/;
const LANGUAGES = languages.map(({ code, name }) => ({ value: code, label: name }));

export function PrintDialog({ module, options: given = {}, onClose }: Props) {
  const [paper, setPaper] = useState(LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
  const [written, setWritten] = useState(language.value);
  const [inkSaving, setInkSaving] = useState(false);
  const [options, setOptions] = useState(given);
  const whole = useRequest(() => api<Module>(`modules/${module.id}`), [module.id]).value;
  const work = useWork();
  const words = texts().print;

  const print = () =>
    work.start(async (report) => {
      report({ stage: "working", share: 0 });
      const body = { paper, language: written, ink_saving: inkSaving, options };
      const response = await request(`modules/${module.id}/print`, { body });
      saveFile(await response.blob(), `${module.id}.pdf`);
      onClose();
    });
  const papers = [
    { value: "a4", label: "A4" },
    { value: "letter", label: words.letter },
  ];
  return (
    <FormDialog
      title={words.title({ game: localise(module.title) })}
      action={words.download}
      busy={work.busy}
      onSubmit={print}
      onClose={onClose}
    >
      <p>{words.help}</p>
      <Choices label={words.paper} value={paper} options={papers} onChange={setPaper} />
      <Choices label={words.language} value={written} options={LANGUAGES} onChange={setWritten} />
      <Checkbox
        label={words.inkSaving}
        help={words.inkHelp}
        value={inkSaving}
        onChange={setInkSaving}
      />
      {whole?.options
        .filter(({ kind }) => kind === "deck")
        .map((option) => (
          <DeckField
            key={option.name}
            module={whole}
            option={option}
            value={options[option.name]}
            onChange={(deck) => setOptions({ ...options, [option.name]: deck })}
          />
        ))}
      <WorkStatus work={work} />
    </FormDialog>
  );
}
