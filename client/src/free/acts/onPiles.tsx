/** What can be done to a pile, a bag, a stack or a hand as a whole. */

import { texts } from "texts:free";
import { faceOf, isArea, isHeap, zoneName, zoneOf } from "../../board";
import type { Zone } from "../../protocol";
import { naming } from "../desk";
import { AskNumber } from "../dialogs/questions";
import { SearchPile } from "../dialogs/SearchPile";
import type { Acts, Subject } from "./act";

export function pileActs(subject: Subject): Acts {
  const { desk, pieces, spot } = subject;
  const zone = zoneOf(desk.module, spot.zone);
  const top = pieces.at(-1);
  const pile = top ? desk.pileOf(top) : zone && isHeap(zone) ? desk.inZone(zone.id) : [];
  const isPile = zone && (isHeap(zone) ? pile.length > 0 : pile.length > 1);
  if (!isPile || !pieces.every(({ id }) => pile.some((piece) => piece.id === id))) return [];

  const words = texts().acts;
  const which = isHeap(zone) ? { zone: zone.id } : { piece: top?.id ?? "" };
  const hands = desk.seated.filter((seat) => desk.handOf(seat)).length;
  const several = pile.length > 1;
  // Counters that share a cell are seldom drawn, shuffled or dealt.
  const ofTokens = !isHeap(zone) && faceOf(desk.module, pile.at(-1)?.face)?.kind === "token";
  const ask = (type: "draw" | "deal" | "split", most: number, first: number) => () =>
    desk.open(() => (
      <AskNumber
        desk={desk}
        title={texts().howMany[type]}
        range={[1, zone.endless ? 100 : most]}
        first={first}
        onAnswer={(count) => desk.send({ type, ...which, count })}
      />
    ));
  async function search() {
    const [bottom] = pile;
    if (!bottom || !(await desk.send({ type: "search", ...which }))) return;
    desk.open(() => <SearchPile desk={desk} place={bottom} />);
  }
  const acts: Acts = [
    desk.hand && {
      label: words.draw,
      icon: "cards",
      shortcut: "D",
      usual: !ofTokens,
      onSelect: () => desk.send({ type: "draw", ...which }),
    },
    several && {
      label: words.shuffle,
      icon: "shuffle",
      shortcut: "S",
      onSelect: () => desk.send({ type: "shuffle", ...which }),
    },
    hands > 0 &&
      pile.length >= hands && {
        label: `${words.deal}…`,
        icon: "people",
        shortcut: "A",
        onSelect: ask("deal", Math.floor(pile.length / hands), 1),
      },
    several &&
      desk.hand && {
        label: `${words.drawSeveral}…`,
        icon: "cards",
        rare: true,
        onSelect: ask("draw", pile.length, 2),
      },
    several && { label: `${words.search}…`, icon: "search", shortcut: "/", onSelect: search },
    several &&
      zone.kind !== "bag" && {
        label: words.cut,
        icon: "down",
        shortcut: "X",
        rare: true,
        onSelect: () => desk.send({ type: "cut", ...which }),
      },
    several && {
      label: `${words.split}…`,
      icon: "copy",
      rare: true,
      onSelect: ask("split", pile.length - 1, Math.floor(pile.length / 2)),
    },
    several &&
      pieces.length < pile.length && {
        label: words.selectPile,
        icon: "check",
        rare: true,
        onSelect: () => desk.select(pile),
      },
  ];
  return ofTokens ? acts.map((act) => act && { ...act, rare: true }) : acts;
}

/** What a zone offers, whether it holds anything or not. */
export function zoneActs({ desk, spot }: Subject): Acts {
  const zone = zoneOf(desk.module, spot.zone);
  if (!zone || isArea(zone)) return [];
  const words = texts().acts;
  const all = desk.inZone(zone.id);
  const refilled = zoneOf(desk.module, zone.refills ?? "");
  const inLine = !isHeap(zone) && !zone.endless && all.length > 1;
  const refill = (target: Zone) => desk.send({ type: "move", ...naming(all), zone: target.id });
  return [
    inLine &&
      all.every(({ face }) => face) && {
        label: words.sort,
        icon: "list",
        shortcut: "O",
        onSelect: () => desk.send({ type: "sort", zone: zone.id }),
      },
    inLine && {
      label: words.selectAll,
      icon: "check",
      rare: true,
      onSelect: () => desk.select(all),
    },
    refilled &&
      all.length > 0 && {
        label: words.moveAllTo({ zone: zoneName(refilled, desk.session.nameOf) }),
        icon: "send",
        onSelect: () => refill(refilled),
      },
    isHeap(zone) &&
      !zone.endless &&
      !refilled && {
        label: words.recall,
        icon: "home",
        shortcut: "B",
        rare: all.some(({ face }) => face),
        onSelect: () => desk.send({ type: "recall", zone: zone.id }),
      },
  ];
}
