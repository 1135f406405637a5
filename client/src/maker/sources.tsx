import type { Dispatch, StateUpdater } from "preact/hooks";
import { useEffect, useState } from "preact/hooks";
import { api, complain } from "../session/api";
import { Field } from "../ui/fields";
import { Count, FilePicker, IMAGES, SHEETS } from "./controls";
import { type Card, type Draft, isBack, MAX_CARDS, nameOf, stemOf } from "./draft";
import { cut, decode, type Picture, readPicture } from "./pictures";
import { problem } from "./problems";
import { texts } from "./texts";
import type { Work } from "./useWork";

export interface SourceProps {
  draft: Draft;
  setDraft: Dispatch<StateUpdater<Draft>>;
  work: Work;
}

const MOST_CELLS = 20;
const RECUT_MS = 250;

/** One image a card. */
export function FromImages({ setDraft, work }: SourceProps) {
  const take = (files: File[]) =>
    work.start(async () => {
      const { pictures, back } = await readImages(files);
      const cards = [...pictures].map(([file, picture]) => ({
        name: nameOf(file.name),
        count: 1,
        picture,
      }));
      const [folder = ""] = files[0]?.webkitRelativePath.split("/") ?? [];
      setDraft((old) => ({ name: old.name || nameOf(folder), cards, back: back ?? old.back }));
    });
  return (
    <div class="cluster">
      <FilePicker label={texts().chooseImages} accept={IMAGES} takes="many" onPick={take} />
      <FilePicker label={texts().chooseFolder} takes="folder" onPick={take} />
    </div>
  );
}

/** One image with the cards in rows and columns. */
export function FromSheet({ setDraft, work }: SourceProps) {
  const [sheet, setSheet] = useState<HTMLImageElement>();
  const [rows, setRows] = useState(3);
  const [columns, setColumns] = useState(3);

  useEffect(() => {
    if (!sheet) return;
    let current = true;
    const show = (pictures: Picture[]) => {
      const cards = pictures.map((picture, cell) => ({
        name: String(cell + 1),
        count: 1,
        picture,
      }));
      if (current) setDraft((old) => ({ ...old, cards }));
    };
    const timer = setTimeout(() => cut(sheet, rows, columns).then(show, complain), RECUT_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [sheet, rows, columns, setDraft]);

  const take = ([file]: [File, ...File[]]) =>
    work.start(async () => {
      setSheet(await decode(file));
      setDraft((old) => ({ ...old, name: old.name || nameOf(file.name) }));
    });
  return (
    <div class="cluster maker-cut">
      <FilePicker label={texts().chooseSheet} accept={IMAGES} onPick={take} />
      <Field label={texts().rows}>
        {({ id }) => <Count id={id} value={rows} min={1} max={MOST_CELLS} onChange={setRows} />}
      </Field>
      <Field label={texts().columns}>
        {({ id }) => (
          <Count id={id} value={columns} min={1} max={MOST_CELLS} onChange={setColumns} />
        )}
      </Field>
    </div>
  );
}

/** A CSV, to which images can be added. */
export function FromList({ draft, setDraft, work }: SourceProps) {
  const [ignored, setIgnored] = useState<string[]>([]);
  const take = ([file]: [File, ...File[]]) =>
    work.start(async () => {
      const list = await api<{ cards: Partial<Card>[]; ignored: string[] }>("maker/cards", {
        body: file,
      });
      const cards = list.cards.map((card) => ({ count: 1, ...card }));
      setIgnored(list.ignored);
      setDraft((old) => ({ ...old, name: old.name || nameOf(file.name), cards }));
    });
  const illustrate = (files: File[]) =>
    work.start(async () => {
      const { pictures, back } = await readImages(files);
      const byName = new Map([...pictures].map(([file, picture]) => [keyOf(file.name), picture]));
      const pictured = (card: Card) => ({
        ...card,
        picture: byName.get(keyOf(card.image ?? card.name ?? "")) ?? card.picture,
      });
      setDraft((old) => ({ ...old, cards: old.cards.map(pictured), back: back ?? old.back }));
    });
  const missing = draft.cards.filter((card) => card.image && !card.picture).length;
  return (
    <>
      <div class="cluster">
        <FilePicker label={texts().chooseCsv} accept={SHEETS} onPick={take} />
        {draft.cards.length > 0 && (
          <FilePicker
            label={texts().addImages}
            icon="plus"
            accept={IMAGES}
            takes="many"
            onPick={illustrate}
          />
        )}
      </div>
      {ignored.length > 0 && <p class="soft">{texts().ignored(ignored.join(", "))}</p>}
      {missing > 0 && <p class="soft">{texts().missingImages(missing)}</p>}
    </>
  );
}

function keyOf(name: string): string {
  return stemOf(name)
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");
}

/** Reads the images among the files in the order of their names, and tells the back by its name. */
async function readImages(files: File[]) {
  const images = files
    .filter((file) => IMAGES.split(",").includes(file.type) && !file.name.startsWith("."))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  if (images.length === 0) throw problem(texts().noImages);
  if (images.length > MAX_CARDS) throw problem(texts().tooManyImages(MAX_CARDS));
  const pictures = new Map<File, Picture>();
  let back: Picture | undefined;
  // One at a time, since a decoded photograph takes tens of megabytes.
  for (const file of images) {
    if (isBack(file)) back = await readPicture(file);
    else pictures.set(file, await readPicture(file));
  }
  return { pictures, back };
}
