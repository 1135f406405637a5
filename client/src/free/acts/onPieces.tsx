/** What can be done to the chosen pieces themselves. */

import { texts } from "texts:free";
import { bodyOf, faceName, faceOf, isArea, zoneOf } from "../../board";
import { localise } from "../../i18n/language";
import type { Action, Face, MenuItem, Piece } from "../../protocol";
import { Enlarged } from "../dialogs/Enlarged";
import { AskNumber, AskText } from "../dialogs/questions";
import { naming } from "../store";
import { type Acts, type Subject, submenu } from "./act";

const MOST_VALUE = 10 ** 9;
const ICONS = {
  flip: "flip",
  rotate: "rotate",
  layer: "next",
  label: "edit",
  clone: "copy",
  delete: "trash",
  send: "send",
} as const;

/** The entries that the module gives to a face, when all the pieces have them. */
export function ownActs(subject: Subject): Acts {
  const { store, pieces } = subject;
  const menus = pieces.map((piece) => bodyOf(store.module, piece)?.menu ?? []);
  const same = (a: MenuItem) => (b: MenuItem) => JSON.stringify(a) === JSON.stringify(b);
  const shared = menus[0]?.filter((item) => menus.every((menu) => menu.some(same(item)))) ?? [];
  const zone = zoneOf(store.module, subject.spot.zone);
  return shared.map((item) => ({
    label: localise(item.name),
    usual: zone && isArea(zone) && ["flip", "rotate", "layer"].includes(item.action),
    rare: zone?.kind === "hand" && ["flip", "rotate"].includes(item.action),
    icon: ICONS[item.action],
    onSelect() {
      if (item.action === "label") askLabel(subject);
      else void store.send(commandOf(item, item.action, pieces));
    },
  }));
}

function commandOf(
  item: MenuItem,
  type: Exclude<MenuItem["action"], "label">,
  pieces: Piece[],
): Action {
  const { by = 1, to, layer = 0, zone = "", x, y } = item;
  const named = naming(pieces);
  if (type === "rotate") return { type, ...named, degrees: by };
  if (type === "send") return { type: "move", ...named, zone, x, y };
  if (type !== "layer") return { type, ...named };
  return { type: "adjust", ...named, layer, ...(to === undefined ? { by } : { to }) };
}

/** Rolling dice, counting, and stepping through layers. */
export function valueActs(subject: Subject): Acts {
  const { store, pieces } = subject;
  const words = texts().acts;
  const ofKind = (kind: Face["kind"]) =>
    pieces.filter((piece) => faceOf(store.module, piece.face)?.kind === kind);
  const [dice, counters] = [ofKind("die"), ofKind("counter")];
  const face = pieces.length === 1 ? faceOf(store.module, pieces[0]?.face) : undefined;
  const adjust = (some: Piece[], change: { by?: number; to?: number; layer?: number }) =>
    store.send({ type: "adjust", ...naming(some), ...change });
  const askValue = () => (
    <AskNumber
      store={store}
      title={words.setValue}
      range={[-MOST_VALUE, MOST_VALUE]}
      first={counters[0]?.value ?? 0}
      onAnswer={(to) => adjust(counters, { to })}
    />
  );
  const sides = face?.sides?.map((id, to) => ({
    label: faceName(faceOf(store.module, id) ?? { id }),
    onSelect: () => adjust(dice, { to }),
  }));
  const layers = face?.menu?.length || face?.behaviours ? [] : (face?.layers ?? []);
  return [
    dice.length > 0 && {
      label: words.roll,
      icon: "die",
      shortcut: "R",
      usual: true,
      onSelect: () => store.send({ type: "roll", ...naming(dice) }),
    },
    submenu(subject, { label: words.setSide, icon: "edit" }, sides ?? []),
    ...(counters.length === 0
      ? []
      : ([
          {
            label: words.increase,
            icon: "plus",
            shortcut: ".",
            usual: true,
            onSelect: () => adjust(counters, { by: 1 }),
          },
          {
            label: words.decrease,
            icon: "minus",
            shortcut: ",",
            onSelect: () => adjust(counters, { by: -1 }),
          },
          { label: `${words.setValue}…`, icon: "edit", onSelect: () => store.open(askValue) },
        ] satisfies Acts)),
    ...layers.map(
      ({ name, levels }, layer) =>
        levels.length > 1 && {
          label: words.nextLevel({ layer: localise(name) || String(layer + 1) }),
          onSelect: () => adjust(pieces, { layer, by: 1 }),
        },
    ),
  ];
}

