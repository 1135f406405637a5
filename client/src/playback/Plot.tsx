import { seatClass } from "../ui/SeatBadge";
import { useTable } from "./table";

const [WIDTH, HEIGHT] = [340, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 314, 10, 150];
const BADGE = 18;

interface Props {
  /** A value for each seat, at each time. */
  history: number[][];
  caption: string;
  /** The seats whose lines stand out. */
  stressed: number[];
  /** By default the history is of rounds, and these are numbered along the foot. */
  times?: number[];
  format?(value: number): string;
  marks?: { time: number; seat: number; label?: string }[];
}

/** A line for each seat, which ends in its seat's number. */
export function Plot({ history, caption, stressed, times, format = String, marks = [] }: Props) {
  const { nameOf } = useTable();
  const least = history.reduce((low, values) => Math.min(low, ...values), 0);
  const most = history.reduce((high, values) => Math.max(high, ...values), least + 1);
  const timeAt = (index: number) => times?.[index] ?? index;
  const x = (time: number) => LEFT + ((RIGHT - LEFT) * time) / (timeAt(history.length - 1) || 1);
  const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * (value - least)) / (most - least);
  const final = history.at(-1) ?? [];
  const labels = spreadOut(final.map(y));
  const stress = (seat: number) => Number(stressed.includes(seat));
  const stressedLast = final.map((_, seat) => seat).sort((a, b) => stress(a) - stress(b));
  const summary = final.map((value, seat) => `${nameOf(seat)}: ${format(value)}`).join(", ");

  return (
    <figure class="play-plot">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${caption}. ${summary}`}>
        {ticks(least, most).map((value) => (
          <g class="axis" transform={`translate(0 ${y(value)})`}>
            <path d={`M${LEFT} 0H${RIGHT}`} />
            <text x={LEFT / 2 - 1}>{format(value)}</text>
          </g>
        ))}
        {!times &&
          ticks(1, history.length).map((round) => (
            <text class="axis" x={x(round - 1)} y={HEIGHT - 8}>
              {round}
            </text>
          ))}
        {stressedLast.map((seat) => {
          const points = history.map((values, n) => `${x(timeAt(n))},${y(values[seat] ?? 0)}`);
          return (
            <g key={seat} class={`${seatClass(seat)} ${stress(seat) ? "stressed" : ""}`}>
              <polyline class="casing" points={points.join(" ")} />
              <polyline points={points.join(" ")} />
              <g transform={`translate(${RIGHT + BADGE / 2 + 4} ${labels[seat]})`}>
                <circle r={BADGE / 2} />
                <text>{seat + 1}</text>
              </g>
            </g>
          );
        })}
        {inARow(marks.map((mark) => ({ ...mark, at: x(mark.time) }))).map((mark) => {
          const value = history[times?.indexOf(mark.time) ?? mark.time]?.[mark.seat] ?? 0;
          const foot = HEIGHT - BADGE;
          return (
            <g class="mark">
              <path d={`M${x(mark.time)} ${y(value)}V${BOTTOM}L${mark.at} ${foot}`} />
              <circle cx={x(mark.time)} cy={y(value)} r={3} />
              <rect x={mark.at - 8} y={foot} width={16} height={16} rx={3} />
              <text x={mark.at} y={foot + 8}>
                {mark.label}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption class="soft">{caption}</figcaption>
    </figure>
  );
}

/** Moves marks to the right until none covers another. */
function inARow<Mark extends { at: number }>(marks: Mark[]): Mark[] {
  let free = 0;
  return marks
    .toSorted((a, b) => a.at - b.at)
    .map((mark, rank) => {
      const at = Math.min(Math.max(mark.at, free), WIDTH - BADGE * (marks.length - rank));
      free = at + BADGE;
      return { ...mark, at };
    });
}

/** A few round numbers in a range. */
function ticks(least: number, most: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10((most - least) / 5)));
  const step = unit * ([1, 2, 5].find((each) => (most - least) / (unit * each) <= 5) ?? 10);
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, n) => (first + n) * step);
}

/** Moves badges apart until none covers another. */
function spreadOut(wanted: number[]): number[] {
  const order = wanted.map((y, seat) => ({ y, seat })).sort((a, b) => a.y - b.y);
  const placed = [...wanted];
  let ceiling = Number.NEGATIVE_INFINITY;
  order.forEach(({ y, seat }, rank) => {
    const lowest = BOTTOM - BADGE * (order.length - 1 - rank);
    ceiling = Math.min(lowest, Math.max(y, ceiling + BADGE));
    placed[seat] = ceiling;
  });
  return placed;
}
