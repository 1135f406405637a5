import { texts } from "texts:recap";
import { useEffect, useState } from "preact/hooks";
import {
  bodyOf,
  isArea,
  type Point,
  Sketch,
  sizeOf,
  useScene,
  useToWorld,
  zoneOf,
} from "../../board";
import { useDigest } from "../../play/Digest";
import type { Missed } from "../../playback/playback";
import { useTable } from "../../playback/table";
import type { Module, Piece } from "../../protocol";
import { complain } from "../../session/api";
import { IconButton } from "../../ui/Button";
import type { TableStore } from "../store";
import { type Step, stepsSince } from "./steps";
import "./recap.css";

const MOST_TRAILS = 200;

/** What was missed, with the trails of all its moves, or one entry of it as the table then lay. */
export function Recap({ store, missed }: { store: TableStore; missed: Missed }) {
  const { playback, say } = useTable();
  const { controller } = useScene();
  const digest = useDigest();
  const [steps, setSteps] = useState<Step[]>([]);
  /** Past the last step lies the present. */
  const [index, setIndex] = useState(0);
  const step = steps[index];
  const close = () => {
    playback.missed.value = null;
  };

  useEffect(() => {
    let wanted = true;
    stepsSince(store.session, missed.since).then((found) => {
      if (!wanted) return;
      setSteps(found);
      setIndex(found.length);
    }, complain);
    const stop = store.session.pending.subscribe(({ length }) => length && close());
    return () => {
      wanted = false;
      stop();
    };
  }, [missed]);

  useEffect(() => {
    const moves = step?.moves ?? steps.flatMap((each) => each.moves).slice(-MOST_TRAILS);
    store.past.value = step?.pieces ?? null;
    store.trails.value = moves;
    const pieces = step?.moves.flatMap(({ was, now }) => (was ? [was, now] : [now])) ?? [];
    const maps = pieces.map(({ zone }) => store.maps.find(({ id }) => id === mapOf(store, zone)));
    if (!maps.some((map) => map?.id === store.map.peek()))
      store.showMap(maps.findLast(Boolean)?.id);
    const spots = pieces.map((piece) => spotOf(store.module, piece));
    const width = Math.max(...pieces.map((piece) => sizeOf(bodyOf(store.module, piece)).width));
    const frame = requestAnimationFrame(() => controller.approach(spots, width));
    return () => {
      cancelAnimationFrame(frame);
      store.past.value = null;
      store.trails.value = [];
    };
  }, [steps, step]);

  const words = texts();
  if (!digest && steps.length === 0 && missed.reason !== "asked") return null;
  const title = digest?.title ?? words.title;
  const lines = step?.events.map(say) ?? digest?.lines ?? [steps.length ? words.how : words.none];
  const go = (by: number) => setIndex((index + by + steps.length + 1) % (steps.length + 1));
  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "ArrowLeft" || key === "ArrowRight") go(key === "ArrowLeft" ? -1 : 1);
    else if (key === "Escape") close();
  }
  return (
    <section class="recap paper" aria-label={title} onKeyDown={onKeyDown}>
      <h2>{step ? words.place({ number: index + 1, count: steps.length }) : title}</h2>
      <div class="recap-buttons">
        {steps.length > 0 && (
          <>
            <IconButton icon="back" label={words.earlier} data-repeats onClick={() => go(-1)} />
            <IconButton icon="next" label={words.later} data-repeats onClick={() => go(1)} />
          </>
        )}
        <IconButton icon="close" label={words.close} onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="recap-lines" tabIndex={0} aria-live="polite">
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
    </section>
  );
}

/** An arrow for each move on this map, and a ring where a piece came from elsewhere. */
export function Trails({ store }: { store: TableStore }) {
  const toWorld = useToWorld();
  const at = (piece?: Piece) => piece && toWorld(spotOf(store.module, piece));
  const trails = store.trails.value.flatMap(({ was, now }) => {
    const [from, to] = [at(was), at(now)];
    const isShuffled = !from && spotOf(store.module, now).x === undefined;
    return to && !isShuffled ? [{ from, to }] : [];
  });
  return (
    <Sketch class="recap-trails">
      {trails.map(({ from, to }) => (from ? <Arrow from={from} to={to} /> : <Ring at={to} />))}
    </Sketch>
  );
}

function Arrow({ from, to }: { from: Point; to: Point }) {
  const line = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class="recap-arrow">
      <path class="recap-casing" d={line} />
      <path class="recap-line" d={line} />
      <g transform={`translate(${to.x} ${to.y}) rotate(${angle})`}>
        <path class="recap-head" d="M1 0L-11 6V-6z" />
      </g>
    </g>
  );
}

function Ring({ at }: { at: Point }) {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <circle class="recap-head" r="5" />
    </g>
  );
}

/** Outside an area, a piece is in the middle of its zone. */
function spotOf(module: Module, { zone, x = 0, y = 0 }: Piece) {
  const home = zoneOf(module, zone);
  return home && isArea(home) ? { zone, x, y } : { zone };
}

function mapOf(store: TableStore, id: string): string {
  const parent = zoneOf(store.module, id)?.parent;
  return parent ? mapOf(store, parent) : id;
}
