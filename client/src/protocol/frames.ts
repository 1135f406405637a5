import type { Edit, Frame, View } from ".";

/** Returns the view after a frame. What did not change keeps its identity. */
export function applyFrame<V extends View>(view: V, frame: Frame): V {
  const patched = (frame.patch ?? []).reduce<unknown>(applyEdit, view) as V;
  if (!frame.pieces) return patched;
  const pieces = new Map(view.pieces.map((piece) => [piece.id, piece]));
  for (const [id, piece] of Object.entries(frame.pieces)) {
    if (piece) pieces.set(id, piece);
    else pieces.delete(id);
  }
  return { ...patched, pieces: [...pieces.values()] };
}

function applyEdit(target: unknown, [[key, ...rest], ...value]: Edit): unknown {
  if (key === undefined) return value[0];
  const copy = Object.assign(Array.isArray(target) ? [] : {}, target) as Record<string, unknown>;
  if (rest.length === 0 && value.length === 0) delete copy[key];
  else copy[key] = applyEdit(copy[key], [rest, ...value]);
  return copy;
}
