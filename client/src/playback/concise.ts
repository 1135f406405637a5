/** Leaves out of an entry's events those that would only crowd the log. */

import type { Message } from "../protocol";

const MOVES = ["table.slid", "table.stacked", "table.moved"];

export function concise(events: Message[]): Message[] {
  const reported = events
    .filter(({ key, values }) => key === "automation.report" && values?.of_move)
    .map(({ values }) => String(values?.text))
    .join("\n");
  return events.filter((event) => !isOrnament(event) && !(reported && repeats(event, reported)));
}

/** Modules frame their reports with rows of stars. */
const isOrnament = ({ key, values }: Message) =>
  key === "automation.report" && /^[\s*=_~-]+$/.test(String(values?.text));

/** A module's report of a move takes the place of the table's, if it names the same places. */
function repeats({ key, values = {} }: Message, reported: string): boolean {
  const parts = [values.route, values.start, values.end] as (Message | undefined)[];
  const places = parts.flatMap((part) => Object.values(part?.values ?? {}));
  // A move between zones with no named place would otherwise lose the zones' names.
  const saysMore = key === "table.moved" && places.length === 0;
  return MOVES.includes(key) && !saysMore && places.every((each) => reported.includes(`${each}`));
}
