import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { extentOf } from "./arrange";
import { Camera } from "./camera";
import { useScene } from "./hub";
import { contains, openingOf, plan, union } from "./plan";
import { Stage } from "./Stage";
import type { Surface } from "./surface";
import { texts } from "./texts";

const ZOOM_STEP = 1.5;

/** A whole map, to pan and zoom. It fills its parent. */
export function MapView({ zone, children }: { zone: string; children?: ComponentChildren }) {
  const { hub, portrait } = useScene();
  const { module } = hub.props;
  const plots = useMemo(() => plan(module, [zone], portrait), [module, zone, portrait]);
  const camera = useRef<Camera>(null);

  function onLayout(surface: Surface) {
    surface.camera ??= new Camera(surface.frame, surface.world);
    camera.current = surface.camera;
    const whole = union(surface.plots);
    const [map] = surface.plots;
    const opening = (portrait && map && openingOf(module, map.zone)) || whole;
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
