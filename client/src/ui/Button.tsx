import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = ComponentProps<"button"> & {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  class?: string;
};

export function Button({ kind = "plain", icon, class: extra = "", children, ...rest }: Props) {
  return (
    <button type="button" class={`button ${kind} ${extra}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

const STEPPERS: (IconName | undefined)[] = ["plus", "minus", "zoom-in", "zoom-out"];

/** A square button whose label is read aloud, and shown to a mouse that rests on it. */
export function IconButton({ label, class: extra = "", ...rest }: Props & { label: string }) {
  return (
    <Button
      kind="quiet"
      class={`square ${extra}`}
      aria-label={label}
      title={label}
      data-repeats={STEPPERS.includes(rest.icon) || undefined}
      {...rest}
    />
  );
}
