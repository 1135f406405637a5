import { texts } from "texts:play";
import { listOf } from "../i18n/language";
import type { Table } from "../playback/table";
import type { Extras } from "../seating/extras";

/** Partners win together. Rivals who finish level share the win. */
export function winnersInWords({ view, you, nameOf }: Table): string {
  const { winners } = view;
  const names = listOf(winners.map(nameOf));
  const yours = you !== null && winners.includes(you);
  if (winners.length === 1) return yours ? texts().youWin : texts().wins({ name: names });
  const teams = (view.game as Extras | null)?.teams ?? [];
  const arePartners = teams.some((team) => winners.every((seat) => team.includes(seat)));
  if (!arePartners) return texts().shareWin({ names });
  return yours ? texts().yourTeamWins : texts().teamWins({ names });
}
