import { texts } from "texts:editor";
import type { Design } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { type Addition, GROUPS, isPresent } from "./additions";
import { MOST } from "./design";
import { Glyph } from "./Glyph";

interface Props {
  design: Design;
  onAdd(addition: Addition): void;
  onClose(): void;
}

export function AddDialog({ design, onAdd, onClose }: Props) {
  const t = texts();
  // A deck or a deal may bring hands with it.
  const isFull = (addition: Addition) =>
    addition === "button"
      ? (design.buttons?.length ?? 0) >= MOST.buttons
      : addition !== "pad" && addition !== "turns" && design.zones.length >= MOST.zones - 1;
  const tile = (addition: Addition) => {
    const present = isPresent(design, addition);
    const help = present ? t.present : isFull(addition) ? t.full : t.additionHelp[addition];
    return (
      <button
        key={addition}
        type="button"
        disabled={present || isFull(addition)}
        onClick={() => onAdd(addition)}
      >
        <strong>
          {present ? <Icon name="check" /> : <Glyph of={addition} />} {t.additions[addition]}
        </strong>
        <span class="soft">{help}</span>
      </button>
    );
  };
  return (
    <Dialog title={t.addTitle} onClose={onClose} wide>
      {(["cards", "play", "pieces", "places"] as const).map((group) => (
        <section key={group} class="stack">
          <h3>{t.groups[group]}</h3>
          <div class="editor-tiles">{GROUPS[group].map(tile)}</div>
        </section>
      ))}
    </Dialog>
  );
}
