import { texts } from "texts:genericScreen";
import { lookUp } from "../../i18n/messages";
import { useTable } from "../../playback/table";
import { Tips } from "../Tips";

const PREFIX = "tip.";

/** How to move, and then the module's own tip for each kind of step, as it first comes up. */
export function GameTips() {
  const { module, choices, view } = useTable();
  const verbs = new Set(choices.map(({ step }) => step.split(" ")[0]));
  const own = Object.keys(module.texts.en ?? {})
    .filter((key) => key.startsWith(PREFIX))
    .map((id) => ({ id, text: lookUp(module, id) ?? "", due: verbs.has(id.slice(PREFIX.length)) }));
  const due = choices.some(({ source }) => source);
  return (
    <Tips
      tips={[{ id: "moving", text: texts().tipMoving, due }, ...own]}
      moment={view.legal.join()}
    />
  );
}
