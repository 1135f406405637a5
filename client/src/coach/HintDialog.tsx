import { texts } from "texts:coach";
import { useState } from "preact/hooks";
import { FaceImage } from "../board";
import { peopleOf } from "../playback/playback";
import { useTable } from "../playback/table";
import type { Advice, Choice, Hint } from "../protocol";
import { useRequest } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Pending } from "./Pending";
import { percent } from "./percent";
import { shownChance } from "./precision";
import "./coach.css";

const FIRST_SHOWN = 4;

export function HintDialog({ title, onClose }: { title: string; onClose(): void }) {
  const { session, view } = useTable();
  const ask = () => session.get<Hint>("hint", { after: view.seq });
  const { value: hint, failure } = useRequest(ask, []);
  return (
    <Dialog title={title} class="coach-hint" onClose={onClose}>
      {hint ? (
        <Ranking hint={hint} onPlay={onClose} />
      ) : (
        <Pending text={texts().thinking} failure={failure} />
      )}
    </Dialog>
  );
}

function Ranking({ hint: { advice, follow_up }, onPlay }: { hint: Hint; onPlay(): void }) {
  const { view, session, take } = useTable();
  const [all, setAll] = useState(advice.length <= FIRST_SHOWN + 1);
  const words = texts();
  async function play(steps: string[]) {
    onPlay();
    for (const step of steps) {
      if (!session.view.peek().legal.includes(step) || !(await take(step))) break;
    }
  }
  return (
    <>
      <p class="soft">{advice.some(shownChance) ? words.chanceHelp : words.scoreHelp}</p>
      <ol class="coach-ranking plain-list">
        {advice.slice(0, all ? undefined : FIRST_SHOWN).map((each, rank) => {
          const sequel = rank === 0 ? follow_up : [];
          const steps = [each, ...sequel].map(({ step }) => step);
          return (
            <li key={each.step}>
              <button type="button" data-advice={each.step} onClick={() => play(steps)}>
                <Option advice={each} best={rank === 0} sequel={sequel} />
              </button>
            </li>
          );
        })}
      </ol>
      {!all && (
        <Button kind="quiet" icon="down" onClick={() => setAll(true)}>
          {words.showAll({ count: advice.length })}
        </Button>
      )}
      {peopleOf(view).length > 1 && <p class="soft">{words.seenByAll}</p>}
    </>
  );
}

function Option({ advice, best, sequel }: { advice: Advice; best: boolean; sequel: Choice[] }) {
  const { module, view, say } = useTable();
  const { step, close, reason } = advice;
  const chance = shownChance(advice);
  const figure = chance && percent(chance.value, 0);
  const choice = view.choices.find((each) => each.step === step);
  const words = texts();
  return (
    <>
      {choice?.face && (
        <span class="coach-face" aria-hidden="true">
          <FaceImage module={module} face={choice.face} />
        </span>
      )}
      <span class="coach-words">
        <b class="coach-verdict">
          <span>{choice ? say(choice.label) : step}</span>
          {best && (
            <span role="img" aria-label={words.best}>
              <Icon name="crown" />
            </span>
          )}
          {figure && <span>{chance.isRough ? words.about({ chance: figure }) : figure}</span>}
        </b>
        {reason && <span>{say(reason)}</span>}
        {close && <span class="soft">{words.close}</span>}
        {sequel.length > 0 && (
          <span>{words.after({ steps: sequel.map(({ label }) => say(label)).join(" · ") })}</span>
        )}
      </span>
    </>
  );
}
