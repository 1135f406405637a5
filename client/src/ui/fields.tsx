import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  help?: string;
  /** The label is for screen readers only. */
  hideLabel?: boolean;
}

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
}

export interface Alternative<Value> {
  value: Value;
  label: string;
  help?: string;
  /** In a `Select`, the heading of this option and its like neighbours. */
  group?: string;
}

type Control = (links: { id: string; "aria-describedby"?: string }) => ComponentChildren;

/** A label and a line of help around any control. */
export function Field({ label, help, hideLabel, children }: Labelled & { children: Control }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "sr-only" : undefined}>
        {label}
      </label>
      {children({ id, "aria-describedby": help ? `${id}-help` : undefined })}
      {help && (
        <p id={`${id}-help`} class="soft">
          {help}
        </p>
      )}
    </div>
  );
}

type InputProps = Omit<ComponentProps<"input">, keyof Bound<string> | "role" | "list">;

export function TextField(props: Labelled & Bound<string> & InputProps) {
  const { label, help, hideLabel, onChange, ...rest } = props;
  return (
    <Field label={label} help={help} hideLabel={hideLabel}>
      {(links) => (
        <input
          class="input"
          dir="auto"
          {...links}
          {...(rest as object)}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** The end of a name such as "Units / French / Guard" says the most, and must not be cut off. */
export function inGroup(name: string): { label: string; group: string } {
  const path = name.split(" / ");
  return { label: path.pop() ?? "", group: path.join(" / ") };
}

export function Select<Value>(props: Labelled & Bound<Value> & { options: Alternative<Value>[] }) {
  const { value, onChange, disabled, options, ...labels } = props;
  const starts = options.flatMap(({ group }, at) =>
    at === 0 || group !== options[at - 1]?.group ? [at] : [],
  );
  const runs = starts.map((start, index) => options.slice(start, starts[index + 1]));
  return (
    <Field {...labels}>
      {(links) => (
        <select
          class="input"
          {...links}
          disabled={disabled}
          onChange={({ currentTarget }) => {
            const chosen = options[currentTarget.selectedIndex];
            if (chosen) onChange(chosen.value);
          }}
          value={String(value)}
        >
          {runs.map((run) => {
            const drawn = run.map((option) => (
              <option key={option.value} value={String(option.value)}>
                {option.label}
              </option>
            ));
            return run[0]?.group ? <optgroup label={run[0].group}>{drawn}</optgroup> : drawn;
          })}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ label, help, value, onChange, disabled }: Labelled & Bound<boolean>) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {help && <small class="soft">{help}</small>}
      </span>
    </label>
  );
}

/** One of a few, all in view: side by side, or as cards when they have help. */
export function Choices<Value>(props: Labelled & Bound<Value> & { options: Alternative<Value>[] }) {
  const { label, help, hideLabel, value, onChange, disabled, options } = props;
  const name = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class={hideLabel ? "sr-only" : undefined}>{label}</legend>
      <div class={options.some((option) => option.help) ? "choices cards" : "choices"}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
            {option.help && <small>{option.help}</small>}
          </label>
        ))}
      </div>
      {help && <p class="soft">{help}</p>}
    </fieldset>
  );
}
