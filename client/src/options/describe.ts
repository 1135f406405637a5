import { texts } from "texts:optionValues";

import { lookUp } from "../i18n/messages";
import type { Module, Option } from "../protocol";

export type Values = Record<string, unknown>;

export function labelOf(module: Module, name: string, choice?: string): string {
  const key = choice === undefined ? `option.${name}` : `option.${name}.${choice}`;
  return lookUp(module, key) ?? choice ?? name;
}

export function isDefault(option: Option, value: unknown): boolean {
  return JSON.stringify(value ?? null) === JSON.stringify(option.default ?? null);
}

/** Each of the given options as "Label: value". */
export function describeOptions(module: Module, values: Values): string[] {
  const spell = ({ name, kind }: Option, value: unknown) => {
    if (value === null) return texts().none;
    if (kind === "flag") return value ? texts().yes : texts().no;
    if (kind === "choice") return labelOf(module, name, String(value));
    return kind === "deck" ? texts().custom : String(value);
  };
  return module.options
    .filter(({ name }) => name in values)
    .map((option) => `${labelOf(module, option.name)}: ${spell(option, values[option.name])}`);
}
