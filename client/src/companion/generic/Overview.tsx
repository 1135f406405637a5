import { Board, MapView, mapsOf, Strip, traysOf } from "../../board";
import { useTable } from "../../play/table";
import { texts } from "../../play/texts";
import { SeatBadge } from "../../ui/SeatBadge";
import { useMoving } from "./moving";
import "../../play/generic/generic.css";

/** Mirrors any game from its pieces, and from the `scores` of its view if it has them. */
export function Overview({ entering }: { entering: boolean }) {
  const { module, view, you, nameOf, glide } = useTable<{ scores?: number[] }>();
  const moving = useMoving(entering);
  const trays = traysOf(module).filter(({ owner }) => owner === undefined || owner === you);
  return (
    <Board {...{ module, nameOf }} pieces={view.pieces} duration={glide} sorted {...moving}>
      <div class="real-mirror">
        <ul class="play-seats plain-list" aria-label={texts().players}>
          {view.room.seats.map((_, seat) => (
            <li key={seat} aria-current={view.waiting.includes(seat)}>
              <SeatBadge seat={seat} name={nameOf(seat)} />
              <b>{view.game?.scores?.[seat]}</b>
            </li>
          ))}
        </ul>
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
      </div>
    </Board>
  );
}
