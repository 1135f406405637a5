import { texts } from "texts:beltrain/ledger";
import { useState } from "preact/hooks";
import { Button } from "../../../../ui/Button";
import { SeatBadge } from "../../../../ui/SeatBadge";
import { PLACES } from "../../game";
import { useBook, useRecord } from "./book";
import type { Going } from "./task";

/** One tap a train. The order of the taps breaks ties, so earlier rounds need not be entered. */
export function RoundEnd({ go }: Going) {
  const [{ players, order }, { nameOf }] = useBook();
  const [places, setPlaces] = useState(new Map<number, number>());
  const record = useRecord();
  const seats = order.filter((seat) => !players[seat]?.out);
  const t = texts();
  const put = (seat: number, place: number) => {
    const known = new Map(places).set(seat, place);
    if (known.size < seats.length) return setPlaces(known);
    record({ type: "round", trains: [...known] });
    go(null);
  };
  return (
    <>
      <p class="btr-centred">{t.tapTrains}</p>
      {seats.map((seat) => (
        <fieldset key={seat} class="field" data-seat={seat}>
          <legend>
            <SeatBadge seat={seat} name={nameOf(seat)} />{" "}
            {places.has(seat) && t.moved({ turn: [...places.keys()].indexOf(seat) + 1 })}
          </legend>
          <div class="btr-places">
            {PLACES.map((place) => (
              <Button
                key={place}
                aria-pressed={places.get(seat) === place}
                onClick={() => put(seat, place)}
              >
                {place}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}
