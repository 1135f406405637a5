import { texts } from "texts:maker";
import { useRef } from "preact/hooks";
import { FaceImage } from "../board/Face";
import { saveFile } from "../browser/saveFile";
import { localise } from "../i18n/language";
import { lookUp } from "../i18n/messages";
import type { Module, Option } from "../protocol";
import { Button } from "../ui/Button";
import { Count, FilePicker, SHEETS } from "./controls";
import { useDrops } from "./drops";
import { ListReading } from "./ListReading";
import { useList } from "./useList";

type Deck = Record<string, number>;

interface Props {
  module: Module;
  option: Option;
  value: unknown;
  onChange(value: unknown): void;
}

/** A `deck` option: the copies of each card, typed in or read from a file. */
export function DeckField({ module, option, value, onChange }: Props) {
  const words = texts().deck;
  const usual = (option.default ?? {}) as Deck;
  const deck = (value ?? usual) as Deck;
  const cards = (option.choices ?? []).map((id) => ({
    id,
    name: localise(module.faces.find((face) => face.id === id)?.name) || id,
    count: deck[id] ?? 0,
  }));
  const isUsual = cards.every(({ id, count }) => count === (usual[id] ?? 0));
  const total = cards.reduce((sum, { count }) => sum + count, 0);

  const path = `modules/${module.id}/deck?${new URLSearchParams({ option: option.name })}`;
  const list = useList<{ deck: Deck }>(path, (answer) => onChange(answer.deck));
  const element = useRef<HTMLDetailsElement>(null);
  const read = ([file]: File[]) => {
    if (!file || !element.current) return;
    // Whatever the file has to say must be seen, however deep the field is folded away.
    let fold: HTMLDetailsElement | null | undefined = element.current;
    for (; fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    list.open(file);
  };
  useDrops(read, element);
  const download = () => {
    const rows = [words.headings, ...cards.map(({ name, count }) => `${cell(name)},${count}`)];
    // The mark tells Excel that the file is UTF-8.
    saveFile(
      new Blob([`\ufeff${rows.join("\r\n")}\r\n`], { type: "text/csv" }),
      `${module.id}.csv`,
    );
  };
  return (
    <details ref={element} class="maker-deck">
      <summary>
        {lookUp(module, `option.${option.name}`) ?? words.label}: {texts().total({ count: total })}
        {!isUsual && ` (${words.custom})`}
      </summary>
      <div class="stack">
        <p class="soft">
          {lookUp(module, `option.${option.name}.help`)} {words.help}
        </p>
        <div class="cluster">
          <FilePicker label={texts().chooseCsv} accept={SHEETS} onPick={read} />
          <Button icon="download" onClick={download}>
            {words.download}
          </Button>
          <Button icon="undo" disabled={isUsual} onClick={() => onChange(option.default)}>
            {words.reset}
          </Button>
        </div>
        <ListReading list={list} />
        <ul class="plain-list maker-cards">
          {cards.map(({ id, name, count }) => (
            <li key={id} class={count ? undefined : "maker-none"} title={name}>
              <FaceImage module={module} face={id} />
              <Count
                label={texts().copies({ card: name })}
                value={count}
                max={option.maximum ?? 1_000_000}
                onChange={(copies) => onChange({ ...deck, [id]: copies })}
              />
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}

/** Quotes text for a CSV, and keeps a spreadsheet from running it as a formula. */
function cell(text: string): string {
  return `"${text.replace(/^(?=[-+=@])/, "'").replaceAll('"', '""')}"`;
}
