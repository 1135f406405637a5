import { texts } from "texts:board";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Box } from "../protocol";
import { IconButton } from "../ui/Button";
import { extentOf } from "./arrange";
import { Camera } from "./camera";
import { useScene } from "./controller";
import { contains, fromFarSide, openingOf, plan, union, zoneOf } from "./plan";
import { Stage } from "./Stage";
import type { Surface } from "./surface";

const ZOOM_STEP = 1.5;

interface Props {
  zone: string;
  /** Who is looking, in case the map is turned for them. */
  seat?: number | null;
  /** At first it shows only the part that has zones, not the empty cloth around them. */
  snug?: boolean;
  /** The part to show at first, whatever the module says. */
  opening?: Box;
  children?: ComponentChildren;
}

/** A whole map, to pan and zoom. It fills its parent. */
export function MapView({ zone, seat, snug, opening: given, children }: Props) {
  const { controller, portrait } = useScene();
  const { module } = controller.props;
  const turned = zoneOf(module, zone)?.turned_for?.includes(seat ?? -1);
  const plots = useMemo(() => {
    const planned = plan(module, [zone], portrait);
    return turned ? fromFarSide(planned) : planned;
  }, [module, zone, portrait, turned]);
  const camera = useRef<Camera>(null);
  /** Each map is found again as it was left. */
  const [cameras] = useState(() => new Map<string, Camera>());

  function onLayout(surface: Surface) {
    surface.camera ??= new Camera(surface.frame, surface.world, cameras.get(zone)?.bearing);
    cameras.set(zone, surface.camera);
    camera.current = surface.camera;
    const whole = union(surface.plots);
    const [map, ...nested] = surface.plots;
    const used = snug && nested.length && !map?.zone.pictures ? union(nested) : whole;
    const own = portrait && map && openingOf(module, map.zone);
    const opening = (!turned && (given ?? own)) || used;
    const strays = surface.sprites.filter((sprite) => !contains(opening, sprite));
    const home = union([opening, ...strays.map(extentOf)]);
    surface.camera.survey(union([whole, home]), home);
  }

  const { zoomIn, zoomOut, fit } = texts();
  const controls = [
    { key: "+", icon: "plus", label: zoomIn, act: () => camera.current?.zoom(ZOOM_STEP) },
    { key: "-", icon: "minus", label: zoomOut, act: () => camera.current?.zoom(1 / ZOOM_STEP) },
    { key: "0", icon: "fit", label: fit, act: () => camera.current?.fit() },
  ] as const;

  function onKeyDown(event: KeyboardEvent) {
    if (!event.ctrlKey && !event.metaKey) controls.find(({ key }) => key === event.key)?.act();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons inside
    <div class="map" onKeyDown={onKeyDown}>
      <Stage key={zone} plots={plots} class="map-view" onLayout={onLayout}>
        {children}
      </Stage>
      <div class="map-controls">
        {controls.map(({ label, icon, act }) => (
          <IconButton icon={icon} label={label} onClick={act} />
        ))}
      </div>
    </div>
  );
}
