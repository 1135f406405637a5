import { texts } from "texts:beltrain/companion";
import { useState } from "preact/hooks";
import { FaceImage, faceName } from "../../../../board";
import { CardGrid } from "../../../../companion/CardGrid";
import type { Module } from "../../../../protocol";
import { Button } from "../../../../ui/Button";
import { type Row, useGame } from "../../game";

function cardsOf({ faces, options }: Module) {
  const cards = options.find(({ kind }) => kind === "deck")?.choices ?? [];
  return faces.filter(({ id }) => cards.includes(id));
}

/** A tap on a place asks for its card. Gaps are asked for one after another. */
export function RowField({ row, onChange }: { row: Row; onChange(row: Row): void }) {
  const [, { module }] = useGame();
  const [index, ask] = useState(row.indexOf(null));
  const t = texts();
  const cards = cardsOf(module);
  const put = (card: string) => {
    const filled = row.with(index, card);
    onChange(filled);
    ask(filled.indexOf(null));
  };
  return (
    <fieldset class="field">
      <legend>{t.row}</legend>
      <div class="real-cards btr-slots">
        {row.map((card, each) => {
          const face = cards.find(({ id }) => id === card);
          return (
            <button
              key={each}
              type="button"
              aria-label={t.place({ place: each + 1, card: face ? faceName(face) : t.gap })}
              aria-pressed={each === index}
              onClick={() => ask(each === index ? -1 : each)}
            >
              {card ? <FaceImage module={module} face={card} /> : <span class="btr-gap" />}
            </button>
          );
        })}
      </div>
      {index >= 0 && (
        <CardGrid
          picks={cards.map((face) => ({
            face: face.id,
            label: faceName(face),
            onPick: () => put(face.id),
          }))}
        />
      )}
    </fieldset>
  );
}

export function DiscardField(props: { discard: string[]; onChange(discard: string[]): void }) {
  const { discard, onChange } = props;
  const [game, { module }] = useGame();
  const t = texts();
  const copiesIn = (cards: string[], card: string) => cards.filter((each) => each === card).length;
  const turn = (card: string) => {
    const unseen = (game.deck[card] ?? 0) + copiesIn(game.discard, card);
    const full = copiesIn(discard, card) >= Math.max(unseen, 1);
    onChange(full ? discard.filter((each) => each !== card) : [...discard, card]);
  };
  return (
    <details>
      <summary>{t.discards({ count: discard.length })}</summary>
      <p class="soft">{t.discardsHelp}</p>
      <div class="real-cards">
        {cardsOf(module).map((face) => {
          const copies = copiesIn(discard, face.id);
          return (
            <button
              key={face.id}
              type="button"
              aria-label={`${faceName(face)}: ${copies}`}
              onClick={() => turn(face.id)}
            >
              <FaceImage module={module} face={face.id} />
              {copies > 0 && <b>×{copies}</b>}
            </button>
          );
        })}
      </div>
      <Button icon="shuffle" disabled={discard.length === 0} onClick={() => onChange([])}>
        {t.shuffled}
      </Button>
    </details>
  );
}
