import { texts } from "texts:editor";
import { useRef, useState } from "preact/hooks";
import { type Point, pixels } from "../board";
import type { Box } from "../protocol";
import { moved, resized } from "./placing";

interface Props {
  name: string;
  box: Box;
  /** The boxes with which it lines up. */
  others: Box[];
  chosen: boolean;
  onChoose(): void;
  onChange(box: Box, byKey: boolean): void;
  onRemove(): void;
}

const SLOP_PX = 5;
const KEY_STEP = 5;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -KEY_STEP, y: 0 },
  ArrowRight: { x: KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: -KEY_STEP },
  ArrowDown: { x: 0, y: KEY_STEP },
};

/** Lies over a zone on the canvas. Dragging moves the zone, and dragging its corner sizes it. */
export function Handle({ name, box, others, chosen, onChoose, onChange, onRemove }: Props) {
  const [held, setHeld] = useState<Box>();
  const grip = useRef<{ from: Point; scale: number; sizes: boolean; box?: Box }>(null);

  const press = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    // The map under it must not pan.
    event.stopPropagation();
    if (!event.isPrimary || event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = {
      from: { x: event.clientX, y: event.clientY },
      scale: event.currentTarget.getBoundingClientRect().width / box.width,
      sizes: (event.target as Element).matches(".editor-corner"),
    };
  };
  const drag = ({ clientX, clientY, isPrimary }: PointerEvent) => {
    if (!grip.current || !isPrimary) return;
    const { from, scale, sizes } = grip.current;
    const [dx, dy] = [clientX - from.x, clientY - from.y];
    if (!grip.current.box && Math.hypot(dx, dy) < SLOP_PX) return;
    const by = { x: dx / scale, y: dy / scale };
    grip.current.box = sizes ? resized(box, by) : moved(box, by, others);
    setHeld(grip.current.box);
  };
  const letGo = ({ type }: Event) => {
    const dropped = type === "pointerup" && grip.current?.box;
    grip.current = null;
    setHeld(undefined);
    if (!dropped) return;
    onChange(dropped, false);
    onChoose();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = ARROWS[event.key];
    if (by) onChange(event.shiftKey ? resized(box, by) : moved(box, by), true);
    else if (event.key === "Delete" || event.key === "Backspace") onRemove();
    else if (event.key === "Escape") letGo(event);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const { x, y, width, height } = held ?? box;
  return (
    <button
      type="button"
      class={`editor-handle ${held ? "held" : ""}`}
      style={{ ...pixels(x, y, width, height), "--width": `${width}px` }}
      aria-pressed={chosen}
      aria-description={texts().handleHelp}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onKeyDown={onKeyDown}
      onClick={onChoose}
    >
      <bdi>{name}</bdi>
      {chosen && <span class="editor-corner" />}
    </button>
  );
}
