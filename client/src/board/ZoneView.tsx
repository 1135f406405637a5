import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Box } from "../protocol";
import { useScene } from "./controller";
import { bodyOf, CARD, centreOf, isHeap, plan, type Size, sizeOf, union, zoneOf } from "./plan";
import { Stage } from "./Stage";
import type { Surface } from "./surface";

interface Props {
  zones: readonly string[];
  /** Replaces the box of the first zone. */
  size?: Size;
  /** The first zone keeps its height, and takes the shape of the container. */
  fill?: boolean;
  /** Leaves out the outlines and names. */
  bare?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** Some zones, as large as they fit in the box that CSS gives to this view. */
export function ZoneView({ zones, size, fill, bare, children, class: extra }: Props) {
  const { controller, portrait } = useScene();
  const { module } = controller.props;
  const [shape, setShape] = useState(0);
  const [natural, plots] = useMemo(() => {
    const given = plan(module, zones, portrait, size);
    const height = given[0]?.height ?? 0;
    const filled =
      fill && shape && plan(module, zones, portrait, { width: height * shape, height });
    return [union(given), filled || given];
  }, [module, zones.join(), portrait, size?.width, size?.height, fill && shape]);

  function onLayout(surface: Surface) {
    const { clientWidth, clientHeight } = surface.frame;
    if (fill && clientHeight) setShape(clientWidth / clientHeight);
    fit(surface, union(surface.plots));
  }

  return (
    <Stage
      plots={plots}
      class={`zone-view ${bare ? "bare" : ""} ${extra ?? ""}`}
      style={{ "--shape": `${natural.width} / ${natural.height}` }}
      onLayout={onLayout}
    >
      {children}
    </Stage>
  );
}

function fit({ frame, world }: Surface, bounds: Box) {
  const { clientWidth, clientHeight } = frame;
  const scale = Math.min(clientWidth / bounds.width, clientHeight / bounds.height) || 1;
  const { x, y } = centreOf(bounds);
  const shift = `translate(${clientWidth / 2 - x * scale}px, ${clientHeight / 2 - y * scale}px)`;
  world.style.transform = `${shift} scale(${scale})`;
  world.style.setProperty("--px", `${1 / scale}px`);
}

/** However long a hand, this much of each card stays in reach of a finger. */
const LEAST_SHOWN_PX = 22;
const LARGEST_SCALE = 2;

/** A hand or tray along its container. If it is too long, it scrolls sideways. */
export function Strip({ zone: id }: { zone: string }) {
  const { controller, zones } = useScene();
  const { module } = controller.props;
  const scroller = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
    if (scroller.current) resizing.observe(scroller.current);
    return () => resizing.disconnect();
  }, []);

  const zone = zoneOf(module, id);
  const sizes = (zones.get(id) ?? []).map((piece) => sizeOf(bodyOf(module, piece)));
  const heights = sizes.map(({ height }) => height).sort((a, b) => a - b);
  // A few giants in a palette are shrunk, so that the rest need not be.
  const usual = heights[Math.floor(heights.length * 0.75)] ?? CARD.height;
  const height = Math.max(usual * 1.08, (room?.height ?? 0) / LARGEST_SCALE);
  const scale = (room?.height || height) / height;
  const shown = ({ width, height: own }: Size) =>
    zone?.kind === "hand" ? LEAST_SHOWN_PX : (width * Math.min(1, height / own) + 4) * scale;
  const needed = zone && isHeap(zone) ? 0 : sizes.reduce((sum, each) => sum + shown(each), 40);
  const width = Math.max(room?.width ?? 0, needed);

  return (
    <div ref={scroller} class={`strip ${needed > (room?.width ?? 0) ? "long" : ""}`}>
      {room && (
        <div style={{ width: `${width}px` }}>
          <ZoneView zones={[id]} size={{ width: width / scale, height }} bare />
        </div>
      )}
    </div>
  );
}
