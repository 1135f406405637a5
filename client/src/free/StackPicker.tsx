import { texts } from "texts:free";
import { FaceImage, pieceName } from "../board";
import type { Piece } from "../protocol";
import type { Desk } from "./desk";

/** The stack that holds the selection, spread out from the top, so that any part can be chosen. */
export function StackPicker({ desk }: { desk: Desk }) {
  const { module, selected } = desk;
  const stack = selected[0] ? desk.stackOf(selected[0]) : [];
  const inside = selected.every((piece) => stack.includes(piece));
  if (stack.length < 2 || !inside || !stack.some(({ face }) => face)) return null;
  const toggle = (piece: Piece) =>
    desk.select(stack.filter((each) => selected.includes(each) !== (each === piece)));
  return (
    <div class="free-stack paper" role="toolbar" aria-label={texts().stack}>
      <button
        type="button"
        aria-pressed={selected.length === stack.length}
        onClick={() => desk.select(selected.length < stack.length ? stack : stack.slice(-1))}
      >
        {texts().all}
      </button>
      {stack.toReversed().map((piece) => (
        <button
          key={piece.id}
          type="button"
          aria-pressed={selected.includes(piece)}
          // From one piece, a tap goes to another. From several, it adds or takes away.
          onClick={({ shiftKey }) =>
            selected.length > 1 || shiftKey || desk.selecting.value
              ? toggle(piece)
              : desk.select([piece])
          }
        >
          <span role="img" aria-label={pieceName(module, piece)}>
            <FaceImage module={module} face={piece} />
          </span>
        </button>
      ))}
    </div>
  );
}
