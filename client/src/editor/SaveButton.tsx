import { texts } from "texts:editor";
import { texts as maker } from "texts:maker";
import { useState } from "preact/hooks";
import { localise } from "../i18n/language";
import type { Installed } from "../maker/install";
import { DownloadLink, Outcome } from "../maker/Outcome";
import type { Work } from "../maker/useWork";
import { failureOf } from "../session/api";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FormDialog } from "../ui/Form";
import { TextField } from "../ui/fields";
import type { Draft, Origin } from "./drafts";
import { setUpTable } from "./handOver";
import { nameOfCopy, save } from "./server";

/** Saves a draft, and asks what it must: a name, or what to do about somebody else's version. */
export function SaveButton({ draft, work }: { draft: Draft; work: Work }) {
  const [showing, show] = useState<"name" | "conflict" | Installed>();
  const { design, module, revision } = draft.stored.value;
  const close = () => show(undefined);
  const t = texts();

  const send = (origin: Origin, name?: string) => {
    close();
    if (name) draft.change({ ...design, name }, null);
    work.start(async (...watch) => {
      try {
        show(await save(draft, origin, ...watch));
      } catch (error) {
        if (failureOf(error).code !== "stale") throw error;
        show("conflict");
      }
    });
  };
  const name = localise(design.name).trim();
  const isNamed = name && (module || name !== t.names.game);
  const ways = (
    <>
      <Button kind="danger" onClick={() => send({ module })}>
        {t.conflict.replace}
      </Button>
      <Button kind="primary" onClick={() => send({}, nameOfCopy(design))}>
        {t.conflict.copy}
      </Button>
    </>
  );
  return (
    <>
      <Button
        kind="primary"
        disabled={work.busy}
        onClick={() => (isNamed ? send({ module, revision }) : show("name"))}
      >
        {t.save}
      </Button>
      {showing === "name" && (
        <NameDialog onName={(name) => send({ module, revision }, name)} onClose={close} />
      )}
      {showing === "conflict" && (
        <Dialog title={t.conflict.title} onClose={close} actions={ways}>
          <p>{t.conflict.help}</p>
        </Dialog>
      )}
      {typeof showing === "object" && <SavedDialog saved={showing} onClose={close} />}
    </>
  );
}

function NameDialog({ onName, onClose }: { onName(name: string): void; onClose(): void }) {
  const [name, setName] = useState("");
  const t = texts();
  return (
    <FormDialog
      title={t.askName}
      action={t.save}
      onSubmit={() => onName(name.trim() || t.names.game)}
      onClose={onClose}
    >
      <TextField
        label={maker().gameName}
        value={name}
        placeholder={t.names.game}
        maxLength={80}
        autofocus
        onChange={setName}
      />
    </FormDialog>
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
