import { useState } from "preact/hooks";
import { localise } from "../i18n/language";
import { terms, titleOf } from "../i18n/terms";
import { PrintButton } from "../maker/PrintButton";
import { NameField } from "../options/NameField";
import { OptionFields } from "../options/OptionFields";
import { LevelField, OnlineFields } from "../options/TableFields";
import type { Level, Module, ModuleSummary, Preset } from "../protocol/module";
import { createTable, enter } from "../session/admission";
import { api, explain } from "../session/api";
import { useAction, useRequest } from "../session/useRequest";
import { Cover } from "../ui/Cover";
import { FormDialog } from "../ui/Form";
import { Choices, Select, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { type Draft, draftOf, lengthOf, type Way, wayOf } from "./draft";
import { SeatFields } from "./SeatFields";
import { texts } from "./texts";

interface Props {
  modules: ModuleSummary[];
  module: ModuleSummary;
  way: Way;
  onClose(): void;
}

export interface DraftProps<M = ModuleSummary> {
  module: M;
  draft: Draft;
  change(change: Partial<Draft>): void;
}

/** The form for a new table, drawn from what the module says of itself. */
export function NewTableDialog({ modules, module: first, way, onClose }: Props) {
  const [draft, setDraft] = useState(() => draftOf(first, way));
  const [problem, setProblem] = useState("");
  const { busy, run } = useAction((error) => setProblem(explain(error)));
  const moduleOf = (wanted: string) => modules.find(({ id }) => id === wanted) ?? first;
  const module = moduleOf(draft.module);

  const t = texts();
  const online = wayOf(draft) === "online";
  const change = (changed: Partial<Draft>) => setDraft({ ...draft, ...changed });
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
      <div class="lobby-game">
        <Cover module={module} />
        <Select
          label={t.game}
          hideLabel
          options={modules.map((each) => ({ value: each.id, label: titleOf(each) }))}
          value={module.id}
          onChange={(id) => setDraft(draftOf(moduleOf(id), wayOf(draft)))}
        />
        <p class="soft">{localise(module.description)}</p>
      </div>
      {online && <NameField />}
      <Presets {...parts} />
      <SeatFields {...parts} />
      {online && <Online {...parts} />}
      <Details key={module.id} {...parts} />
    </FormDialog>
  );
}

function Presets({ module, draft, change }: DraftProps) {
  const t = texts();
  if (module.presets.length === 0) return null;
  // Options that no preset sets, such as a deck, survive a change of preset.
  const decided = new Set(module.presets.flatMap(({ options = {} }) => Object.keys(options)));
  const others = Object.entries(draft.options).filter(([name]) => !decided.has(name));
  const fits = ({ options = {} }: Preset) =>
    [...decided].every((name) => (options[name] || null) === (draft.options[name] || null));
  return (
    <div class="lobby-presets">
      <Choices<Preset | undefined>
        label={t.preset}
        help={t.lengthsHelp(module.seats.usual)}
        options={module.presets.map((preset) => ({
          value: preset,
          label: localise(preset.name),
          help: [lengthOf(preset), preset.rounds && t.rounds(preset.rounds)]
            .filter(Boolean)
            .join("\n"),
        }))}
        value={module.presets.find(fits)}
        onChange={(preset) =>
          change({ options: { ...Object.fromEntries(others), ...preset?.options } })
        }
      />
    </div>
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
        hasAi={module.ai.length > 0 && draft.level !== "free"}
        onChange={change}
      />
    </>
  );
}

/** The parts that need the whole module, which the shelf's summary does not hold. */
function Details({ module: { id, levels }, draft, change }: DraftProps) {
  const module = useRequest(() => api<Module>(`modules/${id}`), [id]).value;
  const t = texts();
  const setLevel = (level: Level) => {
    // No AI plays where nobody keeps the rules.
    const standIn = wayOf(draft) === "online" ? "open" : "human";
    const seat = (wish: string) => (level === "free" && wish.startsWith("ai:") ? standIn : wish);
    change({ level, seats: draft.seats.map(seat) });
  };
  return (
    <>
      <LevelField levels={levels} value={draft.level} onChange={setLevel} />
      {module && <Arrangements module={module} draft={draft} change={change} />}
      {module && module.options.length > 0 && (
        // A browser cannot point out a wrong value that is folded away.
        <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
          <summary>{t.moreOptions}</summary>
          <div class="stack">
            <OptionFields
              module={module}
              options={module.options}
              values={draft.options}
              onChange={(options) => change({ options })}
            />
          </div>
        </details>
      )}
      <div class="cluster">
        <Link to={`rules/${id}`} class="button">
          <Icon name="book" />
          {terms().rules}
        </Link>
        {module?.printable && <PrintButton module={module} options={draft.options} />}
      </div>
    </>
  );
}

function Arrangements({ module, draft, change }: DraftProps<Module>) {
  if (module.arrangements.length === 0) return null;
  const named = module.arrangements.map(({ id, name }) => ({
    value: id,
    label: localise(name) || id,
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
