/** Animates the difference between what was on screen and what is. */

import { reducedMotion } from "../browser/media";
import type { Module, Piece } from "../protocol";
import { isDrawn, rotationOf, type Sprite } from "./arrange";
import { Ghost } from "./ghost";
import { faceOf } from "./plan";
import { anchorOf, elementOf, lensOf, middleOf, type Pose, type Surface } from "./surface";

interface Scene {
  module: Module;
  pieces: readonly Piece[];
  duration: number;
  carried?: readonly string[];
}

interface Sighting {
  surface: Surface;
  sprite: Sprite;
}

/** More movement than this at once is a blur, and is not worth its frames. */
const MOST_GLIDES = 60;
const ANCHORED_WIDTH = 24;
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

export class Glider {
  private pieces: readonly Piece[] = [];
  private seen = new Map<string, Sighting>();
  /** Pieces that were let go, and wait in the air to learn where they belong. */
  private readonly dropped = new Map<string, Ghost>();
  private due = false;

  constructor(
    private readonly surfaces: ReadonlySet<Surface>,
    private readonly scene: () => Scene,
  ) {}

  /** Views draw one by one, so the comparison waits for them all, though not for a paint. */
  schedule() {
    if (this.due) return;
    this.due = true;
    queueMicrotask(() => this.compare());
  }

  /** Keeps dragged pieces in the air until they move or `settled` resolves. */
  async receive(ghosts: Map<string, Ghost>, settled: unknown) {
    for (const [id, ghost] of ghosts) {
      this.dropped.get(id)?.remove();
      this.dropped.set(id, ghost);
    }
    await settled;
    await new Promise(requestAnimationFrame);
    for (const [id, ghost] of ghosts) {
      const piece = this.pieces.find((each) => each.id === id);
      if (this.dropped.get(id) === ghost) this.land(id, piece, this.seen.get(id));
    }
  }

  private compare() {
    this.due = false;
    const [before, seen] = [this.pieces, this.seen];
    this.pieces = this.scene().pieces;
    this.seen = new Map();
    for (const surface of this.surfaces) {
      for (const sprite of surface.sprites) this.seen.set(sprite.piece.id, { surface, sprite });
    }
    if (before === this.pieces) return;
    const carried = new Set(this.scene().carried);
    let budget = this.timing().duration ? MOST_GLIDES : 0;
    for (const [was, now] of follow(before, this.pieces)) {
      const to = this.seen.get(now.id);
      if (this.dropped.has(was.id)) {
        if (was !== now) this.land(was.id, now, to);
      } else if (budget > 0 && !carried.has(was.id) && this.glide(was, now, seen.get(was.id), to))
        budget -= 1;
    }
  }

  private land(id: string, piece: Piece | undefined, to: Sighting | undefined) {
    const ghost = this.dropped.get(id);
    this.dropped.delete(id);
    for (const surface of this.surfaces) elementOf(surface, id)?.removeAttribute("data-lifted");
    const pose = piece && poseOf(piece, to);
    if (ghost && pose) this.fly(ghost, pose, to, Math.min(this.timing().duration, 140));
    else ghost?.remove();
  }

  /** Returns whether there was anything to show. */
  private glide(was: Piece, now: Piece, from?: Sighting, to?: Sighting): boolean {
    const stays = was.zone === now.zone;
    if (from && to && from.surface === to.surface && isDrawn(to.sprite)) {
      return this.slide(from.sprite, to);
    }
    if (stays && !(from && isDrawn(from.sprite) && (was.x !== now.x || was.y !== now.y))) {
      return false;
    }
    const [start, end] = [poseOf(was, from), poseOf(now, to)];
    if (!start || !end) return false;
    const ghost = new Ghost(this.scene().module, now, start, to?.surface.frame ?? document.body);
    this.fly(ghost, end, to, this.timing().duration);
    return true;
  }

  private fly(ghost: Ghost, end: Pose, to: Sighting | undefined, duration: number) {
    ghost.fly(end, { duration, easing: EASING }, !to);
    const element = to && elementOf(to.surface, to.sprite.piece.id);
    element?.animate({ opacity: [0, 0] }, duration);
  }

  private slide(from: Sprite, { surface, sprite: to }: Sighting): boolean {
    const start = this.departure(from, to);
    const element = start && elementOf(surface, to.piece.id);
    if (!element) return false;
    // Added to any glide under way, so that a piece that moves twice never jumps.
    element.animate([{ ...start, offset: 0 }, AT_REST], { ...this.timing(), composite: "add" });
    if (from.piece.zone !== to.piece.zone) element.animate({ zIndex: [1, 1] }, this.timing());
    return true;
  }

  /** How a piece looked before, relative to now: elsewhere, turned, face down or rolling. */
  private departure(from: Sprite, to: Sprite): Keyframe | null {
    const [was, now] = [from.piece, to.piece];
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    const turn = ((rotationOf(from) - rotationOf(to) + 900) % 360) - 180;
    const scale = `${from.width / to.width}`;
    if (dx || dy || turn) return { translate: `${dx}px ${dy}px`, rotate: `${turn}deg`, scale };
    if (was === now) return null;
    if (was.face !== now.face || was.down !== now.down) return { scale: "0 1" };
    const isDie = faceOf(this.scene().module, now.face)?.kind === "die";
    if (isDie && was.value !== now.value) return { rotate: "-360deg", scale: "1.3" };
    return was.id !== now.id && !now.face ? { rotate: `${to.depth % 2 ? 14 : -14}deg` } : null;
  }

  private timing() {
    return { duration: reducedMotion.peek() ? 0 : this.scene().duration, easing: EASING };
  }
}

const AT_REST = { translate: "0px 0px", rotate: "0deg", scale: "1" };

function poseOf(piece: Piece, sighting: Sighting | undefined): Pose | null {
  if (sighting?.surface.world.isConnected) return lensOf(sighting.surface).pose(sighting.sprite);
  const anchor = anchorOf(piece.zone);
  return anchor && { ...middleOf(anchor), width: ANCHORED_WIDTH, rotation: 0 };
}

/** Pairs each piece with what it was. One with a new id is taken for the likeliest that left. */
function follow(before: readonly Piece[], after: readonly Piece[]): [Piece, Piece][] {
  const gone = new Map(before.map((piece) => [piece.id, piece]));
  const pairs: [Piece, Piece][] = [];
  let strangers: Piece[] = [];
  for (const now of after) {
    const was = gone.get(now.id);
    gone.delete(now.id);
    if (was) pairs.push([was, now]);
    else strangers.push(now);
  }
  for (const likeness of LIKENESSES) {
    const candidates = new Map<string, Piece[]>();
    for (const was of gone.values()) {
      const key = likeness(was);
      candidates.set(key, [...(candidates.get(key) ?? []), was]);
    }
    strangers = strangers.filter((now) => {
      const was = candidates.get(likeness(now))?.shift();
      if (was && gone.delete(was.id)) pairs.push([was, now]);
      return !was;
    });
  }
  return pairs;
}

const LIKENESSES: ((piece: Piece) => string)[] = [
  ({ zone, x, y, z }) => `${zone} ${x} ${y} ${z}`,
  ({ zone, face }) => `${zone} ${face}`,
  ({ face }) => `${face}`,
  () => "",
];
