import { useTable } from "../playback/table";

/** The last thing that happened, shown for a moment where there is no room for the log. */
export function News() {
  const { playback, say } = useTable();
  const line = playback.journal.lines.value.at(-1);
  return (
    <div class="free-news" aria-hidden="true">
      {line && <p key={line.id}>{say(line.event)}</p>}
    </div>
  );
}
