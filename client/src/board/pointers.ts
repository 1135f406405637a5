/** Reads mouse and fingers on one view: tap, double tap, long press, drag, pan, pinch and lasso. */

import { shield } from "../ui/doubleTap";
import { extentOf } from "./arrange";
import type { BoardController } from "./controller";
import { clamp, contains, intoZone, isArea, type Point, union } from "./plan";
import type { Hit } from "./props";
import { lensOf, type Surface, spotOn } from "./surface";

const SLOP = { mouse: 4, touch: 9, key: 0 };
const SPECK_PX = 8;
const LONG_PRESS_MS = 450;
const DOUBLE_TAP_MS = 350;

const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Returns what an event on `target` is about. The browser knows best which piece is on top. */
export function hitOn(surface: Surface, target: Element, window: Point, by: Hit["by"]): Hit | null {
  const id = target.closest<HTMLElement>("[data-piece]")?.dataset.piece;
  const piece = id ? surface.sprites.find((sprite) => sprite.piece.id === id)?.piece : undefined;
  const zone = piece?.zone ?? target.closest<HTMLElement>("[data-zone]")?.dataset.zone;
  const plot = surface.plots.find((each) => each.zone.id === zone);
  const spot = plot
    ? { zone: plot.zone.id, ...intoZone(plot, lensOf(surface).toWorld(window)) }
    : spotOn(surface, window);
  const signals = target.matches(".hotspot") ? signalsAt(target, window) : undefined;
  const whole = target.matches(".count");
  return spot && { ...spot, piece, whole, signals, adding: false, by, window };
}

/** The buttons on a piece may overlap, and a tap presses all that lie under it. */
function signalsAt(hotspot: Element, { x, y }: Point): string[] {
  const under = [hotspot, ...document.elementsFromPoint(x, y)];
  const buttons = hotspot.parentElement?.querySelectorAll<HTMLElement>(".hotspot") ?? [];
  return [...buttons].flatMap((each) => (under.includes(each) && each.dataset.signal) || []);
}

export class Pointers {
  private readonly down = new Map<number, Point>();
  private mode: "idle" | "pressed" | "drag" | "pan" | "lasso" | "trace" = "idle";
  private hit: Hit | null = null;
  private lastTap: { hit: Hit; time: number } | null = null;
  private timer: number | undefined;
  private readonly lasso = document.createElement("div");

  constructor(
    private readonly controller: BoardController,
    private readonly surface: Surface,
  ) {
    this.lasso.className = "lasso";
  }

  /** Returns the function that stops listening. */
  listen(): () => void {
    const { frame } = this.surface;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    frame.addEventListener("pointerdown", (event) => this.press(event), options);
    frame.addEventListener("pointermove", (event) => this.hover(event), options);
    frame.addEventListener("pointerleave", () => this.controller.props.onHover?.(null), options);
    frame.addEventListener("contextmenu", (event) => this.contextMenu(event), options);
    frame.addEventListener("wheel", (event) => this.wheel(event), options);
    // On the window, since the element that was pressed may be gone before the pointer is lifted.
    addEventListener("pointerdown", (event) => this.pressElsewhere(event), options);
    addEventListener("pointermove", (event) => this.move(event), options);
    addEventListener("pointerup", (event) => this.release(event), options);
    addEventListener("pointercancel", (event) => this.release(event), options);
    return () => {
      listening.abort();
      this.abandon();
    };
  }

  private read(event: MouseEvent): Hit | null {
    const by = (event as PointerEvent).pointerType === "touch" ? "touch" : "mouse";
    const hit = hitOn(this.surface, event.target as Element, pointOf(event), by);
    return hit && { ...hit, adding: event.shiftKey || event.ctrlKey || event.metaKey };
  }

  private press(event: PointerEvent) {
    if (event.button === 2 || (event.target as Element).closest(".at :is(button, a)")) return;
    if (event.isPrimary) this.down.clear();
    this.down.set(event.pointerId, pointOf(event));
    this.abandon();
    this.controller.letGo(true);
    this.hit = this.read(event);
    this.mode = this.down.size > 1 || event.button === 1 ? "pan" : "pressed";
    const hasMenu = this.controller.props.onMenu && !this.isTracing();
    if (this.mode === "pressed" && event.pointerType !== "mouse" && hasMenu) {
      this.timer = setTimeout(() => this.longPress(), LONG_PRESS_MS);
    }
  }

  /** A second finger anywhere puts down what the first was carrying. */
  private pressElsewhere(event: PointerEvent) {
    if (!this.down.has(event.pointerId)) this.abandon();
  }

  private longPress() {
    this.mode = "idle";
    navigator.vibrate?.(10);
    if (this.hit) this.controller.props.onMenu?.(this.hit);
  }

  private contextMenu(event: MouseEvent) {
    if (!this.controller.props.onMenu) return;
    event.preventDefault();
    const hit = this.read(event);
    if (hit && event.button === 2 && this.down.size === 0) this.controller.props.onMenu(hit);
  }

  private hover(event: PointerEvent) {
    if (event.pointerType !== "touch" && this.mode === "idle") {
      this.controller.props.onHover?.(this.read(event));
    }
  }

  private move(event: PointerEvent) {
    const last = this.down.get(event.pointerId);
    if (!last) return;
    const point = pointOf(event);
    if (this.mode === "pressed" && this.hit) {
      if (distance(point, this.hit.window) < SLOP[this.hit.by]) return;
      this.begin(this.hit, event.pointerId);
    }
    this.down.set(event.pointerId, point);
    if (this.mode === "drag") this.controller.drag?.move(point);
    else if (this.mode === "lasso") this.drawLasso(point);
    else if (this.mode === "trace") this.trace(point);
    else if (this.mode === "pan") this.steer(event.pointerId, last, point);
  }

