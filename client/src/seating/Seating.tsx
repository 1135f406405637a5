import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MapView, pixels, type Size, Stage, useScene } from "../board";
import type { Box, View, Zone } from "../protocol";
import type { Extras } from "./extras";
import { Plate } from "./Plate";
import { planTable } from "./plan";
import { planRoundMap } from "./roundMap";
import "./seating.css";

interface Props {
  view: View<Extras>;
  /** The zones to which a move may go. */
  targets?: readonly string[];
  /** It fills the middle, to be panned and zoomed. */
  map?: Zone;
  /** Something to lay over a seat's name, and over the map. */
  onPlate?(seat: number): ComponentChildren;
  onMap?: ComponentChildren;
  children?: ComponentChildren;
}

const placed = ({ x, y, width, height }: Box) => pixels(x, y, width, height);

/** The whole table, with its people round it and the reader at the bottom. It fills its parent. */
export function Seating({ view, targets = [], map, onPlate, onMap, children }: Props) {
  const { controller, zones, portrait } = useScene();
  const { module } = controller.props;
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width && height) setSize({ width, height });
    });
    if (frame.current) resizing.observe(frame.current);
    return () => resizing.disconnect();
  }, []);
  const { you, level, room, game } = view;
  const [loose, groups] = [level !== "enforce", game?.groups];
  const order = view.turn_state?.order ?? room.seats.map((_, seat) => seat);
  const table = useMemo(() => {
    if (!size) return undefined;
    const scene = {
      module,
      zones,
      size,
      portrait,
      order,
      you,
      loose,
      targets,
      groups: groups ?? [],
    };
    return map ? planRoundMap(scene, map) : planTable(scene);
  }, [map, module, zones, size, portrait, order.join(), you, loose, targets.join(), groups]);

  return (
    <div ref={frame} class={`seating ${loose ? "loose" : ""} ${map ? "round-map" : ""}`}>
      {table?.centre && <div class="seating-centre" style={placed(table.centre)} />}
      <ul class="plain-list">
        {table?.stations.map(({ seat, box, plate }) => (
          <li
            key={seat}
            class="seating-station"
            style={placed(box)}
            aria-current={view.waiting.includes(seat)}
          >
            <Plate view={view} seat={seat} size={plate} />
            {onPlate && (
              <div class="seating-on-plate" style={placed({ ...plate, x: 0, y: 0 })}>
                {onPlate(seat)}
              </div>
            )}
          </li>
        ))}
      </ul>
      {!!table?.plots.length && (
        <Stage plots={table.plots} class="seating-stage" onLayout={() => {}}>
          {children}
        </Stage>
      )}
      {table?.maps.map(({ zone, box, opening }) => (
        <div key={zone} class="seating-map" style={placed(box)}>
          <MapView zone={zone} seat={you} opening={opening}>
            {children}
          </MapView>
          {onMap}
        </div>
      ))}
    </div>
  );
}
