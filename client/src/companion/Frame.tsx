import { texts } from "texts:companion";
import { texts as playTexts } from "texts:play";
import type { ComponentChildren } from "preact";
import { HintButton } from "../coach/HintButton";
import { listOf } from "../i18n/language";
import { useKeptFocus } from "../play/ActionBar";
import { type Table, useTable } from "../playback/table";
import { Outgoing } from "./Outgoing";

interface Props {
  prompt?: string;
  /** What the rules add to the question. */
  detail?: string;
  children: ComponentChildren;
}

/** What every pad of full tracking has: the question and the answers. */
export function Frame({ prompt, detail, children }: Props) {
  const table = useTable();
  const element = useKeptFocus();
  const open = table.choices.length > 0;
  return (
    <section ref={element} class="real-pad" aria-label={texts().pad} data-seq={table.view.seq}>
      <Outgoing />
      <div class="real-prompt">
        <p role="status">
          {open ? (prompt ?? questionOf(table)) : reasonToWait(table)}
          {open && detail && <small> {detail}</small>}
        </p>
        {open && !table.view.by_chance && <HintButton />}
      </div>
      {open && children}
    </section>
  );
}

function questionOf({ view, you, nameOf }: Table): string {
  const own = view.waiting.filter((seat) => seat === you);
  const names = listOf((own.length > 0 ? own : view.waiting).map(nameOf));
  return view.by_chance
    ? names
      ? texts().whatCameFor({ names })
      : texts().whatCame
    : texts().whatMove({ names });
}

function reasonToWait({ view, nameOf }: Table): string {
  if (view.room.status === "paused") return playTexts().paused;
  const onlyAi = view.waiting.every((seat) => view.room.seats[seat]?.ai);
  if (view.by_chance && onlyAi) return view.host ? texts().needsDealer : texts().hostEnters;
  return (
    listOf(view.waiting.map(nameOf)) &&
    texts().waitingFor({ names: listOf(view.waiting.map(nameOf)) })
  );
}
