import { texts } from "texts:turns";
import type { ComponentChildren } from "preact";
import { IconButton } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import type { TableStore } from "../store";

interface Props {
  store: TableStore;
  beside?(seat: number, place: number): ComponentChildren;
}

/** The people in their order of play, which is also how they sit and who partners whom. */
export function SeatOrder({ store, beside }: Props) {
  const { order = [], scoring, sheet } = store.view.turn_state ?? {};
  const { nameOf } = store.session;
  const isFixed = !!scoring?.teams && !!sheet?.rows?.length;
  const earlier = (place: number, seat: number) =>
    store.send({ type: "turns", order: order.toSpliced(place, 1).toSpliced(place - 1, 0, seat) });
  return (
    <ol class="free-order plain-list">
      {order.map((seat, place) => (
        <li key={seat}>
          <SeatBadge seat={seat} name={nameOf(seat)} />
          {beside?.(seat, place)}
          {!isFixed && (
            <IconButton
              icon="up"
              label={texts().earlier({ name: nameOf(seat) })}
              disabled={place === 0}
              onClick={() => earlier(place, seat)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
