/** The panels of the deal button, the turns, the score pad and the rules page. */

import { texts } from "texts:editor";
import { language, localise } from "../i18n/language";
import type { Design, Text } from "../protocol";
import { Field, Select, TextField } from "../ui/fields";
import { isHeap, type Setting, sharedZones, withPlaySettings } from "./design";
import { NumberField, PanelHead, ZoneField } from "./fields";
import type { Editing } from "./props";

type PlaySettings = Required<NonNullable<Design["play_settings"]>>;

function Head({ design, change, select, setting }: Editing & { setting: Setting }) {
  return (
    <PanelHead
      title={texts().additions[setting]}
      onDone={() => select(undefined)}
      onRemove={() => change(withPlaySettings(design, { [setting]: undefined }))}
    />
  );
}

export function DealPanel({ deal, ...editing }: Editing & { deal: PlaySettings["deal"] }) {
  const { design, change } = editing;
  const { zone = "deck", count = 7, turn_up, up_count = 1 } = deal;
  const set = (changes: typeof deal) =>
    change(withPlaySettings(design, { deal: { ...deal, ...changes } }));
  const t = texts().deal;
  return (
    <>
      <Head {...editing} setting="deal" />
      <div class="editor-fields">
        <NumberField label={t.count} value={count} max={500} onChange={(count) => set({ count })} />
        <ZoneField
          label={t.zone}
          zones={sharedZones(design).filter(isHeap)}
          value={zone}
          onChange={(zone) => set({ zone, turn_up: turn_up === zone ? undefined : turn_up })}
        />
        <ZoneField
          label={t.turnUp}
          none={t.nowhere}
          zones={sharedZones(design).filter(({ id }) => id !== zone)}
          value={turn_up}
          onChange={(turn_up) => set({ turn_up })}
        />
        {turn_up && (
          <NumberField
            label={t.upCount}
            value={up_count}
            min={1}
            max={50}
            onChange={(up_count) => set({ up_count })}
          />
        )}
      </div>
      <p class="soft">{t.help}</p>
    </>
  );
}

export function TurnsPanel(editing: Editing) {
  return (
    <>
      <Head {...editing} setting="turns" />
      <p class="soft">{texts().turnsHelp}</p>
    </>
  );
}

export function PadPanel({ pad, ...editing }: Editing & { pad: PlaySettings["pad"] }) {
  const { design, change } = editing;
  const set = (changes: typeof pad) =>
    change(withPlaySettings(design, { pad: { ...pad, ...changes } }));
  const t = texts().pad;
  return (
    <>
      <Head {...editing} setting="pad" />
      <div class="editor-fields">
        <NumberField
          label={t.target}
          value={pad.target ?? 0}
          max={1_000_000}
          onChange={(target) => set({ target: target || undefined })}
        />
        <NumberField
          label={t.rounds}
          value={pad.rounds ?? 0}
          max={200}
          onChange={(rounds) => set({ rounds: rounds || undefined })}
        />
        <Select
          label={t.best}
          options={(["high", "low"] as const).map((value) => ({ value, label: t[value] }))}
          value={pad.best ?? "high"}
          onChange={(best) => set({ best })}
        />
        <Select
          label={t.teams}
          options={([0, 2, 3, 4] as const).map((value) => ({
            value,
            label: value ? t.inTeams({ number: value }) : t.alone,
          }))}
          value={pad.teams ?? 0}
          onChange={(teams) => set({ teams })}
        />
      </div>
      <p class="soft">{t.help}</p>
    </>
  );
}

/** A long text keeps its translations. */
function rewritten(text: Text | undefined, words: string): Text {
  return typeof text === "object" && words ? { ...text, [language.value]: words } : words;
}

export function RulesPanel({ design, change, select }: Editing) {
  const t = texts().rules;
  return (
    <>
      <PanelHead title={t.title} onDone={() => select(undefined)} />
      <TextField
        label={t.description}
        value={localise(design.description)}
        maxLength={300}
        onChange={(words) =>
          change({ ...design, description: rewritten(design.description, words) })
        }
      />
      <Field label={t.text} help={t.help}>
        {(links) => (
          <textarea
            {...links}
            class="input"
            dir="auto"
            rows={12}
            maxLength={20_000}
            value={localise(design.rules)}
            onInput={({ currentTarget }) =>
              change({ ...design, rules: rewritten(design.rules, currentTarget.value) })
            }
          />
        )}
      </Field>
    </>
  );
}
