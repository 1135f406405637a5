import { texts } from "texts:beltrain/ledger";
import { useState } from "preact/hooks";
import { lookUp } from "../../../../i18n/messages";
import type { Message } from "../../../../protocol";
import { Button } from "../../../../ui/Button";
import { Art } from "../../Art";
import { colourOf } from "../../game";
import { type Entry, useBook, useRecord } from "./book";
import { canPay, Payment } from "./Debts";
import type { Going } from "./task";

/** What a stop at a station means. The server has ruled on every station in advance. */
export function Verdict({ seat, title, go }: { seat: number; title: string } & Going) {
  const [book, { session, module, say }] = useBook();
  const [tracks, setTracks] = useState(0);
  const record = useRecord();
  const ruling = book.rulings[seat]?.[title];
  if (!ruling) return null;

  const t = texts();
  const { delivers, completes, landlord, may_buy, rule } = ruling;
  const colour = colourOf(title);
  const count = book.income[colour][tracks] ?? 0;
  const debt = { seat, amount: book.values[tracks] ?? 1, creditor: landlord };
  const [owes, collects] = [rule === "rent", landlord === null];
  const outcomes: (Message | false)[] = [
    delivers && { key: completes ? "outcome.complete" : "outcome.deliver", values: { title } },
    owes && { key: "outcome.rent", values: { count: debt.amount, creditor: landlord } },
    collects && { key: `outcome.collect${count ? "" : "-none"}`, values: { count, colour } },
  ];
  const finish = (entry: Entry) => () => {
    record(entry);
    go(null);
  };
  const takesTokens = collects && book.counting;
  return (
    <>
      <div class="btr-verdict paper" aria-live="polite">
        <Art face={`station-${title}`} />
        <div>
          <h2 class="sr-only">{lookUp(module, `title.${title}`)}</h2>
          {outcomes.map((outcome) => outcome && <strong>{say(outcome)}</strong>)}
          {may_buy && <b>{book.counting ? t.orBuy : t.orBuyIf}</b>}
          <p class="soft">
            {delivers && t.deliverFirst} {lookUp(module, `reason.ledger.${rule}`)}{" "}
            {!session.online.value && t.withoutOthers}
          </p>
        </div>
      </div>
      {rule !== "rent-free" && (
        <fieldset class="field">
          <legend>{t.tracksBeside}</legend>
          <div class="btr-tracks">
            {book.values.map((_, number) => (
              <Button
                key={number}
                data-tracks={number}
                aria-pressed={number === tracks}
                onClick={() => setTracks(number)}
              >
                {number}
                {number === book.values.length - 1 && "+"}
                {Array.from({ length: number }, () => (
                  <Art face={`track-${colour}`} />
                ))}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      {owes && canPay(book, debt) && <Payment key={tracks} debt={debt} onPaid={() => go(null)} />}
      <div class="real-buttons">
        {owes && !canPay(book, debt) && (
          <Button icon="warning" onClick={() => go({ kind: "debt", ...debt })}>
            {t.cannotPay}
          </Button>
        )}
        {may_buy && (
          <Button onClick={() => go({ kind: "purchase", seat, title, tracks })}>
            {delivers ? t.deliverAndBuy : t.buy}
          </Button>
        )}
        {delivers && (!takesTokens || book.options.express) && (
          <Button kind="primary" icon="check" onClick={finish({ type: "deliver", seat, title })}>
            {takesTokens ? t.onlyPassing : t.tickOff}
          </Button>
        )}
        {takesTokens && (
          <Button kind="primary" onClick={finish({ type: "collect", seat, title, tracks })}>
            {delivers ? t.deliverAndCollect : t.collect}
          </Button>
        )}
      </div>
    </>
  );
}
