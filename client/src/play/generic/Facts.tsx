import { texts } from "texts:genericScreen";
import { useState } from "preact/hooks";
import { FaceImage } from "../../board";
import { useTable } from "../../playback/table";
import type { Extras } from "../../seating/extras";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";

const ScoreDialog = lazy(async () => (await import("../sheet/DealSheet")).ScoreDialog, {
  quiet: true,
});

/** What is true of the whole table, such as the trumps, and the way to the score sheet. */
export function Facts() {
  const { module, view, say } = useTable<Extras & { deal?: number }>();
  const [open, setOpen] = useState(false);
  const { facts = [], scores } = view.game ?? {};
  return (
    <div class="play-facts">
      {facts.map((fact) => (
        <p>
          {typeof fact.values?.face === "string" && (
            <FaceImage module={module} face={fact.values.face} />
          )}
          {say(fact)}
          {Array.isArray(fact.values?.faces) &&
            fact.values.faces.map((face) => (
              <FaceImage module={module} face={face} class="listed" />
            ))}
        </p>
      ))}
      {scores && (
        <Button kind="quiet" icon="trophy" onClick={() => setOpen(true)}>
          {texts().scores}
        </Button>
      )}
      {open && <ScoreDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
