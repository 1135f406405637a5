import { texts } from "texts:free";
import { useEffect, useState } from "preact/hooks";
import { listOf } from "../../i18n/language";
import type { Consultation } from "../../protocol";
import { explain } from "../../session/api";
import { Dialog } from "../../ui/Dialog";
import { Loading } from "../../ui/lazy";
import type { Desk } from "../desk";

/** Asks the rules what they make of a free table. It changes nothing. */
export function Consult({ desk }: { desk: Desk }) {
  const [answer, setAnswer] = useState<Consultation | string>();
  useEffect(() => {
    desk.session.get<Consultation>("consult").then(setAnswer, (error) => setAnswer(explain(error)));
  }, [desk]);
  return (
    <Dialog title={texts().consult.title} onClose={desk.close}>
      {answer === undefined && <Loading />}
      {typeof answer === "string" && <p role="alert">{answer}</p>}
      {typeof answer === "object" && <Opinion desk={desk} answer={answer} />}
    </Dialog>
  );
}

function Opinion({ desk, answer }: { desk: Desk; answer: Consultation }) {
  const { problem, waiting, choices, outcomes } = answer;
  const words = texts().consult;
  if (problem) return <p class="free-problem">{`${words.invalid} ${desk.say(problem)}`}</p>;
  const names = listOf(waiting.map((seat) => desk.session.nameOf(seat)));
  const foreseen = outcomes.length ? outcomes : choices.map(({ label }) => ({ label, events: [] }));
  return (
    <>
      <p>{names ? words.turn({ names }) : words.nobody}</p>
      <dl class="free-terms">
        {foreseen.map(({ label, events }) => (
          <div>
            <dt>{desk.say(label)}</dt>
            <dd>{events.map((event) => desk.say(event)).join(" ")}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
