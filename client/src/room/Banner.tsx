import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../ui/Icon";

/** The longest text that fits beside its button on a phone. */
const BRIEF = 40;

export function Banner(props: { icon: IconName; text: string; children?: ComponentChildren }) {
  return (
    <div class={`room-banner paper ${props.text.length <= BRIEF ? "brief" : ""}`}>
      <Icon name={props.icon} />
      <p>{props.text}</p>
      <div class="cluster">{props.children}</div>
    </div>
  );
}
