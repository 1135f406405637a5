import { texts } from "texts:coach";
import { Choices, examined } from "../coach/Decision";
import type { Session } from "../session/session";
import { Button } from "../ui/Button";
import type { Playhead } from "./playhead";

/** What was at stake, if the review has sent somebody here. */
export function Examined(props: { session: Session; playhead: Playhead; from?: number }) {
  const { session, playhead, from } = props;
  const mistake = examined.get(session);
  if (!mistake || mistake.seq !== from) return null;
  const { module, nameOf } = session;
  const words = texts();
  const title = words.decisionOf({ name: nameOf(mistake.seat) });
  return (
    <aside class="replay-examined paper" aria-label={title}>
      {playhead.position.value === from ? (
        <>
          <h2>{title}</h2>
          <Choices mistake={mistake} reader={{ module, nameOf, you: session.view.value.you }} />
        </>
      ) : (
        <Button kind="quiet" icon="undo" onClick={() => playhead.seek(from)}>
          {words.backToDecision}
        </Button>
      )}
    </aside>
  );
}
