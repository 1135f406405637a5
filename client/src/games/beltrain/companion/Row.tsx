import { texts } from "texts:beltrain/screen";
import { FaceImage } from "../../../board";
import { SeatBadge } from "../../../ui/SeatBadge";
import { PLACES, useGame } from "../game";

/** The row with its trains, rear on the left. Cards that are drawn and not yet laid follow it. */
export function Row() {
  const [{ row, drawn, players }, { module, nameOf }] = useGame();
  const cards = [...row, ...drawn];
  return (
    <ol class="btr-row plain-list" aria-label={texts().row}>
      {PLACES.map((place) => {
        const card = cards[place - 1];
        return (
          <li key={place} data-loose={place > row.length}>
            <b aria-hidden="true">{place}</b>
            {card ? <FaceImage module={module} face={card} /> : <span class="btr-gap" />}
            <span class="btr-trains">
              {players.map(
                ({ at }, seat) =>
                  at === place && (
                    <span key={seat} role="img" aria-label={nameOf(seat)}>
                      <SeatBadge seat={seat} />
                    </span>
                  ),
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
