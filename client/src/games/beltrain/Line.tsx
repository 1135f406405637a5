/** The row of cards, with the trains on it and what is known of each card. */

import { texts } from "texts:beltrain/screen";
import { ZoneView } from "../../board";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { Art } from "./Art";
import { colourOf, type Game, ownerOf, PLACES, stopsOf, titleAt, useGame } from "./game";
import { Landings, LastRoll } from "./Landings";
import { Trains } from "./Trains";

/** The row as it is drawn, which during a sweep includes the cards not yet laid. */
export type Outlook = Pick<Game, "row" | "values" | "rolls">;

const ZONES = PLACES.map((place) => `row-${place}`);

/** `movable` counts the cards at the front that this seat is arranging. */
export function Line({ outlook, movable }: { outlook: Outlook; movable: number }) {
  const { row, values, rolls } = outlook;
  const [{ players }] = useGame();
  return (
    <section
      class="bt-line"
      aria-label={texts().row}
      data-starting={players.some(({ at, out }) => at === 0 && !out)}
    >
      {rolls.length ? <Landings rolls={rolls} /> : <LastRoll />}
      <div class="bt-row">
        <ZoneView zones={ZONES} bare />
        <div class="bt-marks" aria-hidden="true">
          {row.map((card, index) => (
            <Marks key={`${index} ${card}`} title={titleAt(card)} value={values[index] ?? 1} />
          ))}
        </div>
        <Trains />
      </div>
      <p class="bt-heading" aria-hidden="true">
        {movable > 0 && (
          <span class="bt-movable" style={{ "--cards": movable }}>
            <Icon name="back" />
            {texts().yoursToLay}
            <Icon name="next" />
          </span>
        )}
        {texts().front} ›
      </p>
    </section>
  );
}

/** A station's owner, its value if tracks raise it, and a crate if you have goods for it. */
function Marks({ title, value }: { title: string | undefined; value: number }) {
  const [game, { you }] = useGame();
  if (!title) return <div />;
  const owner = ownerOf(game, title);
  const awaited = stopsOf(game.players[you ?? -1]?.pending?.route).includes(title);
  return (
    <div data-value={value} data-operative={owner?.operative}>
      {owner && <SeatBadge seat={owner.seat} />}
      {value > 1 && <b class="bt-value">×{value}</b>}
      {awaited && <Art face={`goods-${colourOf(title)}`} />}
    </div>
  );
}
