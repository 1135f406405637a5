import { texts } from "texts:play";
import { useTable } from "../playback/table";
import { IconButton } from "../ui/Button";

export function useDigest() {
  const table = useTable();
  const missed = table.playback.missed.value;
  const lines = missed ? table.game.digest(missed.events, table) : [];
  if (!missed || missed.reason === "asked" || lines.length === 0) return null;
  return { title: texts().missed[missed.reason], lines };
}

/** What happened during a skip or an absence. It goes with the next step. */
export function Digest({ floating }: { floating?: boolean }) {
  const { playback } = useTable();
  const digest = useDigest();
  if (!digest) return null;
  const dismiss = () => {
    playback.missed.value = null;
  };
  return (
    <section class={`play-digest paper ${floating ? "floating" : ""}`} aria-label={digest.title}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div tabIndex={0}>
        <h2>{digest.title}</h2>
        {digest.lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      <IconButton icon="close" label={texts().dismiss} onClick={dismiss} />
    </section>
  );
}
