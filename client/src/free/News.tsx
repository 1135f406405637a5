import { useTable } from "../playback/table";

const MOST_LINES = 3;

/** The last thing that happened, shown for a moment where there is no room for the log. */
export function News() {
  const { playback, say } = useTable();
  const lines = playback.journal.lines.value.slice(-MOST_LINES);
  return (
    <div class="free-news" aria-hidden="true">
      {lines.map(({ id, seq, event }) => seq === lines.at(-1)?.seq && <p key={id}>{say(event)}</p>)}
    </div>
  );
}
