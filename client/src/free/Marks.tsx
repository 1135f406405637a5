import { At, bodyOf, PieceFace, pixels, sizeOf, zoneOf } from "../board";
import type { Piece } from "../protocol";
import { SeatBadge, seatClass } from "../ui/SeatBadge";
import { RulerLine, Trails } from "./lazyParts";
import type { Mark } from "./remotePointers";
import type { TableStore } from "./store";

const MOST_DRAWN = 12;

/** Other people's pointers, drags, pings and last move, as overlays on a map. */
export function Marks({ store }: { store: TableStore }) {
  const landing = store.landing.value;
  // A meld has no spot of its own.
  const trail = store.trail.value.filter(({ zone }) => !zoneOf(store.module, zone)?.melds);
  return (
    <div class="free-marks" aria-hidden="true">
      {store.trails.value.length > 0 && <Trails store={store} />}
      {store.thread.value && <RulerLine store={store} />}
      {(store.past.value ? [] : trail).map((piece) => (
        <Footprint key={`${piece.id} ${piece.x} ${piece.y}`} store={store} piece={piece} />
      ))}
      {landing && <Footprint store={store} piece={landing} class="free-landing" />}
      {[...store.remotePointers.marks.value].map(([key, mark]) => (
        <At key={mark.type === "point" ? mark.serial : key} zone={mark.zone} x={mark.x} y={mark.y}>
          <div class={`free-mark free-${mark.type} ${seatClass(mark.seat)}`}>
            {mark.type === "drag" && <Load store={store} mark={mark} />}
            <span class="free-tag">
              <SeatBadge seat={mark.seat} name={store.session.nameOf(mark.seat)} />
            </span>
          </div>
        </At>
      ))}
    </div>
  );
}

function Footprint({
  store,
  piece,
  class: kind,
}: {
  store: TableStore;
  piece: Piece;
  class?: string;
}) {
  const { width, height } = sizeOf(bodyOf(store.module, piece));
  const style = { width: `${width}px`, height: `${height}px`, rotate: `${piece.rotation ?? 0}deg` };
  return (
    <At zone={piece.zone} x={piece.x ?? 0} y={piece.y ?? 0}>
      <div class={`free-footprint ${kind ?? "free-trail"}`} style={style} />
    </At>
  );
}

/** The pieces that somebody carries, as this seat knows them. */
function Load({ store, mark }: { store: TableStore; mark: Mark & { type: "drag" } }) {
  const ids = mark.pieces.slice(0, MOST_DRAWN);
  const pieces = ids.flatMap((id) => store.pieces.find((piece) => piece.id === id) ?? []);
  const [lead] = pieces;
  return pieces.toReversed().map((piece) => {
    const { width, height } = sizeOf(bodyOf(store.module, piece));
    const off = (axis: "x" | "y") =>
      piece.zone === lead?.zone ? (piece[axis] ?? 0) - (lead[axis] ?? 0) : 0;
    const style = {
      ...pixels(off("x") - width / 2, off("y") - height / 2, width, height),
      rotate: `${piece.rotation ?? 0}deg`,
    };
    return (
      <span key={piece.id} class="free-load" style={style}>
        <PieceFace module={store.module} piece={piece} />
      </span>
    );
  });
}
