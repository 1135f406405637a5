import { texts } from "texts:editor";
import { useMemo } from "preact/hooks";
import { Board, MapView, union, ZoneView } from "../board";
import { localise } from "../i18n/language";
import type { Design, DesignZone, Module } from "../protocol";
import { SeatBadge } from "../ui/SeatBadge";
import { ButtonStrip } from "./ButtonStrip";
import {
  boxOf,
  isHeap,
  type Part,
  placeOf,
  sharedZones,
  usualOf,
  withBox,
  withoutZone,
} from "./design";
import { Handle } from "./Handle";
import { CLOTH, resized } from "./placing";
import type { Editing } from "./props";
import type { Shown } from "./server";

const TABLE = "table";
const MARGIN = 14;
const HAND_WIDTH = 140;

/** The table as it starts: the shared zones in the middle, and each seat's own round them. */
export function Canvas(props: Editing & { shown?: Shown; chosen?: Part }) {
  const { draft, design, change, select, shown, chosen: part } = props;
  const chosen = part && "zone" in part && part.zone;
  const module = useMemo(() => shown && laidOut(shown.module, design), [shown, design]);
  const t = texts();
  if (!shown || !module) return <div class="editor-canvas" />;
  const shared = sharedZones(design);
  const own = [...placeOf(design), ...design.zones.filter(({ kind }) => kind === "hand")];
  const share = (zone: DesignZone) =>
    isHeap(zone)
      ? { class: "heap" }
      : { style: { flexGrow: zone.kind === "hand" ? HAND_WIDTH : boxOf(zone).width } };
  const rivals = Array.from({ length: usualOf(design) - 1 }, (_, at) => at + 1);
  const copy = (zone: DesignZone, seat: number) => (
    <ZoneView
      zones={[`${zone.id}-${seat}`]}
      fill={!(isHeap(zone) || zone.picture || zone.grid || zone.contents?.length)}
      bare
    />
  );
  return (
    <Board module={module} pieces={shown.pieces} nameOf={() => ""} duration={0}>
      <div class="editor-canvas">
        <ButtonStrip {...props} />
        {own.length > 0 && (
          <div class="editor-rivals" aria-hidden="true">
            {rivals.map((seat) => (
              <div key={seat} class="editor-shelf">
                <SeatBadge seat={seat} />
                {own.map((zone) => (
                  <div key={zone.id} {...share(zone)}>
                    {copy(zone, seat)}
                  </div>
                ))}
              </div>
            ))}
          </div>
        )}
        <div class="editor-middle">
          <MapView zone={TABLE}>
            {shared.map((zone) => (
              <Handle
                key={zone.id}
                name={localise(zone.name) || zone.id}
                box={boxOf(zone)}
                others={shared.filter((other) => other !== zone).map(boxOf)}
                chosen={zone.id === chosen}
                onChoose={() => select({ zone: zone.id })}
                onChange={(box, byKey) =>
                  draft.change(withBox(design, zone.id, box), byKey && zone.id)
                }
                onRemove={() => change(withoutZone(design, zone.id))}
              />
            ))}
          </MapView>
          {design.zones.length === 0 && <p>{t.emptyTable}</p>}
        </div>
        {own.length > 0 && (
          <fieldset class="editor-shelf">
            <legend class="soft">{t.eachPlace}</legend>
            {own.map((zone) => (
              <div key={zone.id} {...share(zone)}>
                {copy(zone, 0)}
                <button
                  type="button"
                  class="editor-handle"
                  aria-pressed={zone.id === chosen}
                  onClick={() => select({ zone: zone.id })}
                >
                  <bdi>{localise(zone.name) || zone.id}</bdi>
                </button>
              </div>
            ))}
          </fieldset>
        )}
      </div>
    </Board>
  );
}

/** Puts the zones where the design has them at this instant, on a cloth that stays still. */
function laidOut(module: Module, design: Design): Module {
  const boxes = new Map(sharedZones(design).map((zone) => [zone.id, boxOf(zone)]));
  const padded = [...boxes.values()].map((box) => resized(box, { x: MARGIN, y: MARGIN }));
  boxes.set(TABLE, union([{ x: 0, y: 0, ...CLOTH }, ...padded]));
  // The handles bear the names, where the totals would be.
  const zones = module.zones.map(({ name, total, ...zone }) => {
    const box = boxes.get(zone.id);
    if (zone.id === TABLE) return { ...zone, name, box };
    return box ? { ...zone, box } : { ...zone, parent: undefined };
  });
  return { ...module, zones };
}
