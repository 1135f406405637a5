import { texts } from "texts:maker";
import { useState } from "preact/hooks";
import { imageUrl } from "../board/Face";
import { localise } from "../i18n/language";
import { titleOf } from "../i18n/terms";
import type { Module, ModuleSummary } from "../protocol";
import { api, failureOf, request } from "../session/api";
import { useRequest } from "../session/useRequest";
import { Button, IconButton } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { Discard, WorkStatus } from "./controls";
import { type DeckDraft, draftOf, picturesIn, type Recipe } from "./draft";
import { Maker } from "./Maker";
import { DownloadLink } from "./Outcome";
import { fetchImage, type Picture, readPicture } from "./pictures";
import { problem } from "./problems";
import { useWork } from "./useWork";

interface Props {
  module: ModuleSummary;
  onDone(moduleId: string): void;
  onClose(): void;
}

/** Renames or removes a game that was added, and opens a made one's cards for editing. */
export function EditGame({ module, onDone, onClose }: Props) {
  const path = `modules/${module.id}`;
  const [version, setVersion] = useState(0);
  const detail = useRequest(() => api<Module>(path), [version]).value;
  const [name, setName] = useState(titleOf(module));
  const [draft, setDraft] = useState<DeckDraft>();
  const [doomed, setDoomed] = useState<{ name: string; setUp?: string }>();
  const [leaving, setLeaving] = useState(false);
  const work = useWork();
  const words = texts().edit;

  if (draft) return <Maker edited={{ id: module.id, draft }} onDone={onDone} onClose={onClose} />;

  const isRenamed = name.trim() !== titleOf(module);
  const rename = () =>
    work.start(async () => {
      if (!name.trim()) throw problem(texts().needsName);
      if (isRenamed) await api(path, { method: "PATCH", body: { name } });
      onClose();
    });
  const remove = (setUp?: string) =>
    work.start(async () => {
      if (!setUp) return request(path, { method: "DELETE" }).then(onClose);
      await api(path, { method: "PATCH", body: { remove_set_ups: [setUp] } });
      setVersion(version + 1);
    });
  const editCards = (game: Module) =>
    work.start(async (report) => {
      const loaded = await loadDraft(game, (share) => report({ stage: "working", share }));
      setDraft({ ...loaded, name });
    });
  const actions = (
    <Button kind="primary" disabled={work.busy} onClick={rename}>
      {words.save}
    </Button>
  );
  return (
    <Dialog
      title={words.title({ game: titleOf(module) })}
      onClose={isRenamed ? () => setLeaving(true) : onClose}
      actions={actions}
    >
      <Form onSubmit={rename}>
        <TextField label={texts().gameName} value={name} maxLength={80} onChange={setName} />
      </Form>
      <div class="cluster">
        {module.designed && (
          <Link to={`editor/from-${module.id}`} class="button primary">
            <Icon name="tools" />
            {words.design}
          </Link>
        )}
        {!module.designed && detail?.faces[0]?.id === "card-back" && (
          <Button icon="cards" disabled={work.busy} onClick={() => editCards(detail)}>
            {words.cards}
          </Button>
        )}
        <DownloadLink module={module.id} />
        <Button icon="trash" onClick={() => setDoomed({ name: titleOf(module) })}>
          {words.removeGame}
        </Button>
      </div>
      <WorkStatus work={work} />
      {!!detail?.arrangements.length && <h3>{words.setUps}</h3>}
      {detail?.arrangements.map(({ id, name: text }) => (
        <div key={id} class="maker-set-up">
          <span dir="auto">{localise(text)}</span>
          <IconButton
            icon="trash"
            label={words.removeOne({ name: localise(text) })}
            disabled={work.busy}
            onClick={() => setDoomed({ name: localise(text), setUp: id })}
          />
        </div>
      ))}
      {leaving && <Discard onConfirm={onClose} onClose={() => setLeaving(false)} />}
      {doomed && (
        <Confirm
          title={words.removeOne({ name: doomed.name })}
          action={words.remove}
          onConfirm={() => remove(doomed.setUp)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{words.removeHelp}</p>
        </Confirm>
      )}
    </Dialog>
  );
}

async function loadDraft(module: Module, onProgress: (share: number) => void): Promise<DeckDraft> {
  const recipe = await api<Recipe>(`modules/${module.id}/recipe`).catch((error) => {
    throw failureOf(error).code === "not-found" ? problem(texts().edit.byHand) : error;
  });
  const names = picturesIn(recipe);
  const pictures = new Map<string | undefined, Picture>();
  for (const name of names) {
    pictures.set(name, await readPicture(await fetchImage(imageUrl(module, name), name)));
    onProgress(pictures.size / names.length);
  }
  return draftOf(recipe, pictures);
}
