/** Undo and redo. An undo that reaches back over several rounds says so first. */

import { texts } from "texts:undo";
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { listOf } from "../i18n/language";
import { complain } from "../session/api";
import type { Session } from "../session/session";
import { IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";

/** For each seat, how many moves the undo in question would take back. */
export const reachOf = async (session: Session) =>
  (await session.get<{ moves: number[] }>("undo")).moves;

export const total = (moves: number[]) => moves.reduce((sum, count) => sum + count, 0);

export const sharesOf = (moves: number[], { nameOf }: Session) =>
  listOf(
    moves.flatMap((count, seat) => (count ? [texts().share({ count, name: nameOf(seat) })] : [])),
  );

const question = signal<number[] | null>(null);

export async function undo(session: Session): Promise<void> {
  const { undo: offer, you, room } = session.view.peek();
  if (!offer) return;
  if (offer === "consent" && room.chance === "server") {
    const moves = await reachOf(session).catch(complain);
    if (!moves) return;
    if ((moves[you ?? -1] ?? 0) > 1 && total(moves) > moves.length) {
      question.value = moves;
      return;
    }
  }
  await session.send({ type: "undo" });
}

/** Redo comes and goes on the far side, so that Undo stays under the thumb. */
export function UndoButtons({ session, social }: { session: Session; social: boolean }) {
  const view = session.view.value;
  const moves = question.value;
  const t = texts();
  const close = () => {
    question.value = null;
  };
  useLayoutEffect(() => close, [session]);
  return (
    <>
      {view.redo && (
        <IconButton
          icon="redo"
          label={view.redo === "consent" && social ? t.askRedo : t.redo}
          disabled={view.room.proposal !== null}
          onClick={() => session.send({ type: "redo" })}
        />
      )}
      <IconButton
        icon="undo"
        label={view.undo === "consent" && social ? t.askUndo : t.undo}
        disabled={!view.undo || view.room.proposal !== null}
        onClick={() => undo(session)}
      />
      {moves && (
        <Confirm
          title={t.title({ count: total(moves) })}
          action={t.action}
          onConfirm={() => session.send({ type: "undo" })}
          onClose={close}
        >
          <p>{t.reach({ shares: sharesOf(moves, session) })}</p>
        </Confirm>
      )}
    </>
  );
}
