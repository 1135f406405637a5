import { useEffect, useMemo } from "preact/hooks";
import { FaceImage } from "../board/Face";
import type { Module } from "../protocol/module";
import { TextField } from "../ui/fields";
import { Count, FilePicker, IMAGES } from "./controls";
import { type Card, type Draft, sizeOf, totalOf } from "./draft";
import { readPicture } from "./pictures";
import type { SourceProps } from "./sources";
import { texts } from "./texts";

const MOST_COPIES = 999;
const PLAIN_BACK = "#24508f";

/** The deck as it will look, with its name, its back and each card's copies. */
export function Preview({ draft, setDraft, work }: SourceProps) {
  const size = sizeOf(draft);
  const change = (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes }));
  const recount = (changed: Card, count: number) =>
    change({ cards: draft.cards.map((card) => (card === changed ? { ...card, count } : card)) });
  return (
    <>
      <TextField
        label={texts().gameName}
        value={draft.name}
        maxLength={80}
        onChange={(name) => change({ name })}
      />
      <h3 aria-live="polite">{texts().total(totalOf(draft.cards))}</h3>
      <ul class="plain-list maker-cards">
        <li>
          <Sample card={{ name: draft.name, colour: PLAIN_BACK, picture: draft.back }} {...size} />
          <FilePicker
            label={texts().back}
            icon="edit"
            accept={IMAGES}
            onPick={([file]) => work.start(async () => change({ back: await readPicture(file) }))}
          />
        </li>
        {draft.cards.map((card, index) => (
          <li key={index} class={card.count ? undefined : "maker-none"}>
            <Sample card={card} {...size} />
            <Count
              label={texts().copies(card.name || String(index + 1))}
              value={card.count}
              max={MOST_COPIES}
              onChange={(count) => recount(card, count)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function Sample({ card, ...size }: { card: Omit<Card, "count">; width: number; height: number }) {
  const { picture, name, text, colour } = card;
  const address = useMemo(() => picture && URL.createObjectURL(picture.blob), [picture]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);
  if (address) return <img src={address} alt={name ?? ""} {...size} />;
  // The table's own renderer draws it, which reads nothing of a module here but its faces.
  const module = { faces: [{ id: "sample", name, text, colour, ...size }] } as Module;
  return <FaceImage module={module} face="sample" />;
}
