import { texts } from "texts:optionValues";
import { lookUp } from "../i18n/messages";
import type { Module, Option } from "../protocol";
import { Checkbox, Field, Select } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { labelOf, type Values } from "./describe";

const DeckField = lazy(async () => (await import("../maker/DeckField")).DeckField);

interface Props {
  module: Module;
  options: Option[];
  values: Values;
  onChange(values: Values): void;
}

/** A form drawn from a module's own description of its options. */
export function OptionFields({ module, options, values, onChange }: Props) {
  return options.map((option) => (
    <OptionField
      key={option.name}
      module={module}
      option={option}
      value={option.name in values ? values[option.name] : (option.default ?? null)}
      onChange={(value) => onChange({ ...values, [option.name]: value })}
    />
  ));
}

interface FieldProps {
  module: Module;
  option: Option;
  value: unknown;
  onChange(value: unknown): void;
}

function OptionField({ module, option, value, onChange }: FieldProps) {
  const { name, choices = [], minimum = 0, maximum = 1_000_000 } = option;
  const labels = { label: labelOf(module, name), help: lookUp(module, `option.${name}.help`) };
  const optional = (option.default ?? null) === null;
  switch (option.kind) {
    case "flag":
      return <Checkbox {...labels} value={value === true} onChange={onChange} />;
    case "choice": {
      const named = choices.map((value) => ({ value, label: labelOf(module, name, value) }));
      const options = optional ? [{ value: null, label: texts().none }, ...named] : named;
      return <Select<unknown> {...labels} options={options} value={value} onChange={onChange} />;
    }
    case "integer":
      return (
        <Field {...labels}>
          {(links) => (
            <input
              {...links}
              class="input"
              type="number"
              inputMode="numeric"
              min={minimum}
              max={maximum}
              required={!optional}
              placeholder={optional ? texts().none : undefined}
              value={value === null ? "" : String(value)}
              onInput={({ currentTarget: input }) =>
                onChange(input.value ? input.valueAsNumber : null)
              }
            />
          )}
        </Field>
      );
    case "deck":
      return <DeckField module={module} option={option} value={value} onChange={onChange} />;
  }
}
