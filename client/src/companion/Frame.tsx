import type { ComponentChildren } from "preact";
import { HintButton } from "../coach/HintButton";
import { listOf } from "../i18n/language";
import { useKeptFocus } from "../play/Dock";
import { type Table, useTable } from "../play/table";
import { texts as playTexts } from "../play/texts";
import { texts } from "./texts";

/** What every pad of full tracking has: the question, the answers, and the taps not yet sent. */
export function Frame({ prompt, children }: { prompt?: string; children: ComponentChildren }) {
  const table = useTable();
  const element = useKeptFocus();
  const open = table.choices.length > 0;
  return (
    <section ref={element} class="real-pad" aria-label={texts().pad} data-seq={table.view.seq}>
      <div class="real-prompt">
        <p role="status">{open ? (prompt ?? questionOf(table)) : reasonToWait(table)}</p>
        {open && !table.view.by_chance && <HintButton />}
      </div>
      <Kept />
      {open && children}
    </section>
  );
}

function questionOf({ view, nameOf }: Table): string {
  const names = listOf(view.waiting.map(nameOf));
  return view.by_chance ? texts().whatCame(names) : texts().whatMove(names);
}

function reasonToWait({ view, nameOf }: Table): string {
  if (view.room.status === "paused") return playTexts().paused;
  const onlyAi = view.waiting.every((seat) => view.room.seats[seat]?.ai);
  if (view.by_chance && onlyAi) return view.host ? texts().needsDealer : texts().hostEnters;
  return texts().waitingFor(listOf(view.waiting.map(nameOf)));
}

/** It comes into view only if the answer is slow. */
export function Kept() {
  const { session, view, say } = useTable();
  const pending = session.pending.value;
  if (pending.length === 0) return null;
  const labels = pending.flatMap((command) =>
    view.choices.filter(({ step }) => command.type === "step" && step === command.step),
  );
  return (
    <p class="real-kept">
      {texts().kept(pending.length)} {labels.map(({ label }) => say(label)).join(" · ")}
    </p>
  );
}
