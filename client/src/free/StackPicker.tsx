import { texts } from "texts:free";
import { FaceImage, pieceName } from "../board";
import type { Piece } from "../protocol";
import type { TableStore } from "./store";

/** The stack that holds the selection, spread out from the top, so that any part can be chosen. */
export function StackPicker({ store }: { store: TableStore }) {
  const { module, selected } = store;
  const stack = selected[0] ? store.stackOf(selected[0]) : [];
  const inside = selected.every((piece) => stack.includes(piece));
  if (stack.length < 2 || !inside || !stack.some(({ face }) => face)) return null;
  const toggle = (piece: Piece) =>
    store.select(stack.filter((each) => selected.includes(each) !== (each === piece)));
  return (
    <div class="free-stack paper" role="toolbar" aria-label={texts().stack}>
      <button
        type="button"
        aria-pressed={selected.length === stack.length}
        onClick={() => store.select(selected.length < stack.length ? stack : stack.slice(-1))}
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
            selected.length > 1 || shiftKey || store.selecting.value
              ? toggle(piece)
              : store.select([piece])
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
