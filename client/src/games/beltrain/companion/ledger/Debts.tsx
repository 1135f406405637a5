/** Paying, and the way through customs, dissolving and going out. The server lists what is open. */

import { texts } from "texts:beltrain/ledger";
import { useState } from "preact/hooks";
import { Button } from "../../../../ui/Button";
import { SeatBadge } from "../../../../ui/SeatBadge";
import { Art } from "../../Art";
import { COLOURS } from "../../game";
import { TokenButtons } from "../TokenButtons";
import { type Book, type Debt, useBook, useRecord } from "./book";
import type { Going } from "./task";

const stepsFor = ({ debts }: Book, { seat, amount }: Debt) => debts[seat]?.[amount - 1] ?? [];

const detailsOf = (verb: string, steps: string[]) =>
  steps.filter((step) => step.startsWith(`${verb} `)).map((step) => step.slice(verb.length + 1));

export const canPay = (book: Book, debt: Debt) => detailsOf("pay", stepsFor(book, debt)).length > 0;

/** To whom somebody who cannot pay might owe what. */
export function Creditors({ seat, go }: { seat: number } & Going) {
  const [{ players, values, toll }, { say, nameOf }] = useBook();
  const owe = (amount: number, creditor: number | null) => () =>
    go({ kind: "debt", seat, amount, creditor });
  const landlords = players.flatMap(({ companies }, each) =>
    each !== seat && companies.length > 0 ? [each] : [],
  );
  return (
    <>
      <p class="btr-centred">{texts().whatIsOwed}</p>
      {landlords.map((creditor) => (
        <div key={creditor} class="btr-tracks">
          <SeatBadge seat={creditor} name={nameOf(creditor)} />
          {values.map((count) => (
            <Button
              key={count}
              aria-label={say({ key: "outcome.rent", values: { count, creditor } })}
              onClick={owe(count, creditor)}
            >
              {count}
            </Button>
          ))}
        </div>
      ))}
      <div class="real-buttons">
        <Button onClick={owe(toll, null)}>
          <Art face="tunnel" /> {say({ key: "outcome.toll" })}
        </Button>
      </div>
    </>
  );
}

function Owed({ debt: { seat, amount, creditor } }: { debt: Debt }) {
  const [, { say }] = useBook();
  const key = creditor === null ? "prompt.toll" : "prompt.debt";
  return <b class="btr-centred">{say({ key, values: { seat, count: amount, creditor } })}</b>;
}

export function DebtWalk({ debt: { seat, amount, creditor }, go }: { debt: Debt } & Going) {
  const [book] = useBook();
  const debt = { seat, amount, creditor };
  const steps = stepsFor(book, debt);
  const [customs, answer] = useState(steps.includes("customs") ? null : false);
  const t = texts();
  const done = () => go(null);
  if (customs) return <p class="btr-note paper">{t.customsCancels}</p>;
  return (
    <>
      <Owed debt={debt} />
      {canPay(book, debt) ? (
        <Payment debt={debt} onPaid={done} />
      ) : customs === null ? (
        <>
          <p class="btr-note paper">
            <Art face="customs" /> {t.holdCustoms}
          </p>
          <div class="real-buttons">
            <Button onClick={() => answer(true)}>{t.yes}</Button>
            <Button onClick={() => answer(false)}>{t.no}</Button>
          </div>
        </>
      ) : (
        <LastResorts debt={debt} steps={steps} onChosen={done} />
      )}
    </>
  );
}

/** What follows a dissolving. The server remembers it, so it survives a reload. */
export function OpenDebt() {
  const [{ owing, remedies, counting }] = useBook();
  const record = useRecord();
  if (!owing) return null;
  const t = texts();
  const { seat } = owing;
  const debt = { seat, amount: owing.debt.amount, creditor: owing.debt.creditor };
  const refund = detailsOf("take", remedies);
  if (refund.length > 0) {
    const take = (colour: string) => record({ type: "take", seat, colour });
    return (
      <>
        <p class="btr-note paper">{t.refund}</p>
        <TokenButtons verb="take" colours={refund} onPick={take} />
      </>
    );
  }
  return (
    <>
      <Owed debt={debt} />
      {counting && detailsOf("pay", remedies).length > 0 ? (
        <Payment debt={debt} dissolved />
      ) : counting ? (
        <LastResorts debt={debt} steps={remedies} />
      ) : (
        <AfterRefund key={remedies.join()} debt={debt} steps={remedies} />
      )}
    </>
  );
}

/** With tokens uncounted, only the player knows whether the refund was enough. */
function AfterRefund({ debt, steps }: { debt: Debt; steps: string[] }) {
  const [short, setShort] = useState(false);
  const record = useRecord();
  const t = texts();
  if (short) return <LastResorts debt={debt} steps={steps} />;
  return (
    <>
      <p class="btr-note paper">
        {t.refund} {t.enoughNow}
      </p>
      <div class="real-buttons">
        <Button onClick={() => setShort(true)}>{t.stillShort}</Button>
        <Button kind="primary" onClick={() => record({ type: "pay", ...debt, colours: [] })}>
          {t.paid}
        </Button>
      </div>
    </>
  );
}

function LastResorts(props: { debt: Debt; steps: string[]; onChosen?(): void }) {
  const { debt, steps, onChosen } = props;
  const [, { say }] = useBook();
  const record = useRecord();
  const titles = detailsOf("dissolve", steps);
  const t = texts();
  const choose = (title?: string) => () => {
    record(title ? { type: "dissolve", ...debt, title } : { type: "out", ...debt });
    onChosen?.();
  };
  return (
    <>
      <p class="btr-note paper">{titles.length > 0 ? t.mustDissolve : t.mustLeave}</p>
      <div class="real-buttons">
        {titles.map((title) => (
          <Button key={title} data-step={`dissolve ${title}`} onClick={choose(title)}>
            <Art face={`title-${title}`} /> {say({ key: "step.dissolve", values: { title } })}
          </Button>
        ))}
        {titles.length === 0 && (
          <Button kind="danger" data-step="out" onClick={choose()}>
            {t.leave}
          </Button>
        )}
      </div>
    </>
  );
}

/** A tap for each token, until what is left can be paid in only one way. */
export function Payment(props: { debt: Debt; dissolved?: boolean; onPaid?(): void }) {
  const { debt, dissolved, onPaid } = props;
  const [{ players }] = useBook();
  const [chosen, setChosen] = useState<string[]>([]);
  const record = useRecord();
  const leftAfter = (paid: string[]) =>
    COLOURS.flatMap((colour) => {
      const spent = paid.filter((each) => each === colour).length;
      return Array<string>(Math.max((players[debt.seat]?.tokens[colour] ?? 0) - spent, 0)).fill(
        colour,
      );
    });
  const pick = (colour: string) => {
    const paid = [...chosen, colour];
    const [left, owed] = [leftAfter(paid), debt.amount - paid.length];
    if (owed > 0 && left.length > owed && new Set(left).size > 1) return setChosen(paid);
    record({ type: "pay", ...debt, colours: [...paid, ...left.slice(0, owed)] });
    onPaid?.();
  };
  const t = texts();
  return (
    <>
      <p class="btr-centred soft">
        {t.tapToPay({ count: debt.amount - chosen.length })}{" "}
        {!dissolved && chosen.length === 0 && t.orCustoms}
      </p>
      <TokenButtons verb="pay" colours={leftAfter(chosen)} onPick={pick} />
    </>
  );
}
