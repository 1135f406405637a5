import { texts } from "texts:play";
import { useState } from "preact/hooks";
import { useExits } from "../../playback/exits";
import { useTable } from "../../playback/table";
import type { Session } from "../../session/session";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";

const EndScreen = lazy(async () => (await import("./EndScreen")).EndScreen, { quiet: true });
const ReviewDialog = lazy(async () => (await import("../../coach/ReviewDialog")).ReviewDialog, {
  quiet: true,
});

type Sheet = "result" | "review" | null;

/** The tables whose review is open, so that it still is after a visit to the replay. */
const reviewing = new WeakSet<Session>();

/** The dock once the game is over. The end screen opens by itself, but not in a replay. */
export function Result() {
  const { session, view } = useTable();
  const exits = useExits();
  const first = reviewing.has(session) ? "review" : "result";
  const [sheet, setSheet] = useState<Sheet>(session.readOnly ? null : first);
  const show = (next: Sheet) => () => {
    reviewing[next === "review" ? "add" : "delete"](session);
    setSheet(next);
  };
  const review = view.room.ledger || session.readOnly ? undefined : show("review");
  const words = texts();
  return (
    <div class="play-steps play-result">
      <Button icon="trophy" onClick={show("result")}>
        {words.result}
      </Button>
      {review && (
        <Button icon="hint" onClick={review}>
          {words.review}
        </Button>
      )}
      {exits && (
        <Button kind="primary" icon="rotate" onClick={exits.rematch}>
          {words.rematch}
        </Button>
      )}
      {sheet === "result" && <EndScreen onClose={show(null)} onReview={review} />}
      {sheet === "review" && <ReviewDialog title={words.review} onClose={show(null)} />}
    </div>
  );
}
