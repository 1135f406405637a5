import { texts } from "texts:free";
import { useEffect, useState } from "preact/hooks";
import { listOf } from "../../i18n/language";
import type { Consultation } from "../../protocol";
import { explain } from "../../session/api";
import { Dialog } from "../../ui/Dialog";
import { Loading } from "../../ui/lazy";
import type { TableStore } from "../store";

/** Asks the rules what they make of a free table. It changes nothing. */
export function Consult({ store }: { store: TableStore }) {
  const [answer, setAnswer] = useState<Consultation | string>();
  useEffect(() => {
    store.session
      .get<Consultation>("consult")
      .then(setAnswer, (error) => setAnswer(explain(error)));
  }, [store]);
  return (
    <Dialog title={texts().consult.title} onClose={store.close}>
      {answer === undefined && <Loading />}
      {typeof answer === "string" && <p role="alert">{answer}</p>}
      {typeof answer === "object" && <Opinion store={store} answer={answer} />}
    </Dialog>
  );
}

function Opinion({ store, answer }: { store: TableStore; answer: Consultation }) {
  const { problem, waiting, choices, outcomes } = answer;
  const words = texts().consult;
  if (problem) return <p class="free-problem">{`${words.invalid} ${store.say(problem)}`}</p>;
  const names = listOf(waiting.map((seat) => store.session.nameOf(seat)));
  const foreseen = outcomes.length ? outcomes : choices.map(({ label }) => ({ label, events: [] }));
  return (
    <>
      <p>{names ? words.turn({ names }) : words.nobody}</p>
      <dl class="free-terms">
        {foreseen.map(({ label, events }) => (
          <div>
            <dt>{store.say(label)}</dt>
            <dd>{events.map((event) => store.say(event)).join(" ")}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
