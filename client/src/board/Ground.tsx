import { localise } from "../i18n/language";
import type { Grid, Module, Picture } from "../protocol";
import { seatClass } from "../ui/SeatBadge";
import { Drawing, inkOn } from "./Face";
import { type NameOf, zoneName } from "./names";
import { isArea, type Plot, type Size, zoneOf } from "./plan";

interface Props {
  module: Module;
  plot: Plot;
  nameOf: NameOf;
  empty: boolean;
  /** Locked pieces lie on its parent. */
  amidScenery: boolean;
  lit: boolean;
  focusable: boolean;
}

/** A zone without its pieces: cloth, pictures, grid and name. */
export function Ground({ module, plot, nameOf, empty, amidScenery, lit, focusable }: Props) {
  const { zone, x, y, width, height, stretch } = plot;
  const own = { x: 0, y: 0, width: width / stretch.x, height: height / stretch.y };
  const kind = isArea(zone) && !zone.parent ? "map" : (zone.kind ?? "area");
  const Tag = focusable ? "button" : "div";
  const parent = zoneOf(module, zone.parent ?? "");
  const owner = parent && parent.owner !== zone.owner ? zone.owner : undefined;
  const roomy = isArea(zone) && width > 2 * height;
  // A printed board has its own captions, and so has one that is made of scenery.
  const bare = empty && !parent?.pictures?.some(({ image }) => image || amidScenery);
  const isLeaf = !module.zones.some((other) => other.parent === zone.id);
  const named = plot.caption
    ? !parent && (empty || zone.kind === "row")
    : parent && bare && isLeaf && !plot.bare;
  const classes = [
    `zone zone-${kind}`,
    lit && "lit",
    zone.pictures?.length && "pictured",
    plot.bare && "unmarked",
    plot.caption && "captioned",
    parent && !bare && parent.pictures && "printed",
  ];
  // The place of a pile of tiles has room for its name only along its length.
  const isSlim = empty && kind === "pile" && height > 1.7 * width;
  const [along, across] = isSlim ? [height, width] : [width, height];
  const cloth = zone.colour ?? parent?.colour;
  const picture = focusable && ({ role: "img", "aria-label": zoneName(zone, nameOf) } as const);
  return (
    <Tag
      class={classes.filter(Boolean).join(" ")}
      style={{ ...pixels(x, y, width, height), backgroundColor: zone.colour }}
      data-zone={zone.id}
      {...(focusable && { type: "button", tabIndex: -1 })}
    >
      <span class="zone-art" style={{ rotate: plot.turned ? "180deg" : undefined }} {...picture}>
        {zone.pictures?.map((each) => (
          <Drawing module={module} picture={plot.turned ? readable(each) : each} frame={own} />
        ))}
        {zone.grids?.map(
          (grid) => grid.drawn && grid.kind !== "irregular" && <Lines grid={grid} zone={own} />,
        )}
      </span>
      {named && (
        <span
          class={empty ? "zone-name" : "zone-name above"}
          aria-hidden
          data-name={localise(zone.name)}
          style={{
            "--room": `${Math.min(along / 5, across / 2)}px`,
            writingMode: isSlim ? "vertical-rl" : undefined,
            color: cloth && `${inkOn(cloth)}a`,
          }}
        />
      )}
      {owner !== undefined && (
        <span
          class={`zone-owner ${seatClass(owner)}`}
          aria-hidden={focusable}
          data-name={roomy ? `${owner + 1} · ${nameOf(owner)}` : owner + 1}
        />
      )}
    </Tag>
  );
}

/** Words on a board that is seen from its far side are turned back. */
function readable(picture: Picture): Picture {
  return picture.image ? picture : { ...picture, rotation: (picture.rotation ?? 0) + 180 };
}

export function pixels(x: number, y: number, width: number, height: number) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** A grid is one repeating tile, however many cells it has. */
function Lines({ grid, zone }: { grid: Grid; zone: Size }) {
  const { kind, dx = 1, dy = 1, x = 0, y = 0 } = grid;
  const id = `grid-${[kind, dx, dy, x, y].join("_")}`;
  const [across, along] = kind === "hex-rows" ? [dy, dx] : [dx, dy];
  const square = kind === "square";
  const turn = kind === "hex-rows" ? "matrix(0 1 1 0 0 0)" : "";
  return (
    <svg class="zone-grid" viewBox={`0 0 ${zone.width} ${zone.height}`} aria-hidden="true">
      <pattern
        id={id}
        width={square ? across : 2 * across}
        height={along}
        patternUnits="userSpaceOnUse"
        patternTransform={`translate(${x} ${y}) ${turn}`}
      >
        <path
          d={square ? `M${dx / 2} 0v${dy}M0 ${dy / 2}h${dx}` : hexTile(across, along)}
          stroke-width={along / 50}
        />
      </pattern>
      {grid.outline ? (
        <polygon points={grid.outline.join(" ")} fill={`url(#${id})`} />
      ) : (
        <rect {...(grid.box ?? zone)} fill={`url(#${id})`} />
      )}
    </svg>
  );
}

/** The edges within two columns of flat-topped hexagons, the first centred on the corner. */
function hexTile(dx: number, dy: number): string {
  const [third, half] = [dx / 3, dy / 2];
  const side = (edge: number, tip: number) => `M${tip} 0L${edge} ${half}L${tip} ${dy}`;
  const flats = `M0 ${half}h${third}M${5 * third} ${half}h${third}`;
  const lids = `M${2 * third} 0h${2 * third}M${2 * third} ${dy}h${2 * third}`;
  return side(third, 2 * third) + side(5 * third, 4 * third) + flats + lids;
}
