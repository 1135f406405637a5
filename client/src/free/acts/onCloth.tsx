/** What can be done at a spot, with no piece. */

import { texts } from "texts:free";
import { isArea, zoneOf } from "../../board";
import type { Desk } from "../desk";
import { Catalogue } from "../dialogs/Catalogue";
import { AskText } from "../dialogs/questions";
import type { Acts, Subject } from "./act";

export function addingActs({ desk, spot }: Subject): Acts {
  const zone = zoneOf(desk.module, spot.zone);
  if (!zone || !isArea(zone)) return [];
  return addingAt(desk, { zone: zone.id, x: Math.round(spot.x), y: Math.round(spot.y) });
}

/** With no `x` and `y`, the server finds a clear place. */
export function addingAt(desk: Desk, place: { zone: string; x?: number; y?: number }): Acts {
  const words = texts().acts;
  const add = (face: string, text?: string) => desk.send({ type: "add", face, ...place, text });
  // A module may have a card called "note". The table's own tools come after all its faces.
  const tool = (kind: "note" | "counter") => {
    const ofKind = desk.module.faces.filter((face) => face.kind === kind);
    return (ofKind.find(({ id }) => id === kind) ?? ofKind.at(-1))?.id ?? kind;
  };
  const note = () => (
    <AskText
      desk={desk}
      title={words.addNote}
      first=""
      onAnswer={(text) => add(tool("note"), text)}
    />
  );
  const catalogue = () => <Catalogue desk={desk} onChoose={add} />;
  return [
    { label: `${words.addNote}…`, icon: "edit", shortcut: "N", onSelect: () => desk.open(note) },
    { label: words.addCounter, icon: "plus", onSelect: () => add(tool("counter")) },
    { label: `${words.addPiece}…`, icon: "cards", onSelect: () => desk.open(catalogue) },
  ];
}

export function pointingActs({ desk, spot, pieces }: Subject): Acts {
  const ping = { type: "point", zone: spot.zone, x: spot.x, y: spot.y } as const;
  function onSelect() {
    desk.crowd.hear({ ...ping, seat: desk.view.you });
    void desk.session.live(ping);
  }
  const zone = zoneOf(desk.module, spot.zone);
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