export function turningActs({ store, pieces }: Subject): Acts {
  const words = texts().acts;
  const free = pieces.filter(({ locked, zone }) => !locked && zone !== store.hand?.id);
  if (free.length === 0) return [];
  const twoSided = free.some((piece) => {
    const face = faceOf(store.module, piece.face);
    return !face || piece.down || face.back || (face.kind ?? "card") === "card";
  });
  const ownWay = (action: MenuItem["action"]) =>
    free.every((piece) =>
      bodyOf(store.module, piece)?.menu?.some((item) => item.action === action),
    );
  const rotate = (degrees: number) => () =>
    store.send({ type: "rotate", ...naming(free), degrees });
  return [
    twoSided && {
      label: words.flip,
      icon: "flip",
      shortcut: "F",
      rare: ownWay("flip"),
      usual: true,
      onSelect: () => store.send({ type: "flip", ...naming(free) }),
    },
    {
      label: words.rotate,
      icon: "rotate",
      shortcut: "E",
      rare: ownWay("rotate"),
      onSelect: rotate(90),
    },
    {
      label: words.rotateBack,
      icon: "undo",
      shortcut: "Q",
      rare: true,
      onSelect: rotate(-90),
    },
    {
      label: words.nudgeRound,
      icon: "rotate",
      shortcut: "W",
      rare: true,
      onSelect: rotate(15),
    },
  ];
}

export function lookingActs({ store, pieces }: Subject): Acts {
  const piece = pieces.length === 1 ? pieces[0] : undefined;
  const onSelect = () => piece && store.open(() => <Enlarged store={store} piece={piece} />);
  return [
    !!piece?.face && {
      label: texts().acts.enlarge,
      icon: "zoom-in",
      shortcut: "Z",
      essential: true,
      onSelect,
    },
  ];
}

export function keepingActs(subject: Subject): Acts {
  const { store, pieces } = subject;
  const words = texts().acts;
  const named = naming(pieces);
  const locked = pieces.every((piece) => piece.locked);
  const isNote = pieces.every((piece) => faceOf(store.module, piece.face)?.kind === "note");
  const known = pieces.every(({ face }) => face);
  return [
    {
      label: `${isNote ? words.write : words.label}…`,
      icon: "edit",
      shortcut: "T",
      rare: !isNote,
      onSelect: () => askLabel(subject),
    },
    {
      label: locked ? words.unlock : words.lock,
      icon: "lock",
      shortcut: "L",
      rare: !locked,
      onSelect: () => store.send({ type: "lock", ...named, locked: !locked }),
    },
    known && {
      label: words.clone,
      icon: "copy",
      shortcut: "C",
      rare: true,
      onSelect: () => store.send({ type: "clone", ...named }),
    },
    !locked && {
      label: words.delete,
      icon: "trash",
      shortcut: "Delete",
      rare: true,
      danger: true,
      onSelect: () => store.send({ type: "delete", ...named }),
    },
  ];
}

function askLabel({ store, pieces }: Subject) {
  store.open(() => (
    <AskText
      store={store}
      title={texts().acts.label}
      first={pieces[0]?.label ?? ""}
      onAnswer={(text) => store.send({ type: "label", ...naming(pieces), text })}
    />
  ));
}
