import { useTable } from "../../playback/table";
import type { Entry } from "./book";

/** How the kept commands will change the number of deals. Only the server can score them. */
export function useKeptDeals(): number {
  const { session, view } = useTable<{ deals?: unknown[] }>();
  const now = view.game?.deals?.length ?? 0;
  const counts = [now];
  for (const command of session.pending.value) {
    const last = counts.at(-1) ?? now;
    if (command.type === "record") {
      counts.push(last + Number((command.entry as Entry).type === "deal"));
    } else if (command.type === "edit") {
      counts.push((command.position as { deals?: unknown[] }).deals?.length ?? last);
    } else if (command.type === "undo" && counts.length > 1) {
      counts.pop();
    }
    // An undo of a stored entry is not counted: a number that is too high does no harm.
  }
  return (counts.at(-1) ?? now) - now;
}
