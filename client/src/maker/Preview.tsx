import { texts } from "texts:maker";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { CardDialog } from "./CardDialog";
import { Count, FilePicker, IMAGES } from "./controls";
import { type Card, changed, type DeckDraft, sizeOf, totalOf } from "./draft";
import { readPicture } from "./pictures";
import { Sample } from "./Sample";
import type { SourceProps } from "./sources";

const MOST_COPIES = 10_000;
const PLAIN_BACK = "#24508f";

/** The deck as it will look, with its name, its back and each card's copies. */
export function Preview({
  draft,
  setDraft,
  work,
  nameLabel,
}: SourceProps & { nameLabel?: string }) {
  const [opened, setOpened] = useState(-1);
  const size = sizeOf(draft);
  const change = (changes: Partial<DeckDraft>) => setDraft((old) => ({ ...old, ...changes }));
  const edit = (index: number, changes: Partial<Card>) =>
    setDraft((old) => ({
      ...old,
      cards: old.cards.map((card, at) => (at === index ? changed(card, changes) : card)),
    }));
  const add = () => {
    setOpened(draft.cards.length);
    change({ cards: [...draft.cards, { count: 1 }] });
  };
  const remove = () => {
    change({ cards: draft.cards.filter((_, at) => at !== opened) });
    setOpened(-1);
  };
  const openCard = draft.cards[opened];
  return (
    <>
      <TextField
        label={nameLabel ?? texts().gameName}
        value={draft.name}
        maxLength={80}
        onChange={(name) => change({ name })}
      />
      <h3 aria-live="polite">{texts().total({ count: totalOf(draft.cards) })}</h3>
      <p class="soft">{texts().card.help}</p>
      <ul class="plain-list maker-cards">
        <li>
          <Sample card={{ name: draft.name, colour: PLAIN_BACK, picture: draft.back }} {...size} />
          <FilePicker
            label={texts().back}
            icon="edit"
            accept={IMAGES}
            ownDrops
            onPick={([file]) => work.start(async () => change({ back: await readPicture(file) }))}
          />
        </li>
        {draft.cards.map((card, index) => (
          <li key={index} class={card.count ? undefined : "maker-none"}>
            <div class="maker-sample">
              <Sample card={card} {...size} />
              <button
                type="button"
                aria-label={texts().card.edit({ card: card.name || String(index + 1) })}
                onClick={() => setOpened(index)}
              />
            </div>
            {(card.back || card.backPicture) && (
              <small class="soft" dir="auto">
                {texts().back}: {card.back || texts().card.ownBack}
              </small>
            )}
            <Count
              label={texts().copies({ card: card.name || String(index + 1) })}
              value={card.count}
              max={MOST_COPIES}
              onChange={(count) => edit(index, { count })}
            />
          </li>
        ))}
      </ul>
      <div>
        <Button icon="plus" onClick={add}>
          {texts().card.add}
        </Button>
      </div>
      {openCard && (
        <CardDialog
          card={openCard}
          size={size}
          onChange={(changes) => edit(opened, changes)}
          onRemove={remove}
          onClose={() => setOpened(-1)}
        />
      )}
    </>
  );
}
