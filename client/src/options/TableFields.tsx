import { texts } from "texts:tableFields";

import { texts as terms } from "texts:terms";
import { duration } from "../i18n/terms";
import type { Level, TableSettings } from "../protocol";
import { Checkbox, Choices, Select } from "../ui/fields";

const STRICTEST_FIRST: Level[] = ["enforce", "assist", "free"];
const TURN_SECONDS = [30, 60, 120, 300, 3600, 86400, 3 * 86400];

export function levelsOf(levels: Level[]): Level[] {
  return STRICTEST_FIRST.filter((level) => levels.includes(level));
}

export function LevelField(props: { levels: Level[]; value: Level; onChange(level: Level): void }) {
  const { levels, ...bound } = props;
  if (levels.length < 2) return null;
  const { level: label, levels: names, levelHelp } = terms();
  const options = levelsOf(levels).map((value) => ({ value, label: names[value] }));
  return <Choices label={label} help={levelHelp[bound.value]} options={options} {...bound} />;
}

interface AccessProps {
  settings: Pick<TableSettings, "public" | "turn_seconds">;
  /** When time runs out, a free table passes the turn. Any other needs an AI to stand in. */
  timer: "passes" | "stands-in" | false;
  onChange(change: TableSettings): void;
}

/** The settings of an online table that the lobby's form and the host's dialog both offer. */
export function OnlineFields({ settings, timer, onChange }: AccessProps) {
  const t = texts();
  const current = settings.turn_seconds ?? null;
  const times = [...new Set([...TURN_SECONDS, ...(current ? [current] : [])])];
  return (
    <>
      {timer && (
        <Select<number | null>
          label={t.timer}
          help={timer === "passes" ? t.freeTimerHelp : t.timerHelp}
          options={[
            { value: null, label: t.noLimit },
            ...times.map((value) => ({ value, label: duration(value) })),
          ]}
          value={current}
          onChange={(turn_seconds) => onChange({ turn_seconds })}
        />
      )}
      <Checkbox
        label={t.public}
        help={t.publicHelp}
        value={settings.public ?? false}
        onChange={(listed) => onChange({ public: listed })}
      />
    </>
  );
}
