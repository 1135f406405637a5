import { texts } from "texts:free";
import { useState } from "preact/hooks";
import { isArea, MapView, Strip, traysOf } from "../board";
import type { Zone } from "../protocol";
import { IconButton } from "../ui/Button";
import { Chooser } from "./Chooser";
import { Marks } from "./Marks";
import { SortButton } from "./SortButton";
import type { TableStore } from "./store";
import { mainButton } from "./turns/Controls";

/** This seat's hand or another tray, at the foot of the screen. On a phone, a second map too. */
export function TrayPanel({ store, wide }: { store: TableStore; wide: boolean }) {
  const { hand, tray, view } = store;
  const zones = [
    ...traysFor(store),
    ...(wide ? [] : store.maps.filter(({ id }) => id !== store.map.value)),
  ];
  const [opening] = useState(() => openingTray(store, zones));
  const [wasFolded, setFolded] = useState<boolean>();
  const shown = zones.find(({ id }) => id === (tray.value ?? opening?.id)) ?? zones[0];
  const button = mainButton(store);
  if (!shown) return button && <div class="free-dock free-dock-head">{button}</div>;
  const words = texts();
  const count = store.inZone(shown.id).length;
  // Many games never use the hand, which then waits folded for its first piece.
  const isIdle = shown === hand && count === 0 && (store.maps.length > 1 || hasButtons(store));
  const folded = wasFolded ?? (!opening || isIdle);
  const open = !folded || (shown.id === tray.value && shown.kind === "hand" && shown !== hand);

  function choose(id: string) {
    tray.value = id;
    setFolded(false);
  }

  function fold() {
    if (open && shown?.kind === "hand") tray.value = hand?.id ?? null;
    setFolded(open);
  }

  return (
    <section class="free-dock" aria-label={words.trays}>
      <div class="free-dock-head" data-anchor={open ? undefined : shown.id}>
        <Chooser
          {...{ store, zones }}
          label={words.trays}
          room={wide ? 75 : 32}
          value={shown.id}
          onChange={choose}
        />
        {button}
        {shown === hand && count > 1 && store.mayAct && !store.isRuled && (
          <SortButton store={store} zone={shown.id} />
        )}
        <IconButton
          icon={open ? "down" : "up"}
          label={open ? words.fold : words.unfold}
          onClick={fold}
        />
      </div>
      {open && isArea(shown) && (
        <div class="free-tray free-tray-map">
          <MapView zone={shown.id} seat={view.you}>
            <Marks store={store} />
          </MapView>
        </div>
      )}
      {open && !isArea(shown) && (
        <div class={`free-tray ${shown.endless ? "free-supply" : ""}`}>
          <Strip key={shown.id} zone={shown.id} />
          {count === 0 && <p class="soft">{shown === hand ? words.emptyHand : words.emptyTray}</p>}
        </div>
      )}
    </section>
  );
}

/** Other people's hands are opened from their names, and are listed only while they are open. */
function traysFor(store: TableStore): Zone[] {
  const { hand, tray } = store;
  return traysOf(store.module)
    .filter((zone) => store.isInUse(zone))
    .filter(
      (zone) => zone === hand || zone.id === tray.value || zone !== store.handOf(zone.owner ?? -1),
    )
    .sort((a, b) => Number(b === hand) - Number(a === hand));
}

/** An empty hand gives way to the supplies if the map is bare, or to the dice if there are no cards. */
function openingTray(store: TableStore, zones: Zone[]): Zone | undefined {
  const { hand, module } = store;
  if (!hand || store.inZone(hand.id).length) return hand;
  const stocked = zones.filter((zone) => !isArea(zone) && store.inZone(zone.id).length);
  const isBare = !store.maps.some((map) => map.id === store.map.value && store.countOn(map));
  const hasCards = module.faces.some(({ kind = "card", back }) => kind === "card" && back);
  const [supply] = stocked
    .filter(({ endless }) => endless && isBare)
    .sort((a, b) => store.countOn(b) - store.countOn(a));
  return supply ?? (hasCards || hasButtons(store) ? hand : (stocked[0] ?? hand));
}

/** Such a module rolls its own dice, and says the result. */
const hasButtons = ({ module, isSeated }: TableStore) => !!module.automated && !isSeated;
