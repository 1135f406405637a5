/** What can be done at a spot, with no piece. */

import { isArea, zoneOf } from "../../board";
import { Catalogue } from "../dialogs/Catalogue";
import { AskText } from "../dialogs/questions";
import { texts } from "../texts";
import type { Acts, Subject } from "./act";

export function addingActs({ desk, spot }: Subject): Acts {
  const zone = zoneOf(desk.module, spot.zone);
  if (!zone || !isArea(zone)) return [];
  const words = texts().acts;
  const place = { zone: zone.id, x: Math.round(spot.x), y: Math.round(spot.y) };
  const add = (face: string, text?: string) => desk.send({ type: "add", face, ...place, text });
  const note = () => (
    <AskText desk={desk} title={words.addNote} first="" onAnswer={(text) => add("note", text)} />
  );
  const catalogue = () => <Catalogue desk={desk} onChoose={add} />;
  return [
    { label: `${words.addNote}…`, icon: "edit", shortcut: "N", onSelect: () => desk.open(note) },
    { label: words.addCounter, icon: "plus", onSelect: () => add("counter") },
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
