import { lookUp } from "../../i18n/messages";
import { seatClass } from "../../ui/SeatBadge";
import { useTable } from "../table";
import { texts } from "../texts";

const [WIDTH, HEIGHT] = [340, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [24, 316, 10, 150];
const BADGE = 16;

/** Each seat's score, round by round. Every line ends in its seat's number. */
export function Plot({ history }: { history: number[][] }) {
  const { module, view, nameOf } = useTable();
  const least = history.reduce((low, scores) => Math.min(low, ...scores), 0);
  const most = history.reduce((high, scores) => Math.max(high, ...scores), least + 1);
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / (history.length - 1);
  const y = (score: number) => BOTTOM - ((BOTTOM - TOP) * (score - least)) / (most - least);
  const final = history.at(-1) ?? [];
  const labels = spreadOut(final.map(y));
  const won = (seat: number) => Number(view.winners.includes(seat));
  const winnersLast = final.map((_, seat) => seat).sort((a, b) => won(a) - won(b));
  const caption = lookUp(module, "scores") ?? texts().scores;
  const summary = final.map((score, seat) => `${nameOf(seat)}: ${score}`).join(", ");

  return (
    <figure class="play-plot">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${caption}. ${summary}`}>
        {ticks(least, most).map((score) => (
          <g class="axis" transform={`translate(0 ${y(score)})`}>
            <path d={`M${LEFT} 0H${RIGHT}`} />
            <text x={LEFT / 2 - 2}>{score}</text>
          </g>
        ))}
        {ticks(0, history.length - 1).map((round) => (
          <text class="axis" x={x(round)} y={HEIGHT - 8}>
            {round}
          </text>
        ))}
        {winnersLast.map((seat) => {
          const points = history.map((scores, round) => `${x(round)},${y(scores[seat] ?? 0)}`);
          return (
            <g class={`${seatClass(seat)} ${won(seat) ? "won" : ""}`}>
              <polyline class="casing" points={points.join(" ")} />
              <polyline points={points.join(" ")} />
              <g transform={`translate(${RIGHT + BADGE / 2 + 4} ${labels[seat]})`}>
                <circle r={BADGE / 2} />
                <text>{seat + 1}</text>
              </g>
            </g>
          );
        })}
      </svg>
      <figcaption class="soft">{caption}</figcaption>
    </figure>
  );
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
