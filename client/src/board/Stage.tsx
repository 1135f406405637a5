import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { arrange, isDrawn } from "./arrange";
import { useScene } from "./controller";
import { Ground } from "./Ground";
import { keepTabStop, keyHit, onFocus, onKey } from "./keys";
import { zoneName } from "./names";
import { PieceView } from "./PieceView";
import type { Plot } from "./plan";
import { Pointers } from "./pointers";
import { elementOf, type Place, pointOf, RULER, type Surface } from "./surface";
import { Total } from "./Total";

interface Props {
  plots: Plot[];
  class: string;
  style?: Record<string, string>;
  /** Called once it is on the page, and whenever its frame or its contents change. */
  onLayout(surface: Surface): void;
  children?: ComponentChildren;
}

const PlotsContext = createContext<Plot[]>([]);

/** Draws some plots with their pieces, and listens to them. Its owner sets the scale. */
export function Stage({ plots, onLayout, children, ...look }: Props) {
  const { controller, zones } = useScene();
  const { module, nameOf, onTap, onMenu, drag } = controller.props;
  const sprites = useMemo(
    () => plots.flatMap((plot) => arrange(module, plot, zones.get(plot.zone.id) ?? [])),
    [plots, zones],
  );
  const { frame, world } = useSurface({ plots, sprites }, onLayout);
  const names = new Map(plots.map(({ zone }) => [zone.id, zoneName(zone, nameOf)]));
  const litZones = new Set([...(controller.props.litZones ?? []), ...controller.targets.value]);
  const lit = new Set(controller.props.lit);
  const marked = new Set(controller.props.marked);
  const carried = new Set(controller.props.carried);
  const selected = controller.props.selected && new Set(controller.props.selected);
  const furnished = new Set(sprites.flatMap(({ piece }) => (piece.locked ? [piece.zone] : [])));
  const [name] = names.values();

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms
    <div
      ref={frame}
      class={`stage ${look.class}`}
      style={look.style}
      // It reads its own taps, and shields them unless a double tap means something.
      data-repeats
      role="group"
      aria-label={name}
    >
      <div ref={world} class="world" style={{ width: `${RULER}px` }}>
        {plots.map((plot) => (
          <Ground
            key={plot.zone.id}
            module={module}
            plot={plot}
            nameOf={nameOf}
            empty={!zones.has(plot.zone.id)}
            amidScenery={furnished.has(plot.zone.parent ?? "")}
            lit={litZones.has(plot.zone.id)}
            focusable={!!onMenu || (!!onTap && !!controller.props.litZones?.includes(plot.zone.id))}
          />
        ))}
        {sprites.filter(isDrawn).map((sprite) => (
          <PieceView
            key={sprite.piece.id}
            {...sprite}
            module={module}
            zoneName={names.get(sprite.piece.zone) ?? ""}
            lit={lit.has(sprite.piece.id)}
            marked={marked.has(sprite.piece.id)}
            carried={carried.has(sprite.piece.id)}
            selected={selected?.has(sprite.piece.id)}
            interactive={!!(onTap || drag)}
          />
        ))}
        {plots.map(
          (plot) =>
            plot.zone.total && (
              <Total
                key={`total ${plot.zone.id}`}
                {...{ module, plot }}
                name={names.get(plot.zone.id) ?? ""}
                pieces={zones.get(plot.zone.id) ?? []}
              />
            ),
        )}
        <PlotsContext.Provider value={plots}>{children}</PlotsContext.Provider>
      </div>
    </div>
  );
}

/** An overlay centred on a point of a zone, or on its middle. Its pixels are table units. */
export function At(props: Place & { children: ComponentChildren }) {
  const at = useToWorld()(props);
  if (!at) return null;
  return (
    <div class="at" style={{ transform: `translate(${at.x}px, ${at.y}px) translate(-50%, -50%)` }}>
      {props.children}
    </div>
  );
}

/** Lines over a map, through points that `useToWorld` gives. */
export function Sketch(props: { class: string; children: ComponentChildren }) {
  return (
    <svg class={`sketch ${props.class}`} aria-hidden="true">
      {props.children}
    </svg>
  );
}

export function useToWorld() {
  const plots = useContext(PlotsContext);
  return (place: Place) => pointOf(plots, place);
}

function useSurface(drawn: Pick<Surface, "plots" | "sprites">, onLayout: Props["onLayout"]) {
  const { controller } = useScene();
  const frame = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const surface = useRef<Surface>(null);
  const layOut = useRef(onLayout);
  layOut.current = onLayout;
  const focused = world.current?.contains(document.activeElement) && document.activeElement;

  useLayoutEffect(() => {
    if (!frame.current || !world.current) return;
    const mounted = { frame: frame.current, world: world.current, ...drawn };
    surface.current = mounted;
    controller.surfaces.add(mounted);
    const resizing = new ResizeObserver(() => layOut.current(mounted));
    resizing.observe(mounted.frame);
    const stopPointers = new Pointers(controller, mounted).listen();
    mounted.frame.onkeydown = (event) => onKey(controller, mounted, event);
    mounted.frame.addEventListener("focusin", ({ target }) => {
      onFocus(controller, mounted, target as HTMLElement);
    });
    // A click with no pointer behind it comes from a key or a screen reader.
    mounted.frame.onclick = ({ detail, target, shiftKey }) => {
      const stop = detail === 0 && (target as Element).closest("button:is(.piece, .zone)");
      const hit = stop && keyHit(mounted, stop);
      if (hit) controller.props.onTap?.({ ...hit, adding: shiftKey });
    };
    return () => {
      controller.surfaces.delete(mounted);
      resizing.disconnect();
      stopPointers();
    };
  }, []);

  useLayoutEffect(() => {
    if (!surface.current) return;
    const replanned = surface.current.sprites !== drawn.sprites || !world.current?.style.transform;
    Object.assign(surface.current, drawn);
    if (replanned) onLayout(surface.current);
    controller.glider.schedule();
    keepTabStop(surface.current);
    if (focused instanceof HTMLElement) restoreFocus(surface.current, focused);
  });

  return { frame, world };
}

/** A piece that is raised, renamed or taken away must not drop the keyboard out of the view. */
function restoreFocus(surface: Surface, lost: HTMLElement) {
  if (document.activeElement !== document.body) return;
  const { world } = surface;
  const alike = [...world.querySelectorAll<HTMLElement>("button.piece")].filter(
    ({ dataset }) => dataset.in === lost.dataset.in,
  );
  const heir =
    elementOf(surface, lost.dataset.piece ?? "")?.closest("button") ??
    alike.find(({ style }) => style.left === lost.style.left && style.top === lost.style.top) ??
    alike.at(-1) ??
    world.querySelector<HTMLElement>('[tabindex="0"]');
  heir?.focus({ preventScroll: true });
}
