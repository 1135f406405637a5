import { texts } from "texts:free";
import { MapView } from "../board";
import { Chooser } from "./Chooser";
import type { Desk } from "./desk";
import { Marks } from "./Marks";

/** A second map on a wide screen, so that pieces can be dragged from one to the other. */
export function SideMap({ desk }: { desk: Desk }) {
  const { sideMap, map, view } = desk;
  const others = desk.maps.filter(({ id }) => id !== map.value);
  // The fullest is chosen once: it must not change as pieces leave it.
  sideMap.value ??= others.toSorted((a, b) => desk.countOn(b) - desk.countOn(a))[0]?.id ?? null;
  const shown = others.find(({ id }) => id === sideMap.value) ?? others[0];
  if (!shown) return null;
  const label = texts().sideMap;
  function choose(id: string) {
    sideMap.value = id;
  }
  return (
    <section class="free-side-map" aria-label={label}>
      <div class="free-toolbar">
        <Chooser {...{ desk, label }} zones={others} room={36} value={shown.id} onChange={choose} />
      </div>
      <MapView zone={shown.id} seat={view.you}>
        <Marks desk={desk} />
      </MapView>
    </section>
  );
}
