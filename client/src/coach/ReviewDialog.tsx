import { texts } from "texts:coach";
import { useState } from "preact/hooks";
import { useExits } from "../playback/exits";
import { Plot } from "../playback/Plot";
import { useTable } from "../playback/table";
import type { Account, Mistake, Review } from "../protocol";
import type { Session } from "../session/session";
import { useRequest } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SeatBadge } from "../ui/SeatBadge";
import { Choices, examined } from "./Decision";
import { Pending } from "./Pending";
import { percent } from "./percent";
import "./coach.css";

const LETTERS = "ABC";
/** Whose game each table's review shows, which lasts through a visit to the replay. */
const lastShown = new WeakMap<Session, number>();

/** A finished game: how the chances went, and one seat's luck, skill and costliest decisions. */
export function ReviewDialog({ title, onClose }: { title: string; onClose(): void }) {
  const { session } = useTable();
  const { value: review, failure } = useRequest(() => session.get<Review>("review"), [session]);
  return (
    <Dialog title={title} class="coach-review" wide onClose={onClose}>
      {review ? <Report review={review} /> : <Pending text={texts().reviewing} failure={failure} />}
    </Dialog>
  );
}

function Report({ review }: { review: Review }) {
  const { session, view, you, nameOf } = useTable();
  const [seat, setSeat] = useState(lastShown.get(session) ?? you ?? view.winners[0] ?? 0);
  lastShown.set(session, seat);
  const account = review.seats[seat];
  const words = texts();
  if (!account) return null;
  const { points } = review;
  return (
    <div class="coach-report">
      <fieldset class="coach-seats" aria-label={words.whose}>
        {review.seats.map((_, each) => (
          <Button
            key={each}
            kind="quiet"
            aria-pressed={each === seat}
            onClick={() => setSeat(each)}
          >
            <SeatBadge seat={each} name={nameOf(each)} />
          </Button>
        ))}
      </fieldset>
      <div class="stack">
        <Plot
          history={points.map(({ chances }) => chances.map((chance) => 100 * chance))}
          times={points.map(({ move }) => move)}
          caption={review.calibrated ? words.chances : words.roughChances}
          format={(value) => percent(value / 100, 0)}
          stressed={[seat]}
          marks={account.mistakes.map(({ move }, n) => ({ time: move, seat, label: LETTERS[n] }))}
        />
        <Balance account={account} />
        {!review.complete && <p class="soft">{words.partial}</p>}
      </div>
      <section class="stack">
        <h3>{words.costliest}</h3>
        {account.mistakes.length === 0 && (
          <p>{account.decisions ? words.noMistakes : words.noDecisions}</p>
        )}
        {account.mistakes.map((mistake, n) => (
          <Slip
            key={mistake.move}
            mistake={{ ...mistake, seat }}
            letter={LETTERS[n]}
            unit={review.unit}
          />
        ))}
      </section>
    </div>
  );
}

/** From the chance at the start to the result, in three parts that add up. */
function Balance({
  account: { start, cost, gifts, luck, agreed, decisions },
}: {
  account: Account;
}) {
  const words = texts();
  const agreement = decisions ? words.agreed({ agreed, all: decisions }) : "";
  if (gifts === null || luck === null) {
    const points = Math.round(cost);
    return (
      <p>
        {agreement} {points > 0 && words.scoreCost({ cost: words.points({ count: points }) })}
      </p>
    );
  }
  const parts = [
    [words.own, -cost],
    [words.gifts, gifts],
    [words.luck, luck],
  ] as const;
  const largest = Math.max(0.25, ...parts.map(([, change]) => Math.abs(change)));
  const total = (name: string, share: number) => (
    <tr class="total">
      <th colSpan={2} scope="row">
        {name}
      </th>
      <td>{percent(Math.abs(share), 0)}</td>
    </tr>
  );
  return (
    <section class="stack">
      <h3>{words.account}</h3>
      <table class="coach-balance">
        <tbody>
          {total(words.start, start)}
          {parts.map(([name, change]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td class="coach-bar" style={{ "--size": Math.abs(change) / largest }}>
                <span data-loss={change < 0} />
              </td>
              <td>{percent(change, 0, true)}</td>
            </tr>
          ))}
          {total(words.result, start - cost + gifts + luck)}
        </tbody>
      </table>
      <p class="soft">
        {words.summed} {agreement}
      </p>
    </section>
  );
}

function Slip(props: {
  mistake: Mistake & { seat: number };
  letter?: string;
  unit: Review["unit"];
}) {
  const { mistake } = props;
  const { seq, cost } = mistake;
  const table = useTable();
  const exits = useExits();
  const watch = () => {
    examined.set(table.session, mistake);
    exits?.replay(seq);
  };
  const words = texts();
  const inPoints = `−${words.points({ count: Math.round(10 * cost) / 10 })}`;
  return (
    <article class="coach-slip">
      <header>
        <span class="coach-letter">{props.letter}</span>
        <b>{props.unit === "chance" ? percent(-cost, 1, true) : inPoints}</b>
        {exits && (
          <Button kind="quiet" icon="play" onClick={watch}>
            {words.watch}
          </Button>
        )}
      </header>
      <Choices mistake={mistake} reader={table} />
    </article>
  );
}
