import { texts } from "texts:maker";
import { Field } from "../ui/fields";
import { Count, FilePicker, IMAGES, SHEETS } from "./controls";
import { ListReading } from "./ListReading";
import type { Drafting } from "./useDraft";
import type { Work } from "./useWork";

export interface SourceProps extends Drafting {
  work: Work;
}

const MOST_CELLS = 20;

export const MAKERS = { images: FromImages, sheet: FromSheet, list: FromList };

/** One image a card. */
function FromImages({ addImages, work }: SourceProps) {
  const picks = {
    disabled: work.busy,
    onPick: (files: File[]) => work.start(() => addImages(files)),
  };
  return (
    <div class="cluster">
      <FilePicker label={texts().chooseImages} accept={IMAGES} takes="many" {...picks} />
      <FilePicker label={texts().chooseFolder} takes="folder" {...picks} />
    </div>
  );
}

/** One image with the cards in rows and columns. */
function FromSheet({ addSheet, grid, setGrid, work }: SourceProps) {
  return (
    <div class="cluster maker-cut">
      <FilePicker
        label={texts().chooseSheet}
        accept={IMAGES}
        onPick={([file]) => work.start(() => addSheet(file))}
      />
      {(["rows", "columns"] as const).map((side) => (
        <Field key={side} label={texts()[side]}>
          {({ id }) => (
            <Count
              id={id}
              value={grid[side]}
              min={1}
              max={MOST_CELLS}
              onChange={(cells) => setGrid({ ...grid, [side]: cells })}
            />
          )}
        </Field>
      ))}
    </div>
  );
}

/** A CSV, a workbook or a typed list, to which images can be added. */
function FromList({ draft, list, addImages, work }: SourceProps) {
  const missing = draft.cards.filter(
    (card) => (card.image && !card.picture) || (card.back_image && !card.backPicture),
  ).length;
  return (
    <>
      <div class="cluster">
        <FilePicker
          label={texts().chooseCsv}
          accept={SHEETS}
          onPick={([file]) => list.open(file)}
        />
        {draft.cards.length > 0 && (
          <FilePicker
            label={texts().addImages}
            icon="plus"
            accept={IMAGES}
            takes="many"
            disabled={work.busy}
            onPick={(files) => work.start(() => addImages(files))}
          />
        )}
      </div>
      <ListReading list={list} keeps />
      {missing > 0 && <p class="soft">{texts().missingImages({ count: missing })}</p>}
    </>
  );
}
