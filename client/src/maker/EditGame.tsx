import { texts } from "texts:maker";
import { useState } from "preact/hooks";
import { imageUrl } from "../board/Face";
import { localise } from "../i18n/language";
import { titleOf } from "../i18n/terms";
import type { Module, ModuleSummary } from "../protocol";
import { ApiError, api, failureOf, request, UNREACHABLE } from "../session/api";
import { useRequest } from "../session/useRequest";
import { Button, IconButton } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { Discard, WorkStatus } from "./controls";
import { type DeckDraft, type Listed, POKER } from "./draft";
import { Maker } from "./Maker";
import { DownloadLink } from "./Outcome";
import { type Picture, readPicture } from "./pictures";
import { problem } from "./problems";
import { useWork } from "./useWork";

interface Props {
  module: ModuleSummary;
  onDone(moduleId: string): void;
  onClose(): void;
}

interface Recipe {
  name: string;
  cards: Listed[];
  back?: string;
  width?: number;
  height?: number;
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
      const loaded = await draftOf(game, (share) => report({ stage: "working", share }));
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
        {detail?.faces[0]?.id === "card-back" && (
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

async function draftOf(module: Module, onProgress: (share: number) => void): Promise<DeckDraft> {
  const recipe = await api<Recipe>(`modules/${module.id}/recipe`).catch((error) => {
    throw failureOf(error).code === "not-found" ? problem(texts().edit.byHand) : error;
  });
  const names = new Set([recipe.back, ...recipe.cards.flatMap((c) => [c.image, c.back_image])]);
  const pictures = new Map<string | undefined, Picture>();
  for (const name of names) {
    if (name) pictures.set(name, await fetchPicture(imageUrl(module, name), name));
    onProgress(pictures.size / names.size);
  }
  const cards = recipe.cards.map(({ image, back_image, ...card }) => ({
    count: 1,
    ...card,
    picture: pictures.get(image),
    backPicture: pictures.get(back_image),
  }));
  const { name, width = POKER.width, height = POKER.height } = recipe;
  return { name, cards, back: pictures.get(recipe.back), size: { width, height } };
}

async function fetchPicture(address: string, name: string): Promise<Picture> {
  const response = await fetch(address).catch(() => null);
  const blob = response?.ok && (await response.blob().catch(() => null));
  if (!blob) throw new ApiError(UNREACHABLE);
  return readPicture(new File([blob], name, { type: blob.type.split(";")[0] }));
}
