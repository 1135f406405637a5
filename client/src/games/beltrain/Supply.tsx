/** The bank, the titles, the deck and the discards. Pressing one lists what is in it. */

import { texts } from "texts:beltrain/screen";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FaceImage } from "../../board";
import { Dialog } from "../../ui/Dialog";
import { SeatBadge } from "../../ui/SeatBadge";
import { Art, Count } from "./Art";
import { COLOURS, ownerOf, useGame } from "./game";
import { Tokens, tokensInWords } from "./Holdings";

const TITLES = [1, 2, 3].flatMap((number) => COLOURS.map((colour) => `${colour}-${number}`));

export function Supply() {
  const [game, { module }] = useGame();
  const { bank, deck, discard } = game;
  const words = texts();
  const forSale = TITLES.filter((title) => !ownerOf(game, title));
  const inDeck = Object.entries(deck).flatMap(([card, copies]) => Array(copies).fill(card));
  const inBank = tokensInWords(module, bank);
  const top = (zone: string, face: string | undefined, count: number) => (
    <span class="bt-pile">
      <span class="bt-top" data-anchor={zone}>
        {face && <Art face={face} />}
      </span>
      <Count value={count} />
    </span>
  );
  return (
    <div class="bt-supply">
      <Heap name={words.bank} says={inBank} detail={<p>{inBank}</p>}>
        <Tokens counts={bank} zone={(colour) => `bank-${colour}`} />
      </Heap>
      <Heap name={words.titles} says={forSale.length} detail={<Titles />}>
        {top("titles", forSale[0] && `title-${forSale[0]}`, forSale.length)}
      </Heap>
      <Heap name={words.deck} says={inDeck.length} detail={<Cards cards={inDeck} />}>
        {top("deck", inDeck[0] && "card-back", inDeck.length)}
      </Heap>
      <Heap name={words.discards} says={discard.length} detail={<Cards cards={discard} />}>
        {top("discard", discard.at(-1), discard.length)}
      </Heap>
    </div>
  );
}

interface HeapProps {
  name: string;
  says: string | number;
  detail: ComponentChildren;
  children: ComponentChildren;
}

function Heap({ name, says, detail, children }: HeapProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <span class="bt-tokens" aria-hidden="true">
          {children}
        </span>
        <small>{name}</small>
        <span class="sr-only">{says}</span>
      </button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          {detail}
        </Dialog>
      )}
    </>
  );
}

function Titles() {
  const [game, { module, nameOf }] = useGame();
  return (
    <ul class="bt-catalogue titles plain-list">
      {TITLES.map((title) => {
        const owner = ownerOf(game, title);
        return (
          <li key={title}>
            <FaceImage module={module} face={`title-${title}`} />
            {owner ? <SeatBadge seat={owner.seat} name={nameOf(owner.seat)} /> : texts().forSale}
          </li>
        );
      })}
    </ul>
  );
}

/** In the module's order: the deck has none of its own, and its contents can be worked out. */
function Cards({ cards }: { cards: string[] }) {
  const [, { module }] = useGame();
  if (cards.length === 0) return <p>{texts().noCards}</p>;
  return (
    <ul class="bt-catalogue plain-list">
      {module.faces.map(({ id }) => {
        const copies = cards.filter((card) => card === id).length;
        return (
          copies > 0 && (
            <li key={id}>
              <FaceImage module={module} face={id} />×{copies}
            </li>
          )
        );
      })}
    </ul>
  );
}
