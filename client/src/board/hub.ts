/** What the views of one board share. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Piece } from "../protocol/match";
import type { Module } from "../protocol/module";
import { Drag } from "./drag";
import { Glider } from "./glide";
import type { NameOf } from "./names";
import type { Point } from "./plan";
import type { Spot, Surface } from "./surface";

/** What was pressed, and how. */
export interface Hit extends Spot {
  /** The count on a pile or stack was pressed, which means all of it. */
  whole: boolean;
  /** Shift, Control or Command was down. */
  adding: boolean;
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
}

const USUAL_GLIDE_MS = 220;

export class Hub {
  readonly surfaces = new Set<Surface>();
  /** The zones lit by the drag under way. */
  readonly targets = signal<readonly string[]>([]);
  readonly glider = new Glider(this.surfaces, () => ({
    ...this.props,
    duration: this.props.duration ?? USUAL_GLIDE_MS,
  }));
  drag: Drag | null = null;

  constructor(public props: BoardProps) {}

  /** Starts a drag if the owner of the board allows one. */
  lift(hit: Hit): boolean {
    this.letGo(true);
    const pieces = (hit.piece && this.props.drag?.lift(hit)) || [];
    if (pieces.length === 0) return false;
    const drag = new Drag(this, pieces, hit.window);
    this.drag = drag;
    this.props.drag?.begin?.(pieces, () => this.drag === drag && this.letGo(true));
    return true;
  }

  letGo(cancelled: boolean) {
    const { drag } = this;
    this.drag = null;
    drag?.end(cancelled);
  }
}

export interface Scene {
  hub: Hub;
  zones: Map<string, Piece[]>;
  portrait: boolean;
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("A view of zones must be inside a Board.");
  return scene;
}
