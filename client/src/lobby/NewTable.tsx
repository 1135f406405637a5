import { texts } from "texts:lobby";
import { texts as terms } from "texts:terms";
import { useState } from "preact/hooks";
import { localise } from "../i18n/language";
import { PrintButton } from "../maker/PrintButton";
import { NameField } from "../options/NameField";
import { LevelField, OnlineFields } from "../options/TableFields";
import type { Level, Module, ModuleSummary } from "../protocol";
import { RulesPage } from "../screen/RulesPage";
import { createTable, enter } from "../session/admission";
import { api, explain } from "../session/api";
import { useAction, useRequest } from "../session/useRequest";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FormDialog } from "../ui/Form";
import { inGroup, Select, TextField } from "../ui/fields";
import { draftOf, type TableDraft, type Way, wayOf } from "./draft";
import { type DraftProps, GameField, HouseRules, Presets } from "./GameFields";
import { SeatFields } from "./SeatFields";

interface Props {
  modules: ModuleSummary[];
  module: ModuleSummary;
  way: Way;
  /** How many play, if that has been said. */
  players?: number;
  onClose(): void;
}

/** The form for a new table, drawn from what the module says of itself. */
export function NewTableDialog({ modules, module: first, way, players, onClose }: Props) {
  const [draft, setDraft] = useState(() => draftOf(first, way, undefined, players));
  const [problem, setProblem] = useState("");
  const { busy, run } = useAction((error) => setProblem(explain(error)));
  const module = modules.find(({ id }) => id === draft.module) ?? first;
  // The shelf's summary holds neither set-ups nor options.
  const fetched = useRequest(() => api<Module>(`modules/${module.id}`), [module.id]).value;
  const whole = fetched?.id === module.id ? fetched : undefined;

  const t = texts();
  const online = wayOf(draft) === "online";
  const change = (changed: Partial<TableDraft>) => setDraft({ ...draft, ...changed });
  const parts = { module, draft, change };
  // What only an online table asks for stays behind when the form no longer shows it.
  const solo = { ...draft, public: false, password: null, turn_seconds: null };
  const create = () => run(async () => enter(await createTable(online ? draft : solo)));
  return (
    <FormDialog
      title={t.newTable}
      action={online ? t.create : t.start}
      class="stack lobby-form"
      {...{ busy, problem, onClose }}
      onSubmit={create}
    >
      <GameField
        modules={modules}
        module={module}
        onChange={(next) => setDraft(draftOf(next, wayOf(draft)))}
      />
      {online && <NameField />}
      {whole && <Arrangements {...parts} module={whole} />}
      <Presets {...parts} timed />
      <SeatFields {...parts} />
      {online && <Online {...parts} />}
      <Details key={module.id} {...parts} whole={whole} />
    </FormDialog>
  );
}

function Online({ module, draft, change }: DraftProps) {
  return (
    <>
      <TextField
        label={texts().optionalPassword}
        value={draft.password ?? ""}
        onChange={(password) => change({ password: password || null })}
        maxLength={100}
        autocomplete="off"
        autocapitalize="off"
      />
      <OnlineFields
        settings={draft}
        timer={
          draft.level === "free" || !module.levels.includes("enforce")
            ? "passes"
            : module.ai.length > 0 && "stands-in"
        }
        onChange={change}
      />
    </>
  );
}

function Details(props: DraftProps & { whole: Module | undefined }) {
  const { whole: module, draft, change } = props;
  const { levels } = props.module;
  const setLevel = (level: Level) => {
    // No AI plays where nobody keeps the rules.
    const standIn = wayOf(draft) === "online" ? "open" : "human";
    const seat = (wish: string) => (level === "free" && wish.startsWith("ai:") ? standIn : wish);
    change({ level, seats: draft.seats.map(seat) });
  };
  return (
    <>
      <LevelField levels={levels} value={draft.level} onChange={setLevel} />
      {module && <HouseRules module={module} draft={draft} change={change} />}
      <div class="cluster">
        {module && <RulesButton module={module} />}
        {module?.printable && <PrintButton module={module} options={draft.options} />}
      </div>
    </>
  );
}

/** The rules open over the form, which keeps what has been entered. */
function RulesButton({ module }: { module: Module }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="book" onClick={() => setOpen(true)}>
        {terms().rules}
      </Button>
      {open && (
        <Dialog title={terms().rules} onClose={() => setOpen(false)} wide>
          <RulesPage module={module} />
        </Dialog>
      )}
    </>
  );
}

function Arrangements({ module, draft, change }: DraftProps<Module>) {
  if (module.arrangements.length === 0) return null;
  const named = module.arrangements.map(({ id, name }) => ({
    value: id,
    ...inGroup(localise(name) || id),
  }));
  return (
    <Select<string | null>
      label={texts().arrangement}
      options={[{ value: null, label: texts().usualArrangement }, ...named]}
      value={draft.arrangement ?? null}
      onChange={(arrangement) => change({ arrangement })}
    />
  );
}
