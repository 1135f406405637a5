/** Pans and zooms a map without redrawing it. */

import type { Box } from "../protocol";
import { centreOf, clamp, type Point } from "./plan";

const MARGIN = 8;
const CLOSEST = 10;
const REST_MS = 150;

/** Where somebody has steered a camera. */
export interface Bearing extends Point {
  scale: number;
}

export class Camera {
  private x = 0;
  private y = 0;
  private scale = 1;
  /** Until somebody moves it, the camera keeps `home` in view. */
  private steered = false;
  private whole: Box = { x: 0, y: 0, width: 1, height: 1 };
  private home = this.whole;
  private surveyed = "";
  private gripped = false;
  private resting: number | undefined;

  constructor(
    private readonly frame: HTMLElement,
    private readonly world: HTMLElement,
    start?: Bearing,
  ) {
    if (start) Object.assign(this, start, { steered: true });
  }

  get bearing(): Bearing | undefined {
    return this.steered ? { x: this.x, y: this.y, scale: this.scale } : undefined;
  }

  fit() {
    this.steered = false;
    this.scale = this.fittingScale();
    this.centre(centreOf(this.home));
    this.rest();
  }

  /** Follows any change in the frame, the map's extent, or the part of it that `fit` shows. */
  survey(whole: Box, home: Box) {
    const survey = JSON.stringify([whole, home, this.frame.clientWidth, this.frame.clientHeight]);
    if (survey === this.surveyed) return;
    [this.whole, this.home, this.surveyed] = [whole, home, survey];
    if (this.steered) this.pan(0, 0);
    else this.fit();
  }

  /** Moves the map by some pixels, but never out of sight. */
  pan(dx: number, dy: number) {
    const { x, y, width, height } = this.whole;
    const [midX, midY] = [this.frame.clientWidth / 2, this.frame.clientHeight / 2];
    this.x = clamp(this.x + dx, midX - (x + width) * this.scale, midX - x * this.scale);
    this.y = clamp(this.y + dy, midY - (y + height) * this.scale, midY - y * this.scale);
    this.steered = true;
    this.world.classList.add("steered");
    this.show();
    this.grip(this.gripped);
  }

  /** While a hand is on the map it never rests, or one slow frame would bring on the next. */
  grip(gripped: boolean) {
    this.gripped = gripped;
    clearTimeout(this.resting);
    if (!gripped) this.resting = setTimeout(() => this.rest(), REST_MS);
  }

  /** Zooms about a point of the window, or else the middle of the frame. */
  zoom(factor: number, about?: Point) {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const pivot = about ? { x: about.x - left, y: about.y - top } : { x: width / 2, y: height / 2 };
    const fitting = this.fittingScale();
    const scale = clamp(this.scale * factor, fitting / 2, Math.max(CLOSEST, fitting));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - pivot.x) * growth, (this.y - pivot.y) * growth);
  }

  /** Pans just enough to bring a box of the window into the frame. */
  reveal(box: Box) {
    const { left, top, right, bottom } = this.frame.getBoundingClientRect();
    const dx = Math.max(0, left - box.x) - Math.max(0, box.x + box.width - right);
    const dy = Math.max(0, top - box.y) - Math.max(0, box.y + box.height - bottom);
    if (dx || dy) this.pan(dx, dy);
  }

  private fittingScale(): number {
    const { width, height } = this.home;
    const room = (length: number) => Math.max(1, length - 2 * MARGIN);
    return Math.min(room(this.frame.clientWidth) / width, room(this.frame.clientHeight) / height);
  }

  private centre({ x, y }: Point) {
    this.x = this.frame.clientWidth / 2 - x * this.scale;
    this.y = this.frame.clientHeight / 2 - y * this.scale;
    this.show();
  }

  private show() {
    this.world.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
  }

  /** Sharpening the picture and resizing the badges touch every piece, so they wait for a pause. */
  private rest() {
    this.world.classList.remove("steered");
    this.world.style.setProperty("--px", `${1 / this.scale}px`);
    this.world.style.setProperty("--zoom-out", `${1 / this.scale}`);
  }
}
