/** Sending pieces elsewhere without a drag, and letting somebody see them. */

import { texts } from "texts:free";
import { zoneName, zoneOf } from "../../board";
import { localise } from "../../i18n/language";
import { choicesOf, targetsOf } from "../../play/choices";
import type { Zone } from "../../protocol";
import { placing } from "../placing";
import { naming } from "../store";
import { type Act, type Acts, type Subject, submenu } from "./act";

/** The legal steps for which a piece stands. */
export function stepActs({ store, pieces: [piece, other] }: Subject): Acts {
  const steps = piece && !other ? choicesOf(store.view.choices, piece) : [];
  return steps.map(({ step, label }) => ({
    label: store.say(label),
    icon: "check",
    usual: true,
    legal: true,
    onSelect() {
      store.select([]);
      void store.session.send({ type: "step", step });
    },
  }));
}

export function passingActs(subject: Subject): Acts {
  const { store, pieces } = subject;
  const { hand, view, session } = store;
  const words = texts().acts;
  const named = naming(pieces);
  const free = pieces.every(({ locked }) => !locked);
  const inHand = pieces.every(({ zone }) => zone === hand?.id);
  const onTop = pieces.some((piece) => store.pileOf(piece).length > pieces.length);
  const others = store.seated.filter((seat) => seat !== view.you);
  const toSeats = (type: "show" | "give", seats: number[]) =>
    seats.map((seat) => ({
      label: `${seat + 1} · ${session.nameOf(seat)}`,
      onSelect: () => store.send({ type, ...named, seat }),
    }));
  const map = zoneOf(store.module, store.map.value ?? "");
  const play = (onto: Zone, up: boolean) => () => {
    store.select([]);
    void store.send({ type: "move", ...named, zone: onto.id, up });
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
        onSelect: () => store.send({ type: "move", ...named, zone: hand.id }),
      },
    pieces.some(({ face }) => !face) &&
      view.you !== null && {
        label: words.peek,
        icon: "eye",
        shortcut: "K",
        rare: onTop,
        onSelect: () => store.send({ type: "peek", ...named }),
      },
    secret && submenu(subject, { label: words.show, icon: "eye" }, toSeats("show", others)),
    free &&
      submenu(
        subject,
        { label: words.give, icon: "person", shortcut: "G", rare: !inHand },
        toSeats(
          "give",
          others.filter((seat) => store.handOf(seat)),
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

function gather({ store, pieces }: Subject): Act | false {
  const base = pieces[0];
  if (!base || store.pileOf(base).length >= pieces.length) return false;
  const onSelect = () => store.send({ type: "stack", ...naming(pieces.slice(1)), onto: base.id });
  return { label: texts().acts.stack, icon: "cards", shortcut: "J", onSelect };
}

/** Every zone that takes pieces, those of a legal step first. Named slots get a menu of their own. */
function destinations(subject: Subject): Acts {
  const { store, pieces } = subject;
  const legal = targetsOf(store.view.choices, pieces[0]);
  const zones = store.module.zones
    .filter((zone) => store.isInUse(zone) && !zone.endless && localise(zone.name))
    .sort((a, b) => Number(legal.includes(b.id)) - Number(legal.includes(a.id)));
  return zones.map((zone) => {
    const act = {
      label: zoneName(zone, store.session.nameOf),
      icon: legal.includes(zone.id) ? "check" : undefined,
    } as const;
    const send = (point: { x?: number; y?: number }) => () =>
      store.send({ type: "move", ...naming(pieces), zone: zone.id, x: point.x, y: point.y });
    const points = zone.grids?.flatMap(({ points = [] }) => points) ?? [];
    const slots = [...(zone.slots ?? []), ...points].map(
      (slot) => !!slot.name && { label: localise(slot.name), onSelect: send(slot) },
    );
    const onSelect = send({});
    return (
      submenu(subject, act, slots ?? []) || (zone.id !== pieces[0]?.zone && { ...act, onSelect })
    );
  });
}

/** Brings what was selected before to the place that was pressed. */
export function bringingActs({ store, spot, pieces: pressed }: Subject): Acts {
  const pieces = store.movable;
  if (pieces.length === 0 || pressed.some((piece) => pieces.includes(piece))) return [];
  const onSelect = () => store.send(placing(store, pieces, { ...spot, ...pressed[0] }));
  return [
    {
      label: texts().acts.bring({ count: pieces.length }),
      icon: "down",
      essential: true,
      onSelect,
    },
  ];
}
