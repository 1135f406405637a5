import { Board, type Dragging, type Hit, MapView, mapsOf, Strip, traysOf } from "../../board";
import type { Choice, Message, Piece } from "../../protocol/match";
import { Dock } from "../Dock";
import { useInspector } from "../Inspector";
import { Log } from "../Log";
import { PaceBar } from "../PaceBar";
import { SeatName } from "../SeatName";
import { Steps } from "../Steps";
import { useTable } from "../table";
import { texts } from "../texts";
import "./generic.css";

/** What the rules may put in their view for this screen. */
interface Extras {
  prompt?: Message | null;
  scores?: number[];
}

const concerns = (piece: Piece) => (choice: Choice) =>
  choice.source === piece.zone && (!choice.face || choice.face === piece.face);

/** Plays any game from its pieces and choices alone. */
export function GenericScreen() {
  const { module, view, choices, nameOf, glide, say, take } = useTable<Extras>();
  const inspector = useInspector();
  const stepsOf = (piece: Piece) => choices.filter(concerns(piece));
  const lit = view.pieces.filter((piece) => stepsOf(piece).length > 0);
  // A tap cannot tell apart two steps with the same piece, so those get buttons too.
  const tappable = lit.map(stepsOf).flatMap((steps) => (steps.length === 1 ? steps : []));

  const onTap = ({ piece }: Hit) => {
    const [only, other] = piece ? stepsOf(piece) : [];
    if (only && !other) void take(only.step);
    else if (piece?.face) inspector.open(piece.face);
  };
  const drag: Dragging = {
    lift: ({ piece }) => (piece && lit.includes(piece) ? [piece] : []),
    targets: (pieces) => pieces.flatMap(stepsOf).flatMap(({ target }) => target ?? []),
    drop(pieces, spot) {
      const steps = pieces.flatMap(stepsOf);
      const aimed = steps.find(({ target }) => target === spot?.zone);
      const choice = aimed ?? (steps.length === 1 ? steps[0] : undefined);
      return spot && choice && spot.zone !== choice.source && take(choice.step);
    },
  };
  const trays = traysOf(module).filter(({ owner }) => owner === undefined || owner === view.you);
  const prompt = view.game?.prompt;

  return (
    <Board
      {...{ module, nameOf, onTap, drag }}
      pieces={view.pieces}
      duration={glide}
      sorted
      lit={lit.map(({ id }) => id)}
    >
      <div class="play-generic">
        <Seats />
        <div class="play-maps">
          {mapsOf(module).map(({ id }) => (
            <MapView key={id} zone={id} />
          ))}
        </div>
        <div class="play-trays">
          {trays.map(({ id }) => (
            <Strip key={id} zone={id} />
          ))}
        </div>
        <Log />
        <Dock prompt={prompt ? say(prompt) : tappable.length ? texts().pickLit : undefined}>
          <Steps choices={choices.filter((choice) => !tappable.includes(choice))} />
        </Dock>
        <PaceBar />
      </div>
      {inspector.dialog}
    </Board>
  );
}

function Seats() {
  const { module, view } = useTable<Extras>();
  const hands = traysOf(module).filter(({ owner }) => owner !== view.you);
  return (
    <ul class="play-seats plain-list" aria-label={texts().players}>
      {view.room.seats.map((_, seat) => (
        <li
          key={seat}
          aria-current={view.waiting.includes(seat)}
          data-anchor={hands.find(({ owner }) => owner === seat)?.id}
        >
          <SeatName seat={seat} />
          <b>{view.game?.scores?.[seat]}</b>
        </li>
      ))}
    </ul>
  );
}
