import { texts } from "texts:ledger";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "../../playback/table";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { type Book, isScorecard, type Sheet } from "./book";
import { useKeptDeals } from "./kept";

/** How any ledger stands: its sheet or, without one, the seats and their `scores`. */
export function ScoreSheet() {
  const { view } = useTable<Book>();
  const { sheet, scores } = view.game ?? {};
  const bare: Sheet = {
    teams: view.room.seats.map((_, seat) => [seat]),
    totals: Array.isArray(scores) ? scores : [],
    rows: [],
    dealer: null,
    target: null,
    lowest_wins: false,
    reminder: null,
  };
  return <Paper sheet={sheet?.teams ? sheet : bare} />;
}

function Paper({ sheet: { teams, totals, rows, dealer, target, lowest_wins } }: { sheet: Sheet }) {
  const { session, view, you, say, nameOf } = useTable();
  const element = useRef<HTMLDivElement>(null);
  const kept = useKeptDeals();
  const unscored = session.online.value ? 0 : Math.max(kept, 0);
  useLayoutEffect(() => {
    const paper = element.current;
    if (!paper) return;
    const showLast = () => paper.scrollTo({ top: paper.scrollHeight });
    const observer = new ResizeObserver(showLast);
    observer.observe(paper);
    return () => observer.disconnect();
  }, [rows.length, unscored]);
  const t = texts();
  const card = isScorecard(view.game) ? view.game : null;
  const best = lowest_wins ? Math.min(...totals) : Math.max(...totals);
  // Bare scores do not say whether high or low is good.
  const leads = (total: number) =>
    rows.length > 0 && total === best && totals.some((other) => other !== best);
  const line = (title: string | number, points: number[]) => (
    <tr>
      <th scope="row">{title}</th>
      {points.map((each) => (
        <td data-nil={each === 0}>{each}</td>
      ))}
    </tr>
  );
  const remark = (text: string) => (
    <td colSpan={teams.length} class="real-remark">
      {text}
    </td>
  );
  return (
    <div class="real-scores">
      {target !== null && (
        <p class="soft">
          <Icon name="flag" /> {t[lowest_wins ? "lowestWins" : "highestWins"]({ target })}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div ref={element} class="paper" tabIndex={0}>
        <table aria-label={t.sheet}>
          <thead>
            <tr>
              <th scope="col">{t.deal}</th>
              {teams.map((seats) => (
                <th scope="col" data-own={you !== null && seats.includes(you)}>
                  {seats.map((seat) => (
                    <span key={seat} data-dealer={seat === dealer}>
                      <SeatBadge seat={seat} name={nameOf(seat)} />
                    </span>
                  ))}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {card?.carried.some(Boolean) && line(t.carried, card.carried)}
            {rows.map(({ points, note }, index) => (
              <Fragment key={index}>
                {line(index + 1, points)}
                {note && (
                  <tr class="real-note">
                    <td />
                    {remark(say(note))}
                  </tr>
                )}
              </Fragment>
            ))}
            {Array.from({ length: unscored }, (_, index) => (
              <tr>
                <th scope="row">{rows.length + index + 1}</th>
                {remark(t.unscored)}
              </tr>
            ))}
            <tr class="real-blank">
              <td />
              {remark(card && rows.length + unscored === 0 ? t.blank : "")}
            </tr>
          </tbody>
          <tfoot hidden={totals.length === 0}>
            <tr>
              <th scope="row">{t.total}</th>
              {totals.map((total) => (
                <td data-leads={leads(total)}>
                  {leads(total) && <Icon name="crown" />}
                  {total}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
    </div>
  );
}
