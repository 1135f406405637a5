/** What the owner of a board gives it, and is told by it. */

import type { Module, Piece } from "../protocol";
import type { NameOf } from "./names";
import type { Point } from "./plan";
import type { Spot } from "./surface";

/** What was pressed, and how. */
export interface Hit extends Spot {
  /** The count on a pile or stack was pressed, which means all of it. */
  whole: boolean;
  /** Shift, Control or Command was down. */
  adding: boolean;
  /** Those of the buttons, drawn on the piece, that were pressed. */
  signals?: string[];
  by: "mouse" | "touch" | "key";
  window: Point;
}

export interface Dragging {
  /** Returns the pieces that come along, the one under the pointer first. None means no drag. */
  lift(hit: Hit): Piece[];
  /** The zones to light while these pieces are in the air. */
  targets?(pieces: Piece[]): readonly string[];
  /** The pieces are in the air. `cancel` sends them home, if they still are. */
  begin?(pieces: Piece[], cancel: () => void): void;
  move?(pieces: Piece[], spot: Spot | null): void;
  /** `spot` is null if cancelled. The pieces hover until they move or the result resolves. */
  drop(pieces: Piece[], spot: Spot | null): unknown;
}

export interface BoardProps {
  module: Module;
  pieces: readonly Piece[];
  nameOf: NameOf;
  /** Of a glide, in milliseconds. */
  duration?: number;
  /** Hands are drawn in the order of the module's faces, not that in which they were filled. */
  sorted?: boolean;
  lit?: readonly string[];
  litZones?: readonly string[];
  /** Pieces that have just arrived. */
  marked?: readonly string[];
  selected?: readonly string[];
  /** Pieces that somebody else has in the air. They are drawn faint, and do not glide. */
  carried?: readonly string[];
  drag?: Dragging;
  onTap?(hit: Hit): void;
  onDoubleTap?(hit: Hit): void;
  /** A right click, a long press or the menu key. With it, every zone can take the focus. */
  onMenu?(hit: Hit): void;
  /** The mouse or the focus has moved. */
  onHover?(hit: Hit | null): void;
  /** A box was drawn round pieces: with Shift, or by any drag on the cloth while `lassoing`. */
  onLasso?(pieces: Piece[]): void;
  lassoing?: boolean;
  /** With this, taps and drags on a map only report their points, in the area where they began. */
  onTrace?(from: Spot, to?: Point): void;
}
