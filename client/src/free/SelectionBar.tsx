import { texts } from "texts:free";
import { Button, IconButton } from "../ui/Button";
import { actsOn, folded, openMenu } from "./acts";
import { selectionSubject, titleOf } from "./handling";
import type { TableStore } from "./store";

/** Counters and turns go by several taps in a row. */
const REPEATED = ["plus", "minus", "rotate", "undo", "next"];

const BUTTONS = 4;

/** The likeliest acts on the selection, under the thumb. */
export function SelectionBar({ store }: { store: TableStore }) {
  const at = { x: innerWidth / 2 - 100, y: innerHeight };
  const subject = selectionSubject(store, at);
  if (!subject) return null;
  const acts = actsOn(subject);
  const title = titleOf(subject);
  // Beside a legal step, a free move with a similar name would be a trap.
  const steps = acts.filter(({ legal }) => legal);
  // A module's commands have no icons, and longer names.
  const room = acts[0]?.icon || steps.length ? BUTTONS : BUTTONS - 1;
  const quick = (
    steps.length ? steps : acts.filter(({ rare, disabled }) => !rare && !disabled)
  ).slice(0, room);
  const rest = acts.filter((act) => !quick.includes(act));
  return (
    <div class="free-selection paper" role="toolbar" aria-label={title}>
      {quick.map(({ label, legal, icon = legal ? "play" : undefined, onSelect }) => (
        <Button
          key={label}
          kind={legal ? "primary" : "quiet"}
          icon={icon}
          data-repeats={REPEATED.includes(icon ?? "") || undefined}
          onClick={onSelect}
        >
          <span>{label}</span>
        </Button>
      ))}
      {rest.length > 0 && (
        <Button
          kind="quiet"
          icon="more"
          aria-haspopup="menu"
          onClick={() => openMenu(store, at, title, folded(subject, rest))}
        >
          <span>{texts().more}</span>
        </Button>
      )}
      <IconButton icon="close" label={texts().deselect} onClick={() => store.select([])} />
    </div>
  );
}
