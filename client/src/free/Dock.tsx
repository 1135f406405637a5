import { useState } from "preact/hooks";
import { Strip, traysOf } from "../board";
import { IconButton } from "../ui/Button";
import { Chooser } from "./Chooser";
import type { Desk } from "./desk";
import { texts } from "./texts";

/** This seat's hand, or another tray, at the foot of the screen. */
export function Dock({ desk }: { desk: Desk }) {
  const [folded, setFolded] = useState(!desk.hand);
  const { hand, tray } = desk;
  // Other people's hands are opened from their names, and are listed only while they are open.
  const trays = traysOf(desk.module)
    .filter((zone) => desk.isInUse(zone))
    .filter(
      (zone) => zone === hand || zone.id === tray.value || zone !== desk.handOf(zone.owner ?? -1),
    )
    .sort((a, b) => Number(b === hand) - Number(a === hand));
  const shown = trays.find(({ id }) => id === tray.value) ?? trays[0];
  if (!shown) return null;
  const words = texts();
  const count = desk.inZone(shown.id).length;

  function choose(id: string) {
    tray.value = id;
    setFolded(false);
  }

  return (
    <section class="free-dock" aria-label={words.trays}>
      <div class="free-dock-head" data-anchor={folded ? shown.id : undefined}>
        <Chooser desk={desk} label={words.trays} zones={trays} value={shown.id} onChange={choose} />
        {shown === hand && count > 1 && desk.mayAct && desk.view.level === "free" && (
          <IconButton
            icon="list"
            label={words.acts.sort}
            onClick={() => desk.send({ type: "sort", zone: shown.id })}
          />
        )}
        <IconButton
          icon={folded ? "up" : "down"}
          label={folded ? words.unfold : words.fold}
          onClick={() => setFolded(!folded)}
        />
      </div>
      {!folded && (
        <div class="free-tray">
          <Strip key={shown.id} zone={shown.id} />
          {count === 0 && <p class="soft">{shown === hand ? words.emptyHand : words.emptyTray}</p>}
        </div>
      )}
    </section>
  );
}
