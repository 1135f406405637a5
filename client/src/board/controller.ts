/** What the views of one board share. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Piece } from "../protocol";
import { Drag } from "./drag";
import { Glider } from "./glide";
import type { BoardProps, Hit } from "./props";
import type { Surface } from "./surface";

const USUAL_GLIDE_MS = 220;

export class BoardController {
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
  controller: BoardController;
  zones: Map<string, Piece[]>;
  portrait: boolean;
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("A view of zones must be inside a Board.");
  return scene;
}
