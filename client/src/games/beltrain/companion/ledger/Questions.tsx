/** What the ledger must ask before it can rule. */

import { texts } from "texts:beltrain/ledger";
import { useState } from "preact/hooks";
import { Button } from "../../../../ui/Button";
import { SeatBadge } from "../../../../ui/SeatBadge";
import { COLOURS } from "../../game";
import { TokenButtons } from "../TokenButtons";
import { useBook, useRecord } from "./book";

export function StartingToken({ seat }: { seat: number }) {
  const [{ bank }] = useBook();
  const record = useRecord();
  return (
    <TokenButtons
      verb="token"
      colours={COLOURS.filter((colour) => bank[colour] > 0)}
      onPick={(colour) => record({ type: "take", seat, colour })}
    />
  );
}

export function TieBreak() {
  const [{ tied }, { nameOf }] = useBook();
  const [seats, setSeats] = useState<number[]>([]);
  const record = useRecord();
  const t = texts();
  const toggle = (seat: number) => () =>
    setSeats(tied.filter((each) => seats.includes(each) !== (each === seat)));
  return (
    <>
      <p class="btr-centred soft">{t.tapRichest}</p>
      <div class="btr-names">
        {tied.map((seat) => (
          <Button
            key={seat}
            data-seat={seat}
            aria-pressed={seats.includes(seat)}
            onClick={toggle(seat)}
          >
            <SeatBadge seat={seat} name={nameOf(seat)} />
          </Button>
        ))}
      </div>
      <Button
        kind="primary"
        icon="trophy"
        disabled={seats.length === 0}
        onClick={() => record({ type: "tie", seats })}
      >
        {t.endGame}
      </Button>
    </>
  );
}
