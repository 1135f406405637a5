import { texts } from "texts:editor";
import { texts as maker } from "texts:maker";
import { texts as terms } from "texts:terms";
import { useEffect, useRef, useState } from "preact/hooks";
import { localise } from "../i18n/language";
import { WorkStatus } from "../maker/controls";
import type { Installed } from "../maker/install";
import { DownloadLink, Outcome } from "../maker/Outcome";
import { problem } from "../maker/problems";
import { useWork } from "../maker/useWork";
import type { Design } from "../protocol";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { useTitle } from "../ui/title";
import { AddDialog } from "./AddDialog";
import { type Addition, withAddition } from "./additions";
import { Canvas } from "./Canvas";
import type { Part } from "./design";
import type { Draft } from "./drafts";
import { setUpTable } from "./handOver";
import { OwnDeckDialog } from "./OwnDeckDialog";
import { Panel } from "./Panel";
import type { Editing } from "./props";
import { save, tryOut } from "./server";
import { usePreview } from "./usePreview";

/** The editor at work on one draft: the table, the panel of what is chosen, and the commands. */
export function Bench({ draft }: { draft: Draft }) {
  const { design, unsaved, module } = draft.stored.value;
  const { shown, problem: fault } = usePreview(draft.id, design);
  const [part, select] = useState<Part>();
  const [adding, setAdding] = useState(false);
  const [cards, editCards] = useState<{ zone: string; at: number }>();
  const [saved, setSaved] = useState<Installed>();
  const work = useWork();
  const side = useRef<HTMLDivElement>(null);
  const t = texts();
  useTitle(localise(design.name), t.title);
  useUndoKeys(draft);
  useEffect(() => side.current?.scrollTo(0, 0), [JSON.stringify(part)]);
  useEffect(() => work.forget(), [design]);

  const add = (addition: Addition) => {
    const [added, newPart] = withAddition(design, addition);
    draft.change(added, null);
    setAdding(false);
    select(newPart);
    if (addition === "cards" && newPart && "zone" in newPart) editCards({ ...newPart, at: 0 });
  };
  const keep = () =>
    work.start(async (...watch) => {
      if (!localise(design.name).trim()) {
        select(undefined);
        throw problem(maker().needsName);
      }
      setSaved(await save(draft, ...watch));
    });
  const change = (changed: Design) => draft.change(changed);
  const traits = shown?.traits ?? [];
  const editing: Editing = { draft, design, traits, change, select, add, editCards };
  return (
    <main class="editor">
      <header>
        <Link to="" class="button quiet square" aria-label={terms().lobby} title={terms().lobby}>
          <Icon name="home" />
        </Link>
        <h1 dir="auto">{localise(design.name) || t.title}</h1>
        <span class="soft">{unsaved || !module ? t.draft : t.onShelf}</span>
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
      <Canvas {...editing} shown={shown} chosen={part && "zone" in part ? part.zone : undefined} />
      <div ref={side} class="editor-side paper stack">
        <Panel {...editing} part={part} />
      </div>
      <footer class="paper">
        <WorkStatus work={{ ...work, problem: work.problem || fault || "" }} />
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t.add}
        </Button>
        <Button icon="play" disabled={work.busy} onClick={() => work.start(() => tryOut(draft))}>
          {t.try}
        </Button>
        <Button kind="primary" disabled={work.busy} onClick={keep}>
          {t.save}
        </Button>
      </footer>
      {adding && <AddDialog design={design} onAdd={add} onClose={() => setAdding(false)} />}
      {cards && <OwnDeckDialog draft={draft} {...cards} onClose={() => editCards(undefined)} />}
      {saved && <SavedDialog saved={saved} onClose={() => setSaved(undefined)} />}
    </main>
  );
}

function SavedDialog({ saved, onClose }: { saved: Installed; onClose(): void }) {
  const actions = (
    <>
      <DownloadLink module={saved.module} />
      <Button kind="primary" icon="play" onClick={() => setUpTable(saved.module)}>
        {maker().play}
      </Button>
    </>
  );
  return (
    <Dialog title={texts().onShelf} onClose={onClose} actions={actions}>
      <Outcome installed={saved} message={maker().ready} />
      <p class="soft">{texts().savedHelp}</p>
    </Dialog>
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