  private begin(hit: Hit, pointer: number) {
    clearTimeout(this.timer);
    const { onLasso, lassoing, onHover } = this.controller.props;
    onHover?.(null);
    if (this.isTracing()) this.mode = "trace";
    else if (!this.isSpeck(hit) && this.controller.lift(hit)) this.mode = "drag";
    else this.mode = onLasso && (lassoing || hit.adding) ? "lasso" : "pan";
    // This also spares the browser a search among all the pieces at every move.
    this.surface.frame.setPointerCapture(pointer);
  }

  private isTracing(): boolean {
    return !!this.controller.props.onTrace && !!this.surface.camera;
  }

  private trace(end?: Point) {
    if (!this.hit) return;
    const { toWorld } = lensOf(this.surface);
    const start = toWorld(this.hit.window);
    const plot = this.surface.plots.findLast((each) => isArea(each.zone) && contains(each, start));
    if (!plot) return;
    const from = { zone: plot.zone.id, ...intoZone(plot, start) };
    this.controller.props.onTrace?.(from, end && intoZone(plot, toWorld(end)));
  }

  /** On a map seen from afar, a finger that lands on a tiny piece meant to pan. */
  private isSpeck({ piece, by }: Hit): boolean {
    const { camera, sprites } = this.surface;
    if (by !== "touch" || !camera || this.controller.props.selected?.includes(piece?.id ?? ""))
      return false;
    const { width = 0, height = 0 } = sprites.find((sprite) => sprite.piece === piece) ?? {};
    return Math.max(width, height) * lensOf(this.surface).scale < SPECK_PX;
  }

  private steer(pointer: number, from: Point, to: Point) {
    const other = [...this.down].find(([id]) => id !== pointer)?.[1];
    const { camera } = this.surface;
    camera?.grip(true);
    // Zooming about the finger that is still keeps the map under both.
    if (other) camera?.zoom(distance(to, other) / (distance(from, other) || 1), other);
    else camera?.pan(to.x - from.x, to.y - from.y);
  }

  private lassoBox(point: Point) {
    const corners = [this.hit?.window ?? point, point];
    return union(corners.map((corner) => ({ ...corner, width: 0, height: 0 })));
  }

  private drawLasso(point: Point) {
    const { x, y, width, height } = this.lassoBox(point);
    const px = (length: number) => `${length}px`;
    const box = { left: px(x), top: px(y), width: px(width), height: px(height) };
    Object.assign(this.lasso.style, box);
    if (!this.lasso.isConnected) document.body.append(this.lasso);
  }

  private release(event: PointerEvent) {
    if (!this.down.delete(event.pointerId)) return;
    if (this.mode === "pan" && this.down.size > 0) return;
    if (event.type === "pointerup") {
      if (this.mode === "drag") this.drop(event);
      else if (this.mode === "lasso") this.closeLasso(pointOf(event));
      else if (this.mode === "pressed" && this.isTracing()) this.trace();
      else if (this.mode === "pressed" && this.hit) this.tap(this.hit, event.timeStamp);
    }
    this.abandon();
  }

  /** A mouse then rests on what it has put down, so that a key can turn that at once. */
  private drop(event: PointerEvent) {
    this.controller.letGo(false);
    if (event.pointerType === "touch") return;
    const point = pointOf(event);
    requestAnimationFrame(() => {
      const target = document.elementFromPoint(point.x, point.y);
      const surface = [...this.controller.surfaces].find(({ frame }) => frame.contains(target));
      if (surface && target)
        this.controller.props.onHover?.(hitOn(surface, target, point, "mouse"));
    });
  }

  private closeLasso(point: Point) {
    const [box, { toWindow }] = [this.lassoBox(point), lensOf(this.surface)];
    const inside = this.surface.sprites.filter(
      (sprite) => contains(box, toWindow(sprite)) || contains(box, toWindow(extentOf(sprite))),
    );
    this.controller.props.onLasso?.(inside.map(({ piece }) => piece));
  }

  private tap(hit: Hit, time: number) {
    const { onTap, onDoubleTap } = this.controller.props;
    if (onTap && !onDoubleTap) shield(hit.window, hit.by === "touch");
    const last = this.lastTap;
    const again =
      last && time - last.time < DOUBLE_TAP_MS && distance(last.hit.window, hit.window) < 20;
    this.lastTap = again ? null : { hit, time };
    if (
      again &&
      onDoubleTap &&
      !hit.adding &&
      !hit.signals &&
      last.hit.piece?.id === hit.piece?.id
    ) {
      onDoubleTap(hit);
    } else onTap?.(hit);
  }

  private wheel(event: WheelEvent) {
    const { camera, frame } = this.surface;
    if (!camera) return frame.parentElement?.closest(".strip")?.scrollBy(event.deltaY, 0);
    event.preventDefault();
    // A pinch on a touchpad arrives as a wheel with Control, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    camera.zoom(Math.exp(-clamp(pixels, -200, 200) / 500), pointOf(event));
  }

  private abandon() {
    clearTimeout(this.timer);
    if (this.mode === "drag") this.controller.letGo(true);
    if (this.mode === "pan") this.surface.camera?.grip(false);
    this.lasso.remove();
    this.mode = "idle";
  }
}
