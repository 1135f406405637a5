import { texts } from "texts:free";
import type { ComponentChildren } from "preact";
import { withSide } from "../i18n/terms";
import { Icon } from "../ui/Icon";
import { placing } from "./placing";
import type { TableStore } from "./store";

interface Props {
  store: TableStore;
  seat: number;
  class?: string;
  children?: ComponentChildren;
}

/** Somebody's hand, with its size. It takes what is dropped on it or selected, or else it opens. */
export function HandButton({ store, seat, children, class: look }: Props) {
  const { session, tray } = store;
  const hand = store.handOf(seat);
  if (!hand || hand.parent || seat === store.view.you) return null;
  const { id } = hand;
  const cards = store.inZone(id);

  function onClick() {
    const given = store.movable;
    if (given.length === 0) tray.value = tray.value === id ? null : id;
    else void store.send(placing(store, given, { zone: id, x: 0, y: 0, anchor: true }));
    store.select([]);
  }

  return (
    <button
      type="button"
      class={look}
      data-anchor={id}
      aria-pressed={tray.value === id}
      onClick={onClick}
    >
      <span class="sr-only">
        {texts().handOf({
          name: withSide(session.module, seat, session.nameOf(seat)),
          count: cards.length,
        })}
      </span>
      <span class="free-seat" aria-hidden="true">
        {children}
        {cards.some(({ face }) => face) && <Icon name="eye" />}
        <small>{cards.length}</small>
      </span>
    </button>
  );
}
