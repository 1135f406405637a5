/** Reading the turns, deals and scores of a free table. */

import { isHeap } from "../../board";
import { localise } from "../../i18n/language";
import type { Track, View, Zone } from "../../protocol";
import type { Extras } from "../../seating/extras";
import type { TableStore } from "../store";

/** The piles from which hands can be dealt, the hidden ones first. */
export function decksOf(store: TableStore): Zone[] {
  const { zones } = store.module;
  const isHidden = ({ visible }: Zone) => Number(visible === "nobody");
  return zones
    .filter((zone) => isHeap(zone) && !zone.endless && !zone.refills && zone.owner === undefined)
    .filter(() => zones.some(({ kind }) => kind === "hand"))
    .sort((a, b) => isHidden(b) - isHidden(a));
}

export function labelOf({ session }: TableStore, track: Track, named: boolean): string {
  const [label, { seat }] = [localise(track.label), track];
  const name = (named || !label) && seat !== null && session.nameOf(seat);
  // A bare number does not say what it counts.
  const worded = /^\d+$/.test(label) ? `${localise(track.name)} ${label}`.trim() : label;
  return [worded, name].filter(Boolean).join(" · ");
}

/** The view with the dealer, the teams and the totals where a game's rules would put them. */
export function withExtras(view: View): View<Extras> {
  if (!view.turn_state) return view as View<Extras>;
  const { dealer, sheet } = view.turn_state;
  const totalOf = (seat: number) => sheet?.totals[sheet.teams.findIndex((t) => t.includes(seat))];
  const scores = sheet ? view.room.seats.map((_, seat) => totalOf(seat) ?? 0) : undefined;
  return { ...view, game: { dealer, scores, teams: sheet?.teams } };
}
