import { useTable } from "../playback/table";
import { useDigest } from "./Digest";

const MOST_SPOKEN = 8;

/** Reads the game to a screen reader as it is shown. */
export function Announcer() {
  const { playback, say } = useTable();
  const digest = useDigest();
  return (
    <div class="sr-only play-announcer" aria-live="polite">
      <p>{playback.latest.value.slice(-MOST_SPOKEN).map(say).join(" ")}</p>
      <p>{digest && `${digest.title}. ${digest.lines.join(" ")}`}</p>
    </div>
  );
}
