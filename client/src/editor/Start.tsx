import { texts } from "texts:editor";
import { useState } from "preact/hooks";
import { localise } from "../i18n/language";
import { ago, titleOf } from "../i18n/terms";
import { Discard, WorkStatus } from "../maker/controls";
import { useWork } from "../maker/useWork";
import type { Design } from "../protocol";
import { listModules } from "../session/api";
import { useRequest } from "../session/useRequest";
import { BoxArt } from "../ui/BoxArt";
import { IconButton } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { Masthead } from "../ui/Masthead";
import { Link, navigate } from "../ui/router";
import { useTitle } from "../ui/title";
import { type Addition, blankDesign, withAddition } from "./additions";
import { discardDraft, newDraft, unsavedDrafts } from "./drafts";
import { draftFrom } from "./server";

const BASICS = {
  cards: { icon: "cards", parts: ["deck"] },
  board: { icon: "die", parts: ["board", "tokens", "dice"] },
  empty: { icon: "plus", parts: [] },
} satisfies Record<string, { icon: IconName; parts: Addition[] }>;

/** The drafts that are under way, and the starting points for another. */
export function Start() {
  const [drafts, setDrafts] = useState(unsavedDrafts);
  const [doomed, setDoomed] = useState<string>();
  const modules = useRequest(listModules, []).value?.filter(({ designed }) => designed);
  const work = useWork();
  const t = texts();
  useTitle(t.title);

  const begin = (parts: Addition[]) => {
    const add = (design: Design, part: Addition) => withAddition(design, part)[0];
    navigate(`editor/${newDraft(parts.reduce(add, blankDesign(t.names.game)))}`);
  };
  const copy = (module: string) =>
    work.start(async () => navigate(`editor/${(await draftFrom(module, { copy: true })).id}`));
  const discard = (id: string) => {
    discardDraft(id);
    setDrafts(unsavedDrafts());
  };
  return (
    <>
      <Masthead />
      <main class="editor-start stack">
        <h1>{t.title}</h1>
        <p class="soft">{t.start.pitch}</p>
        {drafts.length > 0 && <h2>{t.start.drafts}</h2>}
        {drafts.map(({ id, design, updated }) => (
          <div key={id} class="editor-draft paper">
            <Link to={`editor/${id}`}>
              <strong dir="auto">{localise(design.name)}</strong>{" "}
              <span class="soft">{ago((Date.now() - updated) / 1000)}</span>
            </Link>
            <IconButton
              icon="trash"
              label={t.removeOne({ name: localise(design.name) })}
              onClick={() => setDoomed(id)}
            />
          </div>
        ))}
        <h2>{t.start.scratch}</h2>
        <div class="editor-tiles editor-basics">
          {(["cards", "board", "empty"] as const).map((key) => (
            <button key={key} type="button" class="paper" onClick={() => begin(BASICS[key].parts)}>
              <strong>
                <Icon name={BASICS[key].icon} /> {t.start[key]}
              </strong>
              <span class="soft">{t.start.help[key]}</span>
            </button>
          ))}
        </div>
        <h2>{t.start.copy}</h2>
        <WorkStatus work={work} />
        <div class="editor-tiles">
          {modules?.map((module) => (
            <button key={module.id} type="button" class="paper" onClick={() => copy(module.id)}>
              <BoxArt module={module} />
              <strong dir="auto">{titleOf(module)}</strong>
            </button>
          ))}
        </div>
      </main>
      {doomed && <Discard onConfirm={() => discard(doomed)} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
