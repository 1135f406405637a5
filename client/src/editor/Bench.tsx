import { texts } from "texts:editor";
import { texts as terms } from "texts:terms";
import { useEffect, useRef, useState } from "preact/hooks";
import { localise } from "../i18n/language";
import { WorkStatus } from "../maker/controls";
import { useWork } from "../maker/useWork";
import type { Design } from "../protocol";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { useTitle } from "../ui/title";
import { AddDialog } from "./AddDialog";
import { type Addition, withAddition } from "./additions";
import { Canvas } from "./Canvas";
import { type Part, sharedZones } from "./design";
import type { Draft } from "./drafts";
import { OwnDeckDialog } from "./OwnDeckDialog";
import { Panel } from "./Panel";
import type { Editing } from "./props";
import { SaveButton } from "./SaveButton";
import { tryOut } from "./server";
import { usePreview } from "./usePreview";

/** The editor at work on one draft: the table, the panel of what is chosen, and the commands. */
export function Bench({ draft }: { draft: Draft }) {
  const { design, unsaved, module } = draft.stored.value;
  const { shown, problem: fault } = usePreview(draft.id, design);
  const [part, choose] = useState<Part>();
  const [enlarged, setEnlarged] = useState(false);
  const [adding, setAdding] = useState(false);
  const [cards, editCards] = useState<{ zone: string; at: number }>();
  const work = useWork();
  const side = useRef<HTMLElement>(null);
  const t = texts();
  useTitle(localise(design.name), t.title);
  useUndoKeys(draft);
  useEffect(() => {
    side.current?.scrollTo(0, 0);
    // The arrow keys must stay with a zone that has been chosen on the table.
    if (!document.activeElement?.closest(".editor-middle, dialog")) side.current?.focus();
  }, [JSON.stringify(part)]);
  useEffect(() => work.forget(), [design]);

  // Zones can be moved and sized on the enlarged table. All else needs the panel.
  const select = (chosen: Part | undefined) => {
    choose(chosen);
    if (!sharedZones(design).some(({ id }) => chosen && "zone" in chosen && id === chosen.zone))
      setEnlarged(false);
  };
  const add = (addition: Addition) => {
    const [added, newPart] = withAddition(design, addition);
    draft.change(added, null);
    setAdding(false);
    select(newPart);
    if (addition === "cards" && "zone" in newPart) editCards({ ...newPart, at: 0 });
  };
  const tryIt = () =>
    work.start((report) => {
      report({ stage: "working", share: 0 });
      return tryOut(draft);
    });
  const change = (changed: Design) => draft.change(changed);
  const traits = shown?.traits ?? [];
  const editing: Editing = { draft, design, traits, change, select, add, editCards };
  return (
    <main class={enlarged ? "editor enlarged" : "editor"}>
      <header>
        <Link to="" class="button quiet square" aria-label={terms().lobby} title={terms().lobby}>
          <Icon name="home" />
        </Link>
        <h1 dir="auto">{localise(design.name) || t.title}</h1>
        <span class="soft">{unsaved || !module ? t.draft : t.onShelf}</span>
        <IconButton
          icon={enlarged ? "zoom-out" : "zoom-in"}
          class="editor-enlarge"
          label={t.enlarge}
          aria-pressed={enlarged}
          onClick={() => setEnlarged(!enlarged)}
        />
        <IconButton
          icon="undo"
          label={t.undo}
          data-repeats
          disabled={draft.past.value.length === 0}
          onClick={() => draft.undo()}
        />
        <IconButton
          icon="redo"
          label={t.redo}
          data-repeats
          disabled={draft.future.value.length === 0}
          onClick={() => draft.redo()}
        />
      </header>
      <Canvas {...editing} shown={shown} chosen={part} />
      <section ref={side} class="editor-side paper stack" aria-label={t.settings} tabIndex={-1}>
        <Panel {...editing} part={part} />
      </section>
      <footer class="editor-actions paper">
        <WorkStatus work={{ ...work, problem: work.problem || fault || "" }} />
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t.add}
        </Button>
        <Button icon="play" disabled={work.busy} onClick={tryIt}>
          {t.try}
        </Button>
        <SaveButton draft={draft} work={work} />
      </footer>
      {adding && <AddDialog design={design} onAdd={add} onClose={() => setAdding(false)} />}
      {cards && <OwnDeckDialog draft={draft} {...cards} onClose={() => editCards(undefined)} />}
    </main>
  );
}

function useUndoKeys(draft: Draft): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [draft]);
}
