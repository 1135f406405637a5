import { texts } from "texts:play";
import { useTable } from "../playback/table";
import { Button } from "../ui/Button";
import { SeatBadge } from "../ui/SeatBadge";
import { Digest } from "./Digest";

/** The game in words, newest last. It fills its box, and any digest lies over it. */
export function Log({ class: extra = "" }: { class?: string }) {
  const { view } = useTable();
  return (
    <div class={`play-log ${extra}`}>
      <Lines />
      {view.level === "enforce" && <Digest />}
    </div>
  );
}

export function Lines() {
  const { playback, game, say, you } = useTable();
  const { journal } = playback;
  const lines = journal.lines.value.filter(({ event }) => !game.isRedundant?.(event));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <section class="play-lines" aria-label={texts().log} tabIndex={0}>
      <ol class="plain-list">
        {lines.map(({ id, event }) => {
          const seat = event.values?.seat;
          const own = typeof seat === "number";
          return (
            <li key={id} class={own && seat === you ? "yours" : undefined}>
              <span aria-hidden="true">{own && <SeatBadge seat={seat} />}</span>
              <span>{say(event)}</span>
            </li>
          );
        })}
      </ol>
      {journal.hasEarlier.value && (
        <Button kind="quiet" icon="up" onClick={() => journal.showEarlier()}>
          {texts().earlier}
        </Button>
      )}
    </section>
  );
}
