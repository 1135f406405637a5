import { texts } from "texts:editor";
import { localise } from "../i18n/language";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import type { Part } from "./design";
import type { Editing } from "./props";

/** The buttons that the table will have, where it will have them. Each opens its settings. */
export function ButtonStrip({ design, select, chosen }: Editing & { chosen?: Part }) {
  const { buttons = [], play_settings: { deal, turns, pad } = {} } = design;
  const t = texts().strip;
  const button = (part: Part, name: string, icon?: IconName) => (
    <Button
      key={JSON.stringify(part)}
      icon={icon}
      aria-pressed={JSON.stringify(part) === JSON.stringify(chosen)}
      onClick={() => select(part)}
    >
      <bdi>{name}</bdi>
    </Button>
  );
  if (!(deal || turns || pad || buttons.length)) return null;
  return (
    <fieldset class="editor-strip" aria-label={t.label}>
      {deal && button({ setting: "deal" }, t.deal, "shuffle")}
      {turns && button({ setting: "turns" }, t.turns, "clock")}
      {pad && button({ setting: "pad" }, t.pad, "edit")}
      {buttons.map(({ id, name }) => button({ button: id }, localise(name) || id))}
    </fieldset>
  );
}
