import { texts } from "texts:companion";
import { lookUp } from "../i18n/messages";
import type { Table } from "../playback/table";
import type { Message, View } from "../protocol";
import { hasHands } from "./role";

export const isAi = ({ room }: View, seat: unknown) =>
  typeof seat === "number" && !!room.seats[seat]?.ai;

export const aiIsThinking = (view: View) =>
  !view.by_chance && view.waiting.some((seat) => isAi(view, seat));

/** Says a message at a real table. An AI has no hands, so for it `KEY.do` tells people what to do. */
export function tell({ view, module, say }: Table, message: Message): string {
  // Whoever holds the phone does these, and need not be the seat that it acts as.
  if (message.key === "match.edited") return texts().edited;
  if (message.key === "match.undone") return texts().undone;
  const order = `${message.key}.do`;
  const ordered = isAi(view, message.values?.seat) && lookUp(module, order);
  return say(ordered ? { ...message, key: order } : message);
}

/** Whether people must act on it for an AI. A game with `.do` texts says which events those are. */
export function isOrder({ view, module }: Table, { key, values }: Message): boolean {
  if (key.startsWith("match.") || !isAi(view, values?.seat)) return false;
  const worded = Object.keys(module.texts.en ?? {}).some((each) => each.endsWith(".do"));
  return !worded || lookUp(module, `${key}.do`) !== undefined;
}

/** The cards that an event names. With the AI's hand face down, the screen plays them for it. */
export function cardsIn({ module }: Table, { values = {} }: Message): string[] {
  if (!hasHands(module)) return [];
  const named = Object.values(values).flat();
  const cards = named.filter((value): value is string =>
    module.faces.some(({ id }) => id === value),
  );
  return cards.length === 1 ? cards : [];
}
