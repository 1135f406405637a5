import { texts } from "texts:maker";
import { useEffect, useRef, useState } from "preact/hooks";
import { importGame } from "../session/importGame";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { Discard, FilePicker, WorkStatus } from "./controls";
import { type DeckDraft, formOf, MAX_CARDS, totalOf } from "./draft";
import { isImage, isList, isManifest, isSavedGame, useDrops } from "./drops";
import { type Installed, install, queryOf } from "./install";
import { EncodingField } from "./ListReading";
import { DownloadLink, Outcome } from "./Outcome";
import { Preview } from "./Preview";
import { problem } from "./problems";
import { MAKERS } from "./sources";
import { useDraft } from "./useDraft";
import { useMayUpload } from "./useMayUpload";
import { useWork } from "./useWork";

interface Props {
  /** Files that were dropped on the page. */
  files?: File[];
  /** A game that was made before, to be made again under its id. */
  edited?: { id: string; draft: DeckDraft };
  onDone(moduleId: string): void;
  onClose(): void;
}

const SOURCES = ["upload", "images", "sheet", "list"] as const;
const MOST_MEGABYTES = 500;
const BLANK: DeckDraft = { name: "", cards: [] };

/** Adds a game: uploads a module, or makes one from images or a list. */
export function Maker({ files, edited, onDone, onClose }: Props) {
  const [source, setSource] = useState<(typeof SOURCES)[number]>(edited ? "images" : "upload");
  const drafting = useDraft(edited?.draft ?? BLANK);
  const { draft, list } = drafting;
  const [safe, setSafe] = useState(draft);
  const [installed, setInstalled] = useState<Installed & { file?: File }>();
  const [leaving, setLeaving] = useState<{ go(): void }>();
  const allowed = useMayUpload();
  const work = useWork();
  const anchor = useRef<HTMLDivElement>(null);

  const wouldLose = (draft !== safe && draft.cards.length > 0) || work.progress !== null;
  const leave = (go: () => void) => (wouldLose ? setLeaving({ go }) : go());
  useUnloadWarning(wouldLose);

  const upload = (file: File, encoding?: string) =>
    work.start(async (...watch) => {
      if (isManifest(file)) throw problem(texts().needsZip);
      if (file.size > MOST_MEGABYTES * 2 ** 20)
        throw problem(texts().tooLarge({ limit: MOST_MEGABYTES }));
      const query = queryOf({ name: file.name.slice(-100), encoding });
      setInstalled({ encoding, ...(await install(`modules?${query}`, file, ...watch)), file });
    });
  const make = () =>
    work.start(async (...watch) => {
      if (!draft.name.trim()) throw problem(texts().needsName);
      if (draft.cards.length > MAX_CARDS) throw problem(texts().tooManyCards({ limit: MAX_CARDS }));
      const path = `maker/module?${queryOf({ replace: edited?.id })}`;
      setInstalled(await install(path, formOf(draft), ...watch));
      setSafe(draft);
    });
  const take = (given: File[]) => {
    const [listed, images] = [given.find(isList), given.filter(isImage)];
    const other = given.find(isManifest) ?? (listed || images[0] ? undefined : given[0]);
    if (other && isSavedGame(other)) return leave(() => work.start(() => importGame(other)));
    if (other) return upload(other);
    if (listed) list.open(listed);
    if (source === "sheet" && images[0] && given.length === 1) {
      const [sheet] = images;
      return work.start(() => drafting.addSheet(sheet));
    }
    setSource(listed || source === "list" ? "list" : "images");
    if (images[0]) work.start(() => drafting.addImages(images));
  };
  useDrops(take, anchor);
  useEffect(() => {
    if (files && allowed) take(files);
  }, [files, allowed]);

  const title = edited ? texts().edit.title({ game: edited.draft.name }) : texts().title;
  if (allowed === false) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>{texts().notAllowed}</p>
      </Dialog>
    );
  }

  const Source = source === "upload" ? null : MAKERS[source];
  const drafted = Source && draft.cards.length > 0;
  const actions = drafted && (
    <Button
      kind="primary"
      disabled={work.busy || list.busy || totalOf(draft.cards) === 0}
      onClick={make}
    >
      {edited ? texts().edit.save : texts().make}
    </Button>
  );
  const finish = () => installed && leave(() => onDone(installed.module));
  return (
    <>
      {installed ? (
        <Dialog
          key="ready"
          title={title}
          onClose={wouldLose ? () => setInstalled(undefined) : edited ? onClose : finish}
          actions={<ReadyActions module={installed.module} onPlay={finish} />}
          wide={!!installed.report}
        >
          <Outcome installed={installed} message={texts().ready} />
          {installed.encoding && (
            <EncodingField
              value={installed.encoding}
              onChange={(encoding) => installed.file && upload(installed.file, encoding)}
            />
          )}
          <WorkStatus work={work} />
        </Dialog>
      ) : (
        <Dialog key="draft" title={title} onClose={() => leave(onClose)} actions={actions} wide>
          <div ref={anchor}>
            <Choices
              label={edited ? texts().edit.from : texts().from}
              value={source}
              disabled={work.busy}
              options={SOURCES.slice(edited ? 1 : 0).map((value) => ({
                value,
                label: texts().sources[value],
              }))}
              help={texts().help[source]}
              onChange={(chosen) => {
                setSource(chosen);
                work.forget();
              }}
            />
          </div>
          {Source ? (
            <Source {...drafting} work={work} />
          ) : (
            <FilePicker label={texts().chooseModule} disabled={work.busy} onPick={take} />
          )}
          <WorkStatus work={work} />
          {drafted && <Preview {...drafting} work={work} />}
        </Dialog>
      )}
      {leaving && <Discard onConfirm={leaving.go} onClose={() => setLeaving(undefined)} />}
    </>
  );
}

function ReadyActions({ module, onPlay }: { module: string; onPlay(): void }) {
  return (
    <>
      <DownloadLink module={module} />
      <Button kind="primary" icon="play" onClick={onPlay}>
        {texts().play}
      </Button>
    </>
  );
}

function useUnloadWarning(isNeeded: boolean): void {
  useEffect(() => {
    if (!isNeeded) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isNeeded]);
}
