import { useEffect, useState } from "preact/hooks";
import { language } from "../i18n/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { FilePicker, WorkStatus } from "./controls";
import { type Draft, formOf, totalOf } from "./draft";
import { type Installed, install } from "./install";
import { DownloadLink, Outcome } from "./Outcome";
import { Preview } from "./Preview";
import { problem } from "./problems";
import { FromImages, FromList, FromSheet } from "./sources";
import { texts } from "./texts";
import { useMayUpload, useWork } from "./useWork";

interface Props {
  /** A module that was dropped on the page. It is uploaded at once. */
  file?: File;
  onDone(moduleId: string): void;
  onClose(): void;
}

const MAKERS = { images: FromImages, sheet: FromSheet, list: FromList };
const SOURCES = ["upload", "images", "sheet", "list"] as const;
const MOST_MEGABYTES = 500;

/** Adds a game: uploads a module, or makes one from images or a CSV. */
export function Maker({ file, onDone, onClose }: Props) {
  const [source, setSource] = useState<(typeof SOURCES)[number]>("upload");
  const [draft, setDraft] = useState<Draft>({ name: "", cards: [] });
  const [installed, setInstalled] = useState<Installed>();
  const allowed = useMayUpload();
  const work = useWork();

  const upload = (chosen: File) =>
    work.start(async (...watch) => {
      if (chosen.size > MOST_MEGABYTES * 2 ** 20) throw problem(texts().tooLarge(MOST_MEGABYTES));
      const query = new URLSearchParams({
        name: chosen.name.slice(-100),
        language: language.value,
      });
      setInstalled(await install(`modules?${query}`, chosen, ...watch));
    });
  const make = () =>
    work.start(async (...watch) => {
      if (!draft.name.trim()) throw problem(texts().needsName);
      setInstalled(await install("maker/module", formOf(draft), ...watch));
    });
  useEffect(() => {
    if (file && allowed) upload(file);
  }, [file, allowed]);

  if (installed) return <Ready installed={installed} onDone={() => onDone(installed.module)} />;
  if (allowed === false) {
    return (
      <Dialog title={texts().title} onClose={onClose}>
        <p>{texts().notAllowed}</p>
      </Dialog>
    );
  }

  const Source = source === "upload" ? null : MAKERS[source];
  const shared = { draft, setDraft, work };
  const drafted = Source && draft.cards.length > 0;
  const actions = drafted && (
    <Button kind="primary" disabled={work.busy || totalOf(draft.cards) === 0} onClick={make}>
      {texts().make}
    </Button>
  );
  return (
    <Dialog title={texts().title} onClose={onClose} actions={actions} wide>
      <Choices
        label={texts().from}
        value={source}
        disabled={work.busy}
        options={SOURCES.map((value) => ({ value, label: texts().sources[value] }))}
        help={texts().help[source]}
        onChange={(chosen) => {
          setSource(chosen);
          setDraft({ name: draft.name, cards: [] });
          work.forget();
        }}
      />
      {Source ? (
        <Source {...shared} />
      ) : (
        <FilePicker
          label={texts().chooseModule}
          disabled={work.busy}
          onPick={([chosen]) => upload(chosen)}
        />
      )}
      <WorkStatus work={work} />
      {drafted && <Preview {...shared} />}
    </Dialog>
  );
}

function Ready({ installed, onDone }: { installed: Installed; onDone(): void }) {
  const actions = (
    <>
      <DownloadLink module={installed.module} />
      <Button kind="primary" icon="play" onClick={onDone}>
        {texts().play}
      </Button>
    </>
  );
  return (
    <Dialog title={texts().title} onClose={onDone} actions={actions} wide={!!installed.report}>
      <Outcome installed={installed} message={texts().ready} />
    </Dialog>
  );
}
