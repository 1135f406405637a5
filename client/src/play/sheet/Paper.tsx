import { texts } from "texts:ledger";
import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "../../playback/table";
import type { Sheet } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import "./paper.css";

interface Props {
  sheet: Sheet;
  /** What each team had scored before this sheet. */
  carried?: number[];
  /** How many more rows are waiting for the connection. */
  unscored?: number;
  /** What an empty sheet says. */
  blank?: string;
  /** With it, each row has a button that corrects it. */
  onRow?(index: number): void;
}

/** A sheet's rows are deals, or rounds. */
export const rowWords = (sheet: Pick<Sheet, "unit"> | undefined) =>
  texts().rows[sheet?.unit ?? "deal"];

/** A score sheet, as a ruled pad of paper. */
export function Paper({ sheet, carried, unscored = 0, blank = "", onRow }: Props) {
  const { teams, totals, rows = [], dealer, target = null, lowest_wins } = sheet;
  const words = rowWords(sheet);
  const { you, say, nameOf } = useTable();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const paper = element.current;
    if (!paper) return;
    const showLast = () => paper.scrollTo({ top: paper.scrollHeight });
    const observer = new ResizeObserver(showLast);
    observer.observe(paper);
    return () => observer.disconnect();
  }, [rows.length, unscored]);
  const t = texts();
  const best = lowest_wins ? Math.min(...totals) : Math.max(...totals);
  // Bare scores do not say whether high or low is good.
  const leads = (total: number) =>
    rows.length > 0 && total === best && totals.some((other) => other !== best);
  const line = (title: ComponentChildren, points: number[]) => (
    <tr>
      <th scope="row">{title}</th>
      {points.map((each) => (
        <td data-nil={each === 0}>{each}</td>
      ))}
    </tr>
  );
  const corrector = (index: number) => (
    <button
      type="button"
      aria-label={words.correct({ number: index + 1 })}
      onClick={() => onRow?.(index)}
    >
      {index + 1} <Icon name="edit" />
    </button>
  );
  const remark = (text: string) => (
    <td colSpan={teams.length} class="play-paper-remark">
      {text}
    </td>
  );
  return (
    <div class="play-paper">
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
              <th scope="col">{words.name}</th>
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
            {carried?.some(Boolean) && line(t.carried, carried)}
            {rows.map(({ points, note }, index) => (
              <Fragment key={index}>
                {line(onRow ? corrector(index) : index + 1, points)}
                {note && (
                  <tr class="play-paper-note">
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
            <tr class="play-paper-blank">
              <td />
              {remark(rows.length + unscored === 0 ? blank : "")}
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
