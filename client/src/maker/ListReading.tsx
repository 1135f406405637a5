import { texts } from "texts:maker";
import { Checkbox, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { WorkStatus } from "./controls";
import { type List, type Reading, ROLES, type Role } from "./useList";

/**
 * A list's warnings or its fault, and how it was read, which the person can change.
 * With `keeps`, a column without a role becomes a property of the cards.
 */
export function ListReading({ list, keeps }: { list: List; keeps?: boolean }) {
  const { reading, warnings, problem = "", busy } = list;
  return (
    <>
      {warnings && <Warnings warnings={warnings} />}
      <WorkStatus work={{ problem, progress: busy ? { stage: "working", share: 0 } : null }} />
      {reading && <Guesses reading={reading} choose={list.choose} keeps={keeps} />}
    </>
  );
}

export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null;
  return (
    <details class="maker-warnings" open={warnings.length <= 5}>
      <summary>
        <span role="status">
          <Icon name="warning" /> {texts().warnings({ count: warnings.length })}
        </span>
      </summary>
      <ul>
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}

export function EncodingField(props: { value: string; onChange(encoding: string): void }) {
  const value = ["ascii", "utf-8-sig"].includes(props.value) ? "utf-8" : props.value;
  const names: Record<string, string> = texts().list.encodings;
  const options = [...new Set([...Object.keys(names), value])].map((each) => ({
    value: each,
    label: names[each] ? `${names[each]} (${each})` : each,
  }));
  return <Select {...props} label={texts().list.encoding} value={value} options={options} />;
}

function Guesses({
  reading,
  choose,
  keeps,
}: {
  reading: Reading;
  choose: List["choose"];
  keeps?: boolean;
}) {
  const { encoding, sheet, sheets, headed, typed, columns } = reading;
  const words = texts().list;
  const roles = [...ROLES, "" as const].map((value) => ({
    value,
    label: value ? words.roles[value] : headed && keeps ? words.property : words.unused,
  }));
  const assign = (changed: number, role: Role | "") => {
    // The column that had the role takes this one's, so that two can be swapped in one go.
    const freed = columns[changed]?.role;
    const chosen = columns.map((column, at) =>
      at === changed ? role : column.role === role ? freed : column.role,
    );
    choose({ columns: chosen.join(",") });
  };
  return (
    <fieldset class="field">
      <legend>{words.title}</legend>
      <div class="maker-guesses">
        {columns.map(
          ({ heading, sample, role }, at) =>
            (heading || sample) && (
              <Select<Role | "">
                key={at}
                label={heading || words.column({ number: at + 1 })}
                help={sample}
                value={role ?? ""}
                options={roles}
                onChange={(chosen) => assign(at, chosen)}
              />
            ),
        )}
      </div>
      {(columns.length > 0 || headed) && (
        <Checkbox
          label={words.headed}
          value={headed}
          onChange={(value) => choose({ headed: String(value) })}
        />
      )}
      {typed !== null && (
        <Checkbox
          label={words.typed}
          value={typed}
          onChange={(value) => choose({ typed: String(value) })}
        />
      )}
      {sheets.length > 1 && (
        <Select
          label={words.sheet}
          value={sheet ?? ""}
          options={sheets.map((value) => ({ value, label: value }))}
          onChange={(chosen) => choose({ sheet: chosen })}
        />
      )}
      {encoding && (
        <EncodingField value={encoding} onChange={(chosen) => choose({ encoding: chosen })} />
      )}
    </fieldset>
  );
}
