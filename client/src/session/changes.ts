import type { Edit, Frame, SharedUpdate, Update, View } from "../protocol";
import { applyFrame } from "../protocol/frames";

export function applyUpdate(view: View, { seq, frames, room = view.room }: Update): View {
  return { ...frames.reduce(applyFrame, view), seq, room };
}

/** Makes an update that all the seats got alike into one seat's own. */
export function ownUpdate({ offers, ...update }: SharedUpdate, seat: number | null): Update {
  const offer = seat === null ? undefined : offers?.[seat];
  if (!offer) return update;
  const frames = update.frames.length ? [...update.frames] : [{}];
  const amend = (index: number, fields: object) => {
    const patch = [...(frames[index]?.patch ?? []), ...settingOf(fields)];
    frames[index] = { ...frames[index], patch };
  };
  amend(0, { legal: [], choices: [] });
  amend(frames.length - 1, offer);
  return { ...update, frames };
}

const settingOf = (fields: object) =>
  Object.entries(fields).map(([key, value]): Edit => [[key], value]);

/** The frame that turns one seat's view of a moment into another seat's. */
export function frameBetween(before: View, { pieces, ...rest }: View): Frame {
  const gone = before.pieces.map(({ id }) => [id, null]);
  return {
    pieces: Object.fromEntries([...gone, ...pieces.map((piece) => [piece.id, piece])]),
    patch: settingOf(rest),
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
