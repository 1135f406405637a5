/** Pieces in the hand of this person, from lifting to letting go. */

import type { Signal } from "@preact/signals";
import type { Piece } from "../protocol";
import { isDrawn } from "./arrange";
import { Ghost } from "./ghost";
import type { Glider } from "./glide";
import { bodyOf, type Point, sizeOf } from "./plan";
import type { BoardProps } from "./props";
import {
  allAnchors,
  anchorOf,
  elementOf,
  lensOf,
  type Pose,
  type Spot,
  type Surface,
  spotAt,
  windowBox,
} from "./surface";

const MOST_GHOSTS = 40;
const EDGE = 24;
const EDGE_SPEED = 9;
/** A piece that only crosses the edge, on its way to a hand, must not set the map moving. */
const EDGE_DELAY_MS = 450;

/** What a drag needs of its board. */
interface Host {
  readonly props: BoardProps;
  readonly surfaces: Set<Surface>;
  readonly targets: Signal<readonly string[]>;
  readonly glider: Glider;
}

export class Drag {
  private readonly ghosts = new Map<string, Ghost>();
  private readonly starts = new Map<string, Pose>();
  private readonly ids: Set<string>;
  private readonly targets: readonly string[];
  /** From the pointer to the centre of the first piece, when it was lifted. */
  private readonly grip: Point = { x: 0, y: 0 };
  private readonly anchors = allAnchors();
  private zoom = 1;
  private over: Element | null = null;
  private atEdgeSince = 0;
  private frame = 0;
  pointer: Point;
  surface: Surface | undefined;
  spot: Spot | null = null;

  constructor(
    private readonly controller: Host,
    private readonly pieces: Piece[],
    private readonly origin: Point,
  ) {
    this.pointer = origin;
    this.ids = new Set(pieces.map(({ id }) => id));
    this.targets = controller.props.drag?.targets?.(pieces) ?? [];
    // Lighting zones redraws every view, which a table with no rules is spared.
    if (this.targets.length) controller.targets.value = this.targets;
    for (const surface of controller.surfaces) this.lift(surface);
    const lead = this.starts.get(pieces[0]?.id ?? "");
    if (lead) this.grip = { x: lead.x - origin.x, y: lead.y - origin.y };
  }

  move(pointer: Point) {
    this.pointer = pointer;
    this.aim();
    for (const [id, ghost] of this.ghosts) {
      const start = this.starts.get(id) ?? ghost.pose;
      const x = pointer.x + (start.x - this.origin.x) * this.zoom;
      const y = pointer.y + (start.y - this.origin.y) * this.zoom;
      ghost.place({ ...start, x, y, width: start.width * this.zoom });
    }
    this.controller.props.drag?.move?.(this.pieces, this.spot);
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.panAtEdge());
  }

  /** Lets go where the pieces are or, if cancelled, sends them home. */
  end(cancelled: boolean) {
    cancelAnimationFrame(this.frame);
    this.highlight(null);
    if (this.targets.length) this.controller.targets.value = [];
    const settled = this.controller.props.drag?.drop(this.pieces, cancelled ? null : this.spot);
    void this.controller.glider.receive(this.ghosts, settled);
  }

  private lift(surface: Surface) {
    const lens = lensOf(surface);
    const sprites = surface.sprites.filter(
      (each) =>
        each.piece.id === this.pieces[0]?.id || (this.ids.has(each.piece.id) && isDrawn(each)),
    );
    for (const sprite of sprites) this.starts.set(sprite.piece.id, lens.pose(sprite));
    for (const sprite of sprites.slice(-MOST_GHOSTS)) {
      const { piece } = sprite;
      const ghost = new Ghost(
        this.controller.props.module,
        piece,
        lens.pose(sprite),
        surface.frame,
      );
      ghost.element.classList.add("held");
      this.ghosts.set(piece.id, ghost);
      elementOf(surface, piece.id)?.setAttribute("data-lifted", "");
    }
  }

  /** The pointer picks the view, and there the piece's centre picks the spot, as it appears to. */
  private aim() {
    const search = { without: this.ids, prefer: this.targets };
    const pointed = spotAt(this.controller.surfaces, this.anchors, this.pointer, search);
    this.surface = pointed.surface;
    if (this.surface?.camera) this.zoom = this.zoomOn(this.surface);
    const { x, y } = this.pointer;
    const centre = { x: x + this.grip.x * this.zoom, y: y + this.grip.y * this.zoom };
    const centred = this.surface && spotAt([this.surface], this.anchors, centre, search);
    this.spot = centred?.surface ? centred.spot : pointed.spot;
    const zone = CSS.escape(this.spot?.zone ?? "");
    const ground = this.spot && this.surface?.world.querySelector(`[data-zone="${zone}"]`);
    const target = this.spot?.anchor ? anchorOf(this.spot.zone) : ground;
    this.highlight(target && !target.matches(".zone-map") ? target : null);
  }

  /** Over a map a piece takes the size that it will have there. */
  private zoomOn(surface: Surface): number {
    const [lead] = this.pieces;
    const start = lead && this.starts.get(lead.id);
    if (!start) return 1;
    const { width } = sizeOf(bodyOf(this.controller.props.module, lead));
    return (width * lensOf(surface).scale) / start.width;
  }

  private highlight(element: Element | null) {
    if (element === this.over) return;
    this.over?.removeAttribute("data-over");
    element?.setAttribute("data-over", "");
    this.over = element;
  }

  private panAtEdge() {
    if (!this.surface?.camera) return;
    const { x, y, width, height } = windowBox(this.surface.frame);
    const push = (at: number, length: number) => (at < EDGE ? 1 : at > length - EDGE ? -1 : 0);
    const [dx, dy] = [push(this.pointer.x - x, width), push(this.pointer.y - y, height)];
    this.atEdgeSince = dx || dy ? this.atEdgeSince || performance.now() : 0;
    if (!this.atEdgeSince) return;
    if (performance.now() - this.atEdgeSince > EDGE_DELAY_MS) {
      this.surface.camera.pan(dx * EDGE_SPEED, dy * EDGE_SPEED);
    }
    this.move(this.pointer);
  }
}
