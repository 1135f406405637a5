/** The keyboard on one view: arrows walk its pieces and zones, or carry what was lifted. */

import type { BoardController } from "./controller";
import type { Point } from "./plan";
import { hitOn } from "./pointers";
import type { Hit } from "./props";
import { lensOf, middleOf, type Surface, windowBox } from "./surface";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const STRIDE_PX = 24;
const STOPS = "button:is(.piece, .zone)";

export function keyHit(surface: Surface, element: Element): Hit | null {
  return hitOn(surface, element, middleOf(element), "key");
}

export function onKey(controller: BoardController, surface: Surface, event: KeyboardEvent) {
  const target = event.target as HTMLElement;
  if (event.altKey || event.ctrlKey || event.metaKey || !target.matches(STOPS)) return;
  if (
    controller.drag ? carry(controller, surface, event) : browse(controller, surface, target, event)
  ) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function browse(
  controller: BoardController,
  surface: Surface,
  target: HTMLElement,
  event: KeyboardEvent,
): boolean {
  const { key, shiftKey } = event;
  const hit = keyHit(surface, target);
  const stops = [...surface.world.querySelectorAll<HTMLElement>(STOPS)];
  const step = { PageDown: 1, PageUp: -1 }[key];
  const arrow = ARROWS[key];
  const { onMenu } = controller.props;
  if (arrow) neighbour(target, stops, arrow)?.focus({ preventScroll: !!surface.camera });
  else if (step) stops.at((stops.indexOf(target) + step) % stops.length)?.focus();
  else if (hit && onMenu && ["Enter", "ContextMenu", shiftKey && "F10"].includes(key)) onMenu(hit);
  else if (hit && key.toLowerCase() === "m" && controller.lift({ ...hit, whole: shiftKey })) {
    controller.drag?.move(hit.window);
  } else return false;
  return true;
}

function carry(
  controller: BoardController,
  surface: Surface,
  { key, shiftKey }: KeyboardEvent,
): boolean {
  const { drag } = controller;
  const arrow = ARROWS[key];
  if (drag && arrow) {
    const over = drag.surface ?? surface;
    const grid = over.plots.find(({ zone }) => zone.id === drag.spot?.zone)?.zone.grids?.at(-1);
    const { scale } = lensOf(over);
    const stride = (cell = 0) => (shiftKey ? STRIDE_PX / 6 : cell * scale || STRIDE_PX);
    const { x, y } = drag.pointer;
    drag.move({ x: x + arrow.x * stride(grid?.dx), y: y + arrow.y * stride(grid?.dy) });
  } else if (["Enter", " ", "m", "M"].includes(key)) controller.letGo(false);
  else if (key === "Escape" || key === "Tab") controller.letGo(true);
  return key !== "Tab";
}

/** The closest stop in a direction, where straying sideways counts triple. */
function neighbour(from: HTMLElement, stops: HTMLElement[], way: Point): HTMLElement | undefined {
  const start = middleOf(from);
  let best: { stop?: HTMLElement; cost: number } = { cost: Number.POSITIVE_INFINITY };
  for (const stop of stops) {
    const { x, y } = middleOf(stop);
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const cost = ahead + 3 * Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
    // A piece and the zone under it often share a centre, and then the piece wins.
    if (ahead > 1 && cost <= best.cost + 0.5) best = { stop, cost };
  }
  return best.stop;
}

/** Keeps exactly one stop of the view in the tab order: the one last focused, or else a lit one. */
export function keepTabStop({ world }: Surface, focused?: HTMLElement) {
  const current = world.querySelector<HTMLElement>(`${STOPS}[tabindex="0"]`);
  const first = (selector: string) => world.querySelector<HTMLElement>(selector);
  const next =
    focused ?? current ?? first("button.lit") ?? first("button.piece") ?? first("button.zone");
  if (current && current !== next) current.tabIndex = -1;
  if (next) next.tabIndex = 0;
}

export function onFocus(controller: BoardController, surface: Surface, target: HTMLElement) {
  if (!target.matches(STOPS)) return;
  keepTabStop(surface, target);
  if (!target.matches(":focus-visible")) return;
  if (!target.matches(".zone-map")) surface.camera?.reveal(windowBox(target));
  controller.props.onHover?.(keyHit(surface, target));
}
