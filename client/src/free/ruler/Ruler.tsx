import { texts } from "texts:ruler";
import { useEffect } from "preact/hooks";
import { type Point, Sketch, useScene, useToWorld, zoneOf } from "../../board";
import { listOf } from "../../i18n/language";
import { IconButton } from "../../ui/Button";
import { Checkbox } from "../../ui/fields";
import { apart, gridAt } from "../snap";
import type { TableStore } from "../store";
import { cornersOf, crossed, gridUnder, placeName, range } from "./measure";
import { endsOf } from "./thread";
import "./ruler.css";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const STRIDES_ACROSS = 50;

/** The thread on a map, with the cells that it crosses. */
export function RulerLine({ store }: { store: TableStore }) {
  const toWorld = useToWorld();
  const ends = endsOf(store);
  if (!ends || !toWorld({ zone: ends.zone.id })) return null;
  const { zone, from, to } = ends;
  const grid = gridUnder(zone, from, to);
  const path = (points: Point[]) =>
    `M${points.map((point) => toWorld({ ...point, zone: zone.id })).map((at) => `${at?.x} ${at?.y}`)}`;
  const cells = grid
    ? crossed(grid, from, to).map((cell) => `${path(cornersOf(grid, cell))}z`)
    : [];
  const dots = `${path([from])}h0${path([to])}h0`;
  return (
    <Sketch class="ruler">
      <path class="ruler-cells" d={cells.join("")} />
      <path class="ruler-casing" d={path([from, to])} />
      <path class="ruler-ends" d={dots} />
      <path class="ruler-thread" d={path([from, to])} />
    </Sketch>
  );
}

/** What the thread measures, in words. */
export function RulerBar({ store }: { store: TableStore }) {
  const { thread } = store;
  const words = texts();
  useKeys(store);
  const ends = endsOf(store);
  const hasCells = store.module.zones.some(({ grids }) => grids?.some(({ dx }) => dx));
  const [reading, detail] = ends && thread.value?.to ? readingOf(ends) : [words.title];
  return (
    <section class="ruler-bar paper" aria-label={words.title}>
      <p role="status">
        <b>{reading}</b> {detail ?? (ends ? words.chooseEnd : words.chooseStart)}
      </p>
      {hasCells && (
        <Checkbox
          label={words.snap}
          value={!thread.value?.loose}
          onChange={(snaps) => {
            thread.value = { ...thread.value, loose: !snaps };
          }}
        />
      )}
      <IconButton icon="close" label={words.close} onClick={() => (thread.value = null)} />
    </section>
  );
}

function readingOf({ zone, from, to }: NonNullable<ReturnType<typeof endsOf>>): string[] {
  const words = texts();
  const grid = gridUnder(zone, from, to);
  const [start, end] = [placeName(zone, from), placeName(zone, to)];
  const between = grid ? crossed(grid, from, to).map((cell) => placeName(zone, cell)) : [];
  const cells = [...new Set(between)].filter((name) => name && name !== start && name !== end);
  const sentences = [
    start && end && words.places({ start, end }),
    cells.length > 0 && words.through({ cells: listOf(cells) }),
  ];
  return [
    grid
      ? words.range({ number: range(grid, from, to) })
      : words.distance({ number: Math.round(apart(from, to)) }),
    sentences.filter(Boolean).join(" "),
  ];
}

/** Arrows carry the end, and Enter starts again from there. They come before the board's keys. */
function useKeys(store: TableStore) {
  const { controller } = useScene();
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const target = event.target as Element;
      const { thread, module, map } = store;
      if (target.closest("textarea, select, dialog, input:not([type=checkbox]), .reader")) return;
      const home = zoneOf(module, map.value ?? "");
      const middle = { x: (home?.box?.width ?? 0) / 2, y: (home?.box?.height ?? 0) / 2 };
      const { from = { zone: home?.id ?? "", ...middle }, to = from, loose } = thread.value ?? {};
      const [arrow, zone] = [ARROWS[event.key], zoneOf(module, from.zone)];
      if (arrow && zone) {
        const { width = 1000, height = 1000 } = zone.box ?? {};
        const { dx = width / STRIDES_ACROSS, dy = dx } = gridAt(zone, to) ?? {};
        const turned = home?.turned_for?.includes(store.view.you ?? -1);
        const stride = (event.shiftKey ? 0.1 : 1) * (turned ? -1 : 1);
        const x = Math.min(Math.max(to.x + arrow.x * dx * stride, 0), width);
        const y = Math.min(Math.max(to.y + arrow.y * dy * stride, 0), height);
        thread.value = { loose, from, to: { x, y } };
        controller.reveal([{ zone: zone.id, x, y }]);
      } else if (event.key === "Enter" && !target.closest(".button")) {
        thread.value = { loose, from: { ...from, x: to.x, y: to.y } };
      } else if (event.key === "Escape") thread.value = null;
      else return;
      event.preventDefault();
      event.stopPropagation();
    }
    document.addEventListener("keydown", onKey, true);
    return () => document.removeEventListener("keydown", onKey, true);
  }, [store]);
}
