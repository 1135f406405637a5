import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../browser/media";
import { Art } from "./Art";
import { useGame } from "./game";
import { type Journey, journeyOf } from "./tempo";

/** Trains that share a card wait below it, in this much room, measured in a train's heights. */
const SIDINGS = 1.8;
const SIDING_STEP = 0.8;
const MOST_IN_FILE = 4;

/** A train's box is one card wide. */
const translation = (place: number, drop = 0) => `${(place - 1) * 100}% ${drop * 100}%`;

export function Trains() {
  const [{ players }, { playback, you }] = useGame();
  const motion = playback.pacer.motion.value;
  const journey = motion && journeyOf(motion.events);
  // The latest to arrive at a card stands on its rails.
  const arrivals = useRef<number[]>([]);
  if (journey) arrivals.current = [journey.seat, ...arrivals.current];
  arrivals.current = [...new Set([...arrivals.current, ...players.keys()])];
  const placeOf = (seat: number) =>
    seat === journey?.seat ? journey.legs.at(-1)?.place : players[seat]?.at;
  const running = arrivals.current.filter((seat) => !players[seat]?.out);

  return (
    <div class="bt-trains" aria-hidden="true">
      {running.toSorted().map((seat) => {
        const company = running.filter((other) => placeOf(other) === placeOf(seat));
        return (
          <Train
            key={seat}
            seat={seat}
            yours={seat === you}
            place={placeOf(seat) ?? 0}
            rank={company.indexOf(seat)}
            crowd={company.length}
            journey={seat === journey?.seat ? journey : null}
            duration={motion?.duration ?? 0}
          />
        );
      })}
    </div>
  );
}

interface TrainProps {
  seat: number;
  yours: boolean;
  place: number;
  /** Its position among the `crowd` of trains on its card. */
  rank: number;
  crowd: number;
  journey: Journey | null;
  duration: number;
}

function Train({ seat, yours, place, rank, crowd, journey, duration }: TrainProps) {
  const element = useRef<HTMLDivElement>(null);
  const files = crowd > MOST_IN_FILE ? 2 : 1;
  const step = Math.min(SIDING_STEP, SIDINGS / Math.max(1, Math.ceil(crowd / files) - 1));
  const aside = files === 1 ? 0 : (rank % 2) / 2 - 0.25;
  const translate = translation(place + aside, Math.floor(rank / files) * step);
  const before = useRef(translate);

  useLayoutEffect(() => {
    if (!journey || reducedMotion.peek()) return;
    const frames = [{ translate: before.current }, ...keyframes(journey)];
    const animation = element.current?.animate(frames, duration);
    return () => animation?.cancel();
  }, [!journey, place, duration]);
  useLayoutEffect(() => {
    before.current = translate;
  });

  return (
    <div
      ref={element}
      class="bt-engine"
      data-seat={seat}
      data-place={place}
      data-moving={!!journey}
      data-yours={yours}
      data-small={files > 1 && !journey}
      style={{ translate, zIndex: journey ? crowd + MOST_IN_FILE * 2 : rank }}
    >
      <Art face={`train-${seat}`} />
    </div>
  );
}

function keyframes({ start, legs, time: whole }: Journey): Keyframe[] {
  let [elapsed, from] = [0, start];
  return legs.flatMap(({ place, time, by }) => {
    const at = (part: number) => Math.min(1, (elapsed + time * part) / whole);
    const arrive = { translate: translation(place), offset: at(1) };
    // A little hop from card to card lets the eye count them, and a clock throws the train high.
    const height = { wait: 0, rail: -0.12, clock: -1.6 }[by];
    const midway = { translate: translation((from + place) / 2, height), offset: at(0.5) };
    [elapsed, from] = [elapsed + time, place];
    return by === "wait" ? [arrive] : [midway, arrive];
  });
}
