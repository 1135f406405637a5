/** The parts of a new table's form that say what is played. */

import { texts } from "texts:lobby";
import { localise } from "../i18n/language";
import { titleOf } from "../i18n/terms";
import { OptionFields } from "../options/OptionFields";
import type { Module, ModuleSummary, Preset } from "../protocol";
import { BoxArt } from "../ui/BoxArt";
import { Choices, Select } from "../ui/fields";
import { lengthOf, type TableDraft } from "./draft";

export interface DraftProps<M = ModuleSummary> {
  module: M;
  draft: TableDraft;
  change(change: Partial<TableDraft>): void;
}

interface GameProps {
  modules: ModuleSummary[];
  module: ModuleSummary;
  onChange(module: ModuleSummary): void;
}

export function GameField({ modules, module, onChange }: GameProps) {
  return (
    <div class="lobby-game">
      <BoxArt module={module} />
      <Select
        label={texts().game}
        hideLabel
        options={modules.map((each) => ({ value: each.id, label: titleOf(each) }))}
        value={module.id}
        onChange={(wanted) => onChange(modules.find(({ id }) => id === wanted) ?? module)}
      />
      <p class="soft">{localise(module.description)}</p>
    </div>
  );
}

/** A preset's minutes are those of play on a screen, so a physical game is not `timed`. */
export function Presets({ module, draft, change, timed }: DraftProps & { timed: boolean }) {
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
        help={t.lengthsHelp({ seats: module.seats.usual })}
        options={module.presets.map((preset) => ({
          value: preset,
          label: localise(preset.name),
          help: [timed && lengthOf(preset), preset.rounds && t.rounds({ count: preset.rounds })]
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

export function HouseRules({ module, draft, change }: DraftProps<Module>) {
  if (module.options.length === 0) return null;
  return (
    // A browser cannot point out a wrong value that is folded away.
    <details
      open={module.ledger_only || undefined}
      onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}
    >
      <summary>{texts().moreOptions}</summary>
      <div class="stack">
        <OptionFields
          module={module}
          options={module.options}
          values={draft.options}
          onChange={(options) => change({ options })}
        />
      </div>
    </details>
  );
}
