/** Turns taps and drags into steps. */

import { useState } from "preact/hooks";
import { type Dragging, faceOf, type Hit, zoneOf } from "../../board";
import { useTable } from "../../playback/table";
import type { Choice, Piece } from "../../protocol";
import { choicesOf, concerns, movable, previewed, targetsIn } from "../choices";
import { useInspector } from "../Inspector";

export type Moving = ReturnType<typeof useMoving>;

/** What has been picked up, or shown and not yet sent, while these steps are on offer. */
interface Begun {
  offer: string;
  piece?: string;
  step?: string;
}

export function useMoving() {
  const { module, view, choices, session, take } = useTable();
  const inspector = useInspector();
  const offer = choices.map(({ step }) => step).join();
  const [stored, setBegun] = useState<Begun | null>(null);
  if (stored && stored.offer !== offer) setBegun(null);
  const begun = stored?.offer === offer ? stored : null;
  const reset = () => setBegun(null);

  const held = choices.find(({ step }) => step === begun?.step);
  const pieces = held ? previewed(view.pieces, held) : view.pieces;
  // Without a source, a choice is a button: this screen does not ask which piece is meant.
  const placed = choices.filter(({ source }) => source);
  const open = held ? placed.filter(({ retracts }) => retracts) : placed;
  const lit = movable(pieces, open);
  const picked = lit.find(({ id }) => id === begun?.piece);
  const stepsOf = (piece: Piece | undefined) => choicesOf(open, piece);
  const unplaced = choices.filter((each) => !each.source || !movable(view.pieces, [each]).length);

  function begin(choice: Choice) {
    setBegun(choice.confirm ? { offer, step: choice.step } : null);
    return choice.confirm ? undefined : take(choice.step);
  }

  /** Takes the step if there is but one. With several, each gets a button. */
  function choose(piece: Piece, [only, other]: Choice[]) {
    return only && !other ? begin(only) : setBegun({ offer, piece: piece.id });
  }

  /** The server knows the rule that this breaks, and its refusal says which. */
  function tryAnyway(piece: Piece, zone: string | undefined) {
    const asks = zone && !held && !session.readOnly && view.you !== null;
    return asks && session.send({ type: "move", piece: piece.id, zone });
  }

  function onTap({ piece, zone }: Hit) {
    const aimed = stepsOf(picked).filter(({ target }) => target === zone);
    if (picked && aimed.length) return choose(picked, aimed);
    if (held && zone === held.target && piece?.face === held.face) return reset();
    const top = lit.find((each) => stepsOf(piece).some(concerns(each)));
    if (top) {
      if (top === picked) return reset();
      // A man on a board is picked up first, so that it is clear where he will go.
      const onBoard = !!zoneOf(module, zone)?.parent && faceOf(module, top.face)?.kind === "token";
      return onBoard ? setBegun({ offer, piece: top.id }) : choose(top, stepsOf(top));
    }
    if (picked) return reset();
    if (piece?.face && faceOf(module, piece.face)?.text) return inspector.open(piece.face);
    const usual = choices.find(({ source, retracts }) => source === zone && !retracts);
    return piece && tryAnyway(piece, usual?.target);
  }

  const drag: Dragging = {
    lift({ piece }) {
      const top = lit.find((each) => stepsOf(piece).some(concerns(each)));
      const mayTry = piece?.face && !piece.locked && view.you !== null && !session.readOnly;
      return top ? [top] : mayTry ? [piece] : [];
    },
    targets: ([piece]) => targetsIn(stepsOf(piece)),
    drop([piece], spot) {
      if (!piece || !spot || spot.zone === piece.zone) return undefined;
      const steps = stepsOf(piece);
      const aimed = steps.filter(({ target }) => target === spot.zone);
      // A card thrown anywhere on the table goes where it can. A man must be put on his square.
      const isThrown = !zoneOf(module, piece.zone)?.parent;
      if (aimed.length || (isThrown && steps.length)) {
        return choose(piece, aimed.length ? aimed : steps);
      }
      if (held && spot.zone === held.source) return reset();
      const usual = isThrown && choices.find(({ source }) => source === piece.zone)?.target;
      return tryAnyway(piece, usual || spot.zone);
    },
  };

  return {
    pieces,
    picked,
    held,
    lit: lit.map(({ id }) => id),
    litZones: targetsIn(stepsOf(picked)),
    targets: targetsIn(choices),
    buttons: picked ? stepsOf(picked) : unplaced.toSorted((a, b) => +!a.retracts - +!b.retracts),
    dialog: inspector.dialog,
    onTap,
    drag,
    reset,
  };
}
