/** What can be done at a spot, with no piece. */

import { texts } from "texts:free";
import { isArea, zoneOf } from "../../board";
import { Catalogue } from "../dialogs/Catalogue";
import { AskText } from "../dialogs/questions";
import type { TableStore } from "../store";
import type { Acts, Subject } from "./act";

export function addingActs({ store, spot }: Subject): Acts {
  const zone = zoneOf(store.module, spot.zone);
  if (!zone || !isArea(zone)) return [];
  return addingAt(store, { zone: zone.id, x: Math.round(spot.x), y: Math.round(spot.y) });
}

/** With no `x` and `y`, the server finds a clear place. */
export function addingAt(store: TableStore, place: { zone: string; x?: number; y?: number }): Acts {
  const words = texts().acts;
  const add = (face: string, text?: string) => store.send({ type: "add", face, ...place, text });
  // A module may have a card called "note". The table's own tools come after all its faces.
  const tool = (kind: "note" | "counter") => {
    const ofKind = store.module.faces.filter((face) => face.kind === kind);
    return (ofKind.find(({ id }) => id === kind) ?? ofKind.at(-1))?.id ?? kind;
  };
  const note = () => (
    <AskText
      store={store}
      title={words.addNote}
      first=""
      onAnswer={(text) => add(tool("note"), text)}
    />
  );
  const catalogue = () => <Catalogue store={store} onChoose={add} />;
  return [
    { label: `${words.addNote}…`, icon: "edit", shortcut: "N", onSelect: () => store.open(note) },
    { label: words.addCounter, icon: "plus", onSelect: () => add(tool("counter")) },
    { label: `${words.addPiece}…`, icon: "cards", onSelect: () => store.open(catalogue) },
  ];
}

export function measuringActs({ store, spot, pieces: [piece] }: Subject): Acts {
  const zone = zoneOf(store.module, spot.zone);
  const { x = 0, y = 0 } = piece ?? spot;
  return [
    !!zone &&
      isArea(zone) && {
        label: texts().acts.measure,
        icon: "ruler",
        shortcut: "U",
        rare: !!piece,
        onSelect() {
          store.select([]);
          store.thread.value = { from: { zone: zone.id, x, y } };
        },
      },
  ];
}

export function pointingActs({ store, spot, pieces }: Subject): Acts {
  const ping = { type: "point", zone: spot.zone, x: spot.x, y: spot.y } as const;
  function onSelect() {
    store.remotePointers.hear({ ...ping, seat: store.view.you });
    void store.session.live(ping);
  }
  const zone = zoneOf(store.module, spot.zone);
  const onMap = !!zone && (isArea(zone) || !!zone.parent);
  const rare = pieces.length > 0;
  return [
    onMap && {
      label: texts().acts.point,
      icon: "flag",
      shortcut: "P",
      usual: true,
      rare,
      onSelect,
    },
  ];
}
