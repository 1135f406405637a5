import type { Edit, Frame, Update, View } from "../protocol";
import { applyFrame } from "../protocol/frames";

export function applyUpdate(view: View, { seq, frames, room = view.room }: Update): View {
  return { ...frames.reduce(applyFrame, view), seq, room };
}

/** The frame that turns one seat's view of a moment into another seat's. */
export function frameBetween(before: View, { pieces, ...rest }: View): Frame {
  const gone = before.pieces.map(({ id }) => [id, null]);
  return {
    pieces: Object.fromEntries([...gone, ...pieces.map((piece) => [piece.id, piece])]),
    patch: Object.entries(rest).map(([key, value]): Edit => [[key], value]),
  };
}

export class Channel<Message> {
  private readonly listeners = new Set<(message: Message) => void>();

  readonly listen = (listener: (message: Message) => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  tell(message: Message): void {
    for (const listener of this.listeners) listener(message);
  }
}
