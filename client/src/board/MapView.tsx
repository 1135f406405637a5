import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { extentOf } from "./arrange";
import { Camera } from "./camera";
import { useScene } from "./hub";
import { plan, union } from "./plan";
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
    const bounds = () => union([...surface.plots, ...surface.sprites.map(extentOf)]);
    surface.camera ??= new Camera(surface.frame, surface.world, bounds);
    camera.current = surface.camera;
    surface.camera.refresh();
  }

  const { zoomIn, zoomOut, fit } = texts();
  const controls = [
    {
      key: "+",
      label: zoomIn,
      icon: "M5 12h14M12 5v14",
      act: () => camera.current?.zoom(ZOOM_STEP),
    },
    { key: "-", label: zoomOut, icon: "M5 12h14", act: () => camera.current?.zoom(1 / ZOOM_STEP) },
    {
      key: "0",
      label: fit,
      icon: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
      act: () => camera.current?.fit(),
    },
  ];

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
          <button type="button" aria-label={label} title={label} onClick={act}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
    </div>
  );
}
