import { Paper, rowWords } from "../../play/sheet/Paper";
import { useTable } from "../../playback/table";
import { type Book, isScorecard } from "./book";
import { useKeptDeals } from "./kept";

/** How any ledger stands: its sheet or, without one, the seats and their `scores`. */
export function ScoreSheet() {
  const { session, view } = useTable<Book>();
  const kept = useKeptDeals();
  const { sheet, scores } = view.game ?? {};
  const bare = {
    teams: view.room.seats.map((_, seat) => [seat]),
    totals: Array.isArray(scores) ? scores : [],
  };
  const card = isScorecard(view.game) ? view.game : undefined;
  return (
    <Paper
      sheet={sheet?.teams ? sheet : bare}
      carried={card?.carried}
      unscored={session.online.value ? 0 : Math.max(kept, 0)}
      blank={card && rowWords(sheet).blank}
    />
  );
}
