import { texts } from "texts:beltrain/ledger";
import { lookUp } from "../../../../i18n/messages";
import { Button } from "../../../../ui/Button";
import { SeatBadge } from "../../../../ui/SeatBadge";
import { Art } from "../../Art";
import { COLOURS, colourOf, ownerOf, stopsOf, TITLES } from "../../game";
import { TokenButtons } from "../TokenButtons";
import { useBook, useRecord } from "./book";
import type { Going } from "./task";

/** Where a train stopped. Each station shows its owner, and whether this player has goods for it. */
export function Landing({ seat, go }: { seat: number } & Going) {
  const [book, { module, nameOf }] = useBook();
  const due = stopsOf(book.players[seat]?.pending?.route);
  const t = texts();
  return (
    <>
      {book.counting ? (
        <div class="real-buttons">
          <Button onClick={() => go({ kind: "inspector", seat })}>
            <Art face="inspector" /> {t.inspector}
          </Button>
          <Button onClick={() => go({ kind: "debt", seat, amount: book.toll, creditor: null })}>
            <Art face="tunnel" /> {t.tunnel}
          </Button>
        </div>
      ) : (
        <Button icon="warning" onClick={() => go({ kind: "creditor", seat })}>
          {t.cannotPay}
        </Button>
      )}
      <div class="btr-titles">
        {TITLES.map((title) => {
          const owner = ownerOf(book, title);
          const facts = [owner && nameOf(owner.seat), due.includes(title) && t.goodsDue];
          return (
            <button
              key={title}
              type="button"
              data-title={title}
              aria-label={[lookUp(module, `title.${title}`), ...facts].filter(Boolean).join(", ")}
              onClick={() => go({ kind: "verdict", seat, title })}
            >
              <Art face={`title-${title}`} />
              {owner && <SeatBadge seat={owner.seat} />}
              {due.includes(title) && <Art face={`goods-${colourOf(title)}`} />}
            </button>
          );
        })}
      </div>
    </>
  );
}

export function Inspector({ seat, go }: { seat: number } & Going) {
  const [{ bank }, { say }] = useBook();
  const record = useRecord();
  const colours = COLOURS.filter((colour) => bank[colour] > 0);
  const take = (colour: string) => {
    record({ type: "take", seat, colour });
    go(null);
  };
  if (colours.length === 0) return <p>{say({ key: "event.bank-empty" })}</p>;
  return <TokenButtons verb="take" colours={colours} onPick={take} />;
}
