import { texts } from "texts:scoreSheet";
import { lookUp } from "../../i18n/messages";
import { useTable } from "../../playback/table";
import type { Message } from "../../protocol";
import type { Extras } from "../../seating/extras";
import { useRequest } from "../../session/useRequest";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { endingOf, Reasons, ScoreTable } from "./ScoreTable";

/** The end of a deal. It stays until it has been read. */
export function DealSheet({ event, onClose }: { event: Message; onClose(): void }) {
  const { say } = useTable();
  const rounds = useRounds(event);
  const earlier = rounds?.filter((each) => endingOf(each).deal < endingOf(event).deal);
  const next = (
    <Button kind="primary" autofocus onClick={onClose}>
      {texts().next}
    </Button>
  );
  return (
    <Dialog title={say(event)} class="play-sheet" actions={next} onClose={onClose}>
      <Reasons event={event} />
      {earlier && <ScoreTable rounds={[...earlier, event]} />}
    </Dialog>
  );
}

export function ScoreDialog({ onClose }: { onClose(): void }) {
  const { module, view } = useTable<Extras>();
  const rounds = useRounds(view.game?.scores?.join());
  return (
    <Dialog title={lookUp(module, "scores") ?? texts().title} class="play-sheet" onClose={onClose}>
      {rounds && <ScoreTable rounds={rounds} totals={view.game?.scores} />}
      {rounds?.length === 0 && <p class="soft">{texts().noneYet}</p>}
    </Dialog>
  );
}

/** The events with scores that have not been undone. They are asked for again when `key` changes. */
function useRounds(key: unknown): Message[] | undefined {
  const { session } = useTable();
  return useRequest(() => session.get<{ rounds: Message[] }>("result"), [session, key]).value
    ?.rounds;
}
