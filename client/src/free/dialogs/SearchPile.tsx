import { texts } from "texts:free";
import { useEffect, useRef, useState } from "preact/hooks";
import { isHeap, zoneOf } from "../../board";
import type { Piece } from "../../protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { naming, type TableStore } from "../store";
import { Gallery } from "./Gallery";

/** Looks through the pile that lies where `place` did, from the top down. */
export function SearchPile({ store, place }: { store: TableStore; place: Piece }) {
  const pile = store.pileOf(place);
  const [ids, setIds] = useState<string[]>([]);
  const [shuffle, setShuffle] = useState(!place.face);
  const words = texts().search;
  const chosen = pile.filter(({ id }) => ids.includes(id));
  const map = zoneOf(store.module, store.map.value ?? "");
  const { hand } = store;

  // A lost line ends the search, and so does somebody else's shuffle.
  const legible = pile.some(({ face }) => face);
  const begun = useRef(false);
  useEffect(() => {
    if (begun.current && !legible) store.close();
    begun.current ||= legible;
  }, [legible]);

  async function finish(to?: { zone: string; up?: boolean }) {
    store.close();
    const left = pile.findLast((piece) => !to || !chosen.includes(piece));
    if (to) await store.send({ type: "move", ...naming(chosen), ...to });
    if (!left) return;
    const zone = zoneOf(store.module, place.zone);
    const which = zone && isHeap(zone) ? { zone: zone.id } : { piece: left.id };
    void store.send(
      shuffle ? { type: "shuffle", ...which } : { type: "search", ...which, done: true },
    );
  }

  const none = chosen.length === 0;
  const actions = (
    <>
      <Checkbox label={words.shuffle} value={shuffle} onChange={setShuffle} />
      {map && (
        <Button disabled={none} onClick={() => finish({ zone: map.id, up: true })}>
          {words.toTable}
        </Button>
      )}
      {hand && (
        <Button kind="primary" disabled={none} onClick={() => finish({ zone: hand.id })}>
          {words.toHand}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={texts().acts.search} onClose={() => finish()} actions={actions} wide>
      <p class="soft">{words.told}</p>
      <Gallery
        module={store.module}
        pieces={pile.toReversed()}
        chosen={ids}
        onChoose={({ id }) =>
          setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])
        }
      />
    </Dialog>
  );
}
