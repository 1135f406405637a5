import { texts } from "texts:free";
import { MapView } from "../board";
import { Chooser } from "./Chooser";
import { Marks } from "./Marks";
import type { TableStore } from "./store";

/** A second map on a wide screen, so that pieces can be dragged from one to the other. */
export function SideMap({ store }: { store: TableStore }) {
  const { sideMap, map, view } = store;
  const others = store.maps.filter(({ id }) => id !== map.value);
  // The fullest is chosen once: it must not change as pieces leave it.
  sideMap.value ??= others.toSorted((a, b) => store.countOn(b) - store.countOn(a))[0]?.id ?? null;
  const shown = others.find(({ id }) => id === sideMap.value) ?? others[0];
  if (!shown) return null;
  const label = texts().sideMap;
  function choose(id: string) {
    sideMap.value = id;
  }
  return (
    <section class="free-side-map" aria-label={label}>
      <div class="free-toolbar">
        <Chooser
          {...{ store, label }}
          zones={others}
          room={36}
          value={shown.id}
          onChange={choose}
        />
      </div>
      <MapView zone={shown.id} seat={view.you}>
        <Marks store={store} />
      </MapView>
    </section>
  );
}
