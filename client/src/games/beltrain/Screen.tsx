import { texts } from "texts:beltrain/screen";
import { useMemo } from "preact/hooks";
import { Board, type Dragging, type Hit } from "../../board";
import { useInspector } from "../../play/Inspector";
import { Log } from "../../play/Log";
import { PaceBar } from "../../play/PaceBar";
import { Actions } from "./Actions";
import { CardFacts } from "./CardFacts";
import { forecast } from "./forecast";
import { type Game, useGame } from "./game";
import { Line, type Outlook } from "./Line";
import { PlayerPanel } from "./PlayerPanel";
import { Status } from "./Status";
import { Supply } from "./Supply";
import { type Sweep, useSweep } from "./sweep";
import { GameTips, PickedCard } from "./Tips";
import "./screen.css";
import "./line.css";
import "./holdings.css";
import "./wide.css";

const ARRANGING_MS = 180;

export function Screen() {
  const [game, { module, view, you, nameOf, glide, choices }] = useGame();
  const sweep = useSweep();
  const inspector = useInspector();
  const outlook = outlookOf(game, sweep, choices.length > 0);
  // `Trains` draws the trains, which go card by card where other pieces glide straight.
  const pieces = useMemo(
    () => [
      ...view.pieces.filter(({ zone, face }) => zone !== "sweep" && !face?.startsWith("train-")),
      ...sweep.cards,
    ],
    [view.pieces, sweep.cards],
  );

  const movable = sweep.yours ? sweep.cards : [];
  const onTap = ({ piece, zone }: Hit) => {
    const facts = <CardFacts outlook={outlook} place={Number(zone.at(-1))} />;
    if (piece && movable.includes(piece)) sweep.pick(piece);
    else if (piece?.face) inspector.open(piece.face, facts);
  };
  const drag: Dragging = {
    lift: ({ piece }) => movable.filter((card) => card === piece),
    targets: () => movable.map(({ zone }) => zone),
    drop: ([card], spot) => card && spot && sweep.move(card, spot.zone),
  };
  const seats = game.players.map((_, seat) => ((you ?? 0) + seat) % game.players.length);
  const rivals = seats.filter((seat) => seat !== you);

  return (
    <Board
      {...{ module, nameOf, pieces, onTap, drag }}
      duration={sweep.yours ? ARRANGING_MS : glide}
      lit={movable.map(({ id }) => id)}
      selected={sweep.picked && [sweep.picked.id]}
    >
      <div class="bt-table" style={{ "--glide": `${glide}ms` }} data-phase={game.phase}>
        <Status />
        <section class="bt-rivals" aria-label={texts().rivals} data-count={rivals.length}>
          {rivals.map((seat) => (
            <PlayerPanel key={seat} seat={seat} />
          ))}
        </section>
        <Supply />
        <Line outlook={outlook} movable={movable.length} />
        <div class="bt-story">
          <Log />
          {sweep.picked ? <PickedCard card={sweep.picked.face} /> : <GameTips />}
        </div>
        <div class="bt-you">{you !== null && <PlayerPanel seat={you} />}</div>
        <Actions sweep={sweep} />
        <PaceBar rolls />
      </div>
      {inspector.dialog}
    </Board>
  );
}

/** Landings are shown to whoever is about to roll, and to the sweeper, who rolls next. */
function outlookOf(game: Game, sweep: Sweep, deciding: boolean): Outlook {
  if (sweep.cards.length === 0) return { ...game, rolls: deciding ? game.rolls : [] };
  const expected = forecast(game, [...game.row, ...sweep.cards.map(({ face }) => face)]);
  return sweep.yours ? expected : { ...expected, rolls: [] };
}
