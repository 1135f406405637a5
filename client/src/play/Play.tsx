import { say } from "../i18n/messages";
import type { Session } from "../session/session";

/** The table itself, in whatever height the page leaves it. */
export function Play({ session }: { session: Session }) {
  const view = session.view.value;
  const reader = { module: session.module, you: view.you, nameOf: session.nameOf };
  return (
    <div class="play">
      {view.choices.map(({ step, label }) => (
        <button key={step} type="button" onClick={() => session.send({ type: "step", step })}>
          {say(reader, label)}
        </button>
      ))}
    </div>
  );
}
