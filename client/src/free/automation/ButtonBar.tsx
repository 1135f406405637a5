import { texts } from "texts:automation";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { localise } from "../../i18n/language";
import { Button, IconButton } from "../../ui/Button";
import { openMenu } from "../acts/act";
import type { TableStore } from "../store";
import { actsOf, zoneHolders } from "./commands";
import "./automation.css";

/** The values that a module shows, and its buttons. Those that do not fit are also in a list. */
export function ButtonBar({ store }: { store: TableStore }) {
  const { view, session } = store;
  const row = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  // Menus open under the button that was pressed.
  const [at] = useState({ x: 0, y: 0 });
  const plays = !session.readOnly && (view.you !== null || view.host);
  const holders = plays ? [{}, ...zoneHolders(store, store.map.value)] : [];
  const acts = holders.flatMap((holder) => actsOf({ store, at }, holder));
  const readouts = view.readouts ?? [];
  const isEmpty = acts.length + readouts.length === 0;

  useLayoutEffect(() => {
    const element = row.current;
    if (!element) return;
    const measure = () => setOverflows(element.scrollWidth > element.clientWidth);
    const resizing = new ResizeObserver(measure);
    // A button grows when its picture arrives.
    for (const each of [element, ...element.children]) resizing.observe(each);
    return () => resizing.disconnect();
  }, [acts.map(({ label }) => label).join(), readouts.length]);

  const pressing = (act: () => void) => (event: { currentTarget: HTMLElement }) => {
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    Object.assign(at, { x: left, y: bottom });
    act();
  };

  if (isEmpty) return null;
  const words = texts();
  return (
    <section class="module-bar" aria-label={words.buttons}>
      <div ref={row} tabIndex={acts.length === 0 ? 0 : undefined}>
        {readouts.map(({ label, value }) => (
          <p>
            {localise(label)} <b>{value}</b>
          </p>
        ))}
        {acts.map(({ label, hint, keys, image, disabled, onSelect }) => (
          <Button
            title={[hint, keys].filter(Boolean).join(" · ") || undefined}
            disabled={disabled || !store.mayAct}
            onClick={pressing(onSelect)}
          >
            {image && <img src={image} alt="" />}
            <bdi>{label}</bdi>
          </Button>
        ))}
      </div>
      {overflows && acts.length > 1 && (
        <IconButton
          icon="down"
          label={words.allButtons}
          aria-haspopup="menu"
          disabled={!store.mayAct}
          onClick={pressing(() => openMenu(store, at, words.buttons, acts))}
        />
      )}
    </section>
  );
}
