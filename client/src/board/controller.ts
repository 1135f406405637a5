/** What the views of one board share. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Piece } from "../protocol";
import { extentOf } from "./arrange";
import { Drag } from "./drag";
import { Glider } from "./glide";
import { centreOf, union } from "./plan";
import type { BoardProps, Hit } from "./props";
import { lensOf, type Place, pointOf, type Surface } from "./surface";

const USUAL_GLIDE_MS = 220;
const SPECK_PX = 16;
const LEGIBLE_PX = 32;
const CLEARANCE_PX = 24;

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

  /** Pans each map on which some of these places lie, to show the last of them or all. */
  reveal(places: Place[]) {
    for (const surface of this.surfaces) {
      for (const point of places.flatMap((place) => pointOf(surface.plots, place) ?? [])) {
        const { x, y } = lensOf(surface).toWindow(point);
        const side = 2 * CLEARANCE_PX;
        surface.camera?.reveal({ x: x - side / 2, y: y - side / 2, width: side, height: side });
      }
    }
  }

  /** As `reveal`, after zooming until all the places fit and a piece of this width can be read. */
  approach(places: Place[], width: number) {
    for (const surface of this.surfaces) {
      const points = places.flatMap((place) => pointOf(surface.plots, place) ?? []);
      if (points.length === 0) continue;
      const span = union(points.map((point) => extentOf({ ...point, width, height: width })));
      const { scale, toWindow } = lensOf(surface);
      const room = (length: number) => Math.max(length / 2, length - 2 * CLEARANCE_PX);
      const { clientWidth, clientHeight } = surface.frame;
      const fitting = Math.min(room(clientWidth) / span.width, room(clientHeight) / span.height);
      const wanted = Math.min(fitting, width * scale < SPECK_PX ? LEGIBLE_PX / width : scale);
      if (wanted !== scale) surface.camera?.zoom(wanted / scale, toWindow(centreOf(span)));
    }
    this.reveal(places);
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
