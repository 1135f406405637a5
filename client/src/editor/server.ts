/** A design's ways to the server and back: opening, previewing, trying and saving. */

import { texts } from "texts:editor";
import { imageUrl } from "../board";
import { read, write } from "../browser/storage";
import { localise } from "../i18n/language";
import { type Installed, install, type Progress, queryOf } from "../maker/install";
import { fetchImage } from "../maker/pictures";
import type { Created, Design, KeptDesign, Module, Piece, Preview, Trait } from "../protocol";
import { enter } from "../session/admission";
import { api, failureOf, request } from "../session/api";
import { credentials, setKeys } from "../session/keyring";
import { randomId } from "../session/random";
import { picturesOf } from "./design";
import { type Draft, newDraft, type Origin } from "./drafts";
import { addressOfPicture, keepPicture, needPicture } from "./pictures";

const LAST_TRIAL = "editor-trial";

export interface Shown {
  module: Module;
  pieces: Piece[];
  traits: Trait[];
}

export const lastTrial = () => read<{ table: string; draft: string } | null>(LAST_TRIAL, null);

/** Makes a draft of a module. That of a built-in one, or a `copy`, is saved as another game. */
export async function draftFrom(moduleId: string, { copy = false } = {}) {
  const path = `modules/${moduleId}`;
  const [module, kept] = await Promise.all([api<Module>(path), api<KeptDesign>(`${path}/design`)]);
  const id = randomId(6);
  for (const name of picturesOf(kept.design)) {
    await keepPicture(id, name, await fetchImage(imageUrl(module, name), name));
  }
  const { design, revision } = kept;
  if (module.installed && !copy) newDraft(design, { module: moduleId, revision }, id);
  else newDraft({ ...design, name: nameOfCopy(design) }, {}, id);
  return { id, changed: kept.changed };
}

export function nameOfCopy(design: Design): string {
  return texts().names.copy({ name: localise(design.name).slice(0, 70) });
}

export async function preview(draft: string, design: Design): Promise<Shown> {
  const { module, pieces, traits } = await api<Preview>("editor/preview", { body: design });
  const own = new Map<string | undefined, string | undefined>();
  for (const name of picturesOf(design)) own.set(name, await addressOfPicture(draft, name));
  const local = <Part extends { image?: string }>(part: Part): Part =>
    own.has(part.image) ? { ...part, image: own.get(part.image) } : part;
  const backs = new Map(module.faces.map(({ id, back }) => [id, back]));
  return {
    traits,
    module: {
      ...module,
      faces: module.faces.map(local),
      zones: module.zones.map((zone) => ({ ...zone, pictures: zone.pictures?.map(local) })),
    },
    pieces: pieces
      .flatMap((each) => Array<typeof each>(each.count ?? 1).fill(each))
      .map(({ face, zone, x, y, value, up = true }, z) => ({
        ...{ id: `${z}`, zone, x, y, z, value },
        face: up ? face : null,
        back: backs.get(face),
      })),
  };
}

/** Goes to a new table of the design, which takes the place of the last one. */
export async function tryOut(draft: Draft): Promise<void> {
  const created = await api<Created>("editor/trial", {
    body: await formOf(draft.id, draft.design),
  });
  const last = lastTrial()?.table;
  write(LAST_TRIAL, { table: created.id, draft: draft.id });
  enter(created);
  if (!last || !credentials(last)) return;
  const removal = request(`tables/${last}`, { method: "DELETE", token: credentials(last) });
  await removal.then(() => setKeys(last, []), failureOf);
}

/** Without a `module` it becomes a new game. Without a `revision` it replaces any version. */
export async function save(
  draft: Draft,
  { module, revision }: Origin,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Installed> {
  const { design } = draft;
  const form = await formOf(draft.id, design);
  const send = (replace?: string) =>
    install(`editor/module?${queryOf({ replace, revision })}`, form, onProgress, signal);
  const installed = await send(module).catch((error) => {
    // Somebody has taken the game off the shelf meanwhile.
    if (module && failureOf(error).code === "not-found") return send();
    throw error;
  });
  draft.markSaved(design, installed);
  return installed;
}

async function formOf(draft: string, design: Design): Promise<FormData> {
  const form = new FormData();
  form.append("design", JSON.stringify(design));
  for (const name of picturesOf(design))
    form.append("images", await needPicture(draft, name), name);
  return form;
}
