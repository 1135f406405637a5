/** The sweep is arranged here as a draft, and goes to the server only when it is confirmed. */

import { useMemo, useState } from "preact/hooks";
import type { Piece } from "../../protocol";
import { useGame } from "./game";

export interface Sweep {
  /** The cards not yet laid, each shown in the place of the row that it would take. */
  cards: Piece[];
  /** This seat is the one to arrange them. */
  yours: boolean;
  /** The first of two cards to swap. */
  picked: Piece | undefined;
  pick(card: Piece): void;
  move(card: Piece, zone: string): void;
  confirm(): void;
}

export function useSweep(): Sweep {
  const [{ row, phase, round }, { view, choices, session, take }] = useGame();
  const [draft, setDraft] = useState({ round, ids: [] as string[] });
  const [pickedId, setPickedId] = useState<string | null>(null);
  const [laying, setLaying] = useState(false);

  const cards = useMemo(() => {
    const rank = ({ id }: Piece) => (draft.round === round ? draft.ids.indexOf(id) : 0);
    return view.pieces
      .filter(({ zone }) => zone === "sweep")
      .sort((a, b) => rank(a) - rank(b) || (a.z ?? 0) - (b.z ?? 0))
      .map((card, index) => ({ ...card, zone: `row-${row.length + 1 + index}` }));
  }, [view.pieces, draft]);
  const yours = phase === "lay" && choices.length > 0 && !laying;
  const picked = yours ? cards.find(({ id }) => id === pickedId) : undefined;

  function arrange(order: Piece[]) {
    setDraft({ round, ids: order.map(({ id }) => id) });
    setPickedId(null);
  }

  return {
    cards,
    yours,
    picked,
    pick(card) {
      if (!picked) return setPickedId(card.id);
      arrange(cards.map((each) => (each === card ? picked : each === picked ? card : each)));
    },
    move(card, zone) {
      const index = cards.findIndex((each) => each.zone === zone);
      const others = cards.filter(({ id }) => id !== card.id);
      if (index >= 0) arrange(others.toSpliced(index, 0, card));
    },
    async confirm() {
      setLaying(true);
      setPickedId(null);
      for (const { face } of cards) {
        // Once the cards that are left are all alike, the server lays them by itself.
        const step = `lay ${face}`;
        if (!session.view.peek().legal.includes(step) || !(await take(step))) break;
      }
      setLaying(false);
    },
  };
}
