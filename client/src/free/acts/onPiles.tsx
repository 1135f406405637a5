/** What can be done to a pile, a bag, a stack or a hand as a whole. */

import { texts } from "texts:free";
import { faceOf, isArea, isHeap, zoneName, zoneOf } from "../../board";
import type { Zone } from "../../protocol";
import { AskNumber } from "../dialogs/questions";
import { SearchPile } from "../dialogs/SearchPile";
import { naming } from "../store";
import type { Acts, Subject } from "./act";

export function pileActs(subject: Subject): Acts {
  const { store, pieces, spot } = subject;
  const zone = zoneOf(store.module, spot.zone);
  const top = pieces.at(-1);
  const pile = top ? store.pileOf(top) : zone && isHeap(zone) ? store.inZone(zone.id) : [];
  const isPile = zone && (isHeap(zone) ? pile.length > 0 : pile.length > 1);
  if (!isPile || !pieces.every(({ id }) => pile.some((piece) => piece.id === id))) return [];

  const words = texts().acts;
  const which = isHeap(zone) ? { zone: zone.id } : { piece: top?.id ?? "" };
  const hands = store.seated.filter((seat) => store.handOf(seat)).length;
  const several = pile.length > 1;
  // Counters that share a cell are seldom drawn, shuffled or dealt.
  const ofTokens = !isHeap(zone) && faceOf(store.module, pile.at(-1)?.face)?.kind === "token";
  const ask = (type: "draw" | "deal" | "split", most: number, first: number) => () =>
    store.open(() => (
      <AskNumber
        store={store}
        title={texts().howMany[type]}
        range={[1, zone.endless ? 100 : most]}
        first={first}
        onAnswer={(count) => store.send({ type, ...which, count })}
      />
    ));
  async function search() {
    const [bottom] = pile;
    if (!bottom || !(await store.send({ type: "search", ...which }))) return;
    store.open(() => <SearchPile store={store} place={bottom} />);
  }
  const acts: Acts = [
    store.hand && {
      // A deck's own commands often draw too, but to other places.
      label: store.module.menus?.includes(zone.id) ? words.take : words.draw,
      icon: "cards",
      shortcut: "D",
      usual: !ofTokens,
      essential: isHeap(zone),
      onSelect: () => store.send({ type: "draw", ...which }),
    },
    several && {
      label: words.shuffle,
      icon: "shuffle",
      shortcut: "S",
      onSelect: () => store.send({ type: "shuffle", ...which }),
    },
    hands > 0 &&
      pile.length >= hands && {
        label: `${words.deal}…`,
        icon: "people",
        shortcut: "A",
        onSelect: ask("deal", Math.floor(pile.length / hands), 1),
      },
    several &&
      store.hand && {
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
        onSelect: () => store.send({ type: "cut", ...which }),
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
        onSelect: () => store.select(pile),
      },
  ];
  return ofTokens ? acts.map((act) => act && { ...act, rare: true }) : acts;
}

/** What a zone offers, whether it holds anything or not. */
export function zoneActs({ store, spot }: Subject): Acts {
  const zone = zoneOf(store.module, spot.zone);
  if (!zone || isArea(zone)) return [];
  const words = texts().acts;
  const all = store.inZone(zone.id);
  const refilled = zoneOf(store.module, zone.refills ?? "");
  const inLine = !isHeap(zone) && !zone.endless && all.length > 1;
  const refill = (target: Zone) => store.send({ type: "move", ...naming(all), zone: target.id });
  return [
    inLine &&
      all.every(({ face }) => face) && {
        label: words.sort,
        icon: "list",
        shortcut: "O",
        onSelect: () => store.send({ type: "sort", zone: zone.id }),
      },
    inLine && {
      label: words.selectAll,
      icon: "check",
      rare: true,
      onSelect: () => store.select(all),
    },
    refilled &&
      all.length > 0 && {
        label: words.moveAllTo({ zone: zoneName(refilled, store.session.nameOf) }),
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
        onSelect: () => store.send({ type: "recall", zone: zone.id }),
      },
  ];
}
