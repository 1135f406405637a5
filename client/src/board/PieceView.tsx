import { texts } from "texts:board";
import type { Module } from "../protocol";
import { rotationOf, type Sprite } from "./arrange";
import { frameOf, PieceFace, shareOf } from "./Face";
import { pixels } from "./Ground";
import { describe } from "./names";
import { bodyOf, faceOf } from "./plan";

interface Props extends Sprite {
  module: Module;
  zoneName: string;
  lit: boolean;
  carried: boolean;
  marked: boolean;
  /** Undefined where pieces cannot be selected. */
  selected: boolean | undefined;
  interactive: boolean;
}

/** Its props are flat and it reads the language signal, so it is redrawn only when it changes. */
export function PieceView(props: Props) {
  const { module, piece, x, y, width, height, count, depth, lit, selected } = props;
  const label = [describe(module, piece, count), props.zoneName, props.marked && texts().marked]
    .filter(Boolean)
    .join(", ");
  const classes = [
    `piece piece-${bodyOf(module, piece)?.kind ?? "card"}`,
    lit && "lit",
    selected && "selected",
    props.carried && "carried",
    props.marked && "marked",
    props.riding && "riding",
    piece.locked && "locked",
    piece.face && piece.down && "peeked",
    piece.concealed && "concealed",
  ];
  const face = faceOf(module, piece.face);
  const turn = rotationOf(props);
  const attributes = {
    class: classes.filter(Boolean).join(" "),
    style: {
      ...pixels(x - width / 2, y - height / 2, width, height),
      rotate: turn ? `${turn}deg` : undefined,
    },
    "data-piece": piece.id,
    "data-face": piece.face,
    "data-in": piece.zone,
  };
  const badge = { "--count-size": `${width / 3}px`, rotate: `${-turn}deg` };
  const content = (
    <>
      <PieceFace module={module} piece={piece} name={label} />
      {face?.hotspots?.map(({ box, signal }) => (
        <span class="hotspot" data-signal={signal} style={shareOf(box, frameOf(face))} />
      ))}
      {count > 0 && <span class="count" data-count={count} style={badge} aria-hidden />}
    </>
  );
  return props.interactive && depth === 0 ? (
    <button {...attributes} type="button" tabIndex={-1} aria-pressed={selected}>
      {content}
    </button>
  ) : (
    <div {...attributes} aria-hidden={depth > 0}>
      {content}
    </div>
  );
}
