/** Sending pieces elsewhere without a drag, and letting somebody see them. */

import { texts } from "texts:free";
import { zoneName, zoneOf } from "../../board";
import { localise } from "../../i18n/language";
import type { Zone } from "../../protocol";
import { naming } from "../desk";
import { placing } from "../placing";
import { stepsWith, targetsOf } from "../steps";
import { type Act, type Acts, type Subject, submenu } from "./act";

/** The legal steps for which a piece stands. */
export function stepActs({ desk, pieces: [piece, other] }: Subject): Acts {
  const steps = piece && !other ? stepsWith(desk.view, piece) : [];
  return steps.map(({ step, label }) => ({
    label: desk.say(label),
    icon: "check",
    usual: true,
    legal: true,
    onSelect() {
      desk.select([]);
      void desk.session.send({ type: "step", step });
    },
  }));
}

export function passingActs(subject: Subject): Acts {
  const { desk, pieces } = subject;
  const { hand, view, session } = desk;
  const words = texts().acts;
  const named = naming(pieces);
  const free = pieces.every(({ locked }) => !locked);
  const inHand = pieces.every(({ zone }) => zone === hand?.id);
  const onTop = pieces.some((piece) => desk.pileOf(piece).length > pieces.length);
  const others = desk.seated.filter((seat) => seat !== view.you);
  const toSeats = (type: "show" | "give", seats: number[]) =>
    seats.map((seat) => ({
      label: `${seat + 1} · ${session.nameOf(seat)}`,
      onSelect: () => desk.send({ type, ...named, seat }),
    }));
  const map = zoneOf(desk.module, desk.map.value ?? "");
  const play = (onto: Zone, up: boolean) => () => {
    desk.select([]);
    void desk.send({ type: "move", ...named, zone: onto.id, up });
  };
  const secret = pieces.every(({ face, down }) => face && (down || inHand));
  return [
    inHand &&
      map && {
        label: words.play,
        icon: "up",
        shortcut: "Y",
        usual: view.level === "free",
        rare: view.level !== "free",
        onSelect: play(map, true),
      },
    inHand && map && { label: words.playDown, icon: "flip", onSelect: play(map, false) },
    free &&
      hand &&
      !inHand &&
      !onTop && {
        label: words.take,
        icon: "cards",
        shortcut: "H",
        onSelect: () => desk.send({ type: "move", ...named, zone: hand.id }),
      },
    pieces.some(({ face }) => !face) &&
      view.you !== null && {
        label: words.peek,
        icon: "eye",
        shortcut: "K",
        rare: onTop,
        onSelect: () => desk.send({ type: "peek", ...named }),
      },
    secret && submenu(subject, { label: words.show, icon: "eye" }, toSeats("show", others)),
    free &&
      submenu(
        subject,
        { label: words.give, icon: "person", shortcut: "G", rare: !inHand },
        toSeats(
          "give",
          others.filter((seat) => desk.handOf(seat)),
        ),
      ),
    free &&
      submenu(
        subject,
        { label: words.moveTo, icon: "send", shortcut: "V", rare: onTop },
        destinations(subject),
      ),
    free && !inHand && pieces.length > 1 && !onTop && gather(subject),
  ];
}

function gather({ desk, pieces }: Subject): Act | false {
  const base = pieces[0];
  if (!base || desk.pileOf(base).length >= pieces.length) return false;
  const onSelect = () => desk.send({ type: "stack", ...naming(pieces.slice(1)), onto: base.id });
  return { label: texts().acts.stack, icon: "cards", shortcut: "J", onSelect };
}

/** Every zone that takes pieces, those of a legal step first. Named slots get a menu of their own. */
function destinations(subject: Subject): Acts {
  const { desk, pieces } = subject;
  const legal = targetsOf(desk.view, pieces);
  const zones = desk.module.zones
    .filter((zone) => desk.isInUse(zone) && !zone.endless && localise(zone.name))
    .sort((a, b) => Number(legal.includes(b.id)) - Number(legal.includes(a.id)));
  return zones.map((zone) => {
    const act = {
      label: zoneName(zone, desk.session.nameOf),
      icon: legal.includes(zone.id) ? "check" : undefined,
    } as const;
    const send = (point: { x?: number; y?: number }) => () =>
      desk.send({ type: "move", ...naming(pieces), zone: zone.id, x: point.x, y: point.y });
    const slots = zone.slots?.map(
      (slot) => !!slot.name && { label: localise(slot.name), onSelect: send(slot) },
    );
    const onSelect = send({});
    return (
      submenu(subject, act, slots ?? []) || (zone.id !== pieces[0]?.zone && { ...act, onSelect })
    );
  });
}

/** Brings what was selected before to the place that was pressed. */
export function bringingActs({ desk, spot, pieces: pressed }: Subject): Acts {
  const pieces = desk.selected.filter(({ locked, zone }) => !locked && desk.mayHandle(zone));
  if (pieces.length === 0 || pressed.some((piece) => pieces.includes(piece))) return [];
  const onSelect = () => desk.send(placing(desk, pieces, { ...spot, ...pressed[0] }));
  return [{ label: texts().acts.bring({ count: pieces.length }), icon: "down", onSelect }];
}
