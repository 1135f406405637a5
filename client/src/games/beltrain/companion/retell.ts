import type { Message } from "../../../protocol";

/** Whoever entered these has the pieces in their hand, and the screen shows them. */
const OBVIOUS = ["event.draw", "event.place", "event.token"];

/** Names places by their numbers, since a row may hold several cards alike. */
export function retell(events: Message[]): Message[] {
  const told: Message[] = [];
  for (const { key, values = {} } of events) {
    const place = (values.path as number[] | undefined)?.at(-1);
    if (key === "event.move" || key === "event.rebound" || key === "event.jump") {
      told.push({ key: key.replace("event", "real"), values: { ...values, place } });
    } else if (key === "event.round") {
      told.push({ key: "real.round", values: { round: values.round, order: values.order } });
    } else if (key === "event.lay") {
      const earlier = told.at(-1)?.key === "real.laid" ? told.pop()?.values?.cards : [];
      told.push({ key: "real.laid", values: { ...values, cards: [earlier, values.card].flat() } });
    } else if (key === "event.sweep") {
      renumber(told, Number(values.count));
      told.push({ key, values });
    } else if (!OBVIOUS.includes(key)) {
      told.push({ key, values });
    }
  }
  return told;
}

/** After a sweep the screen counts from the new rear, and so must a move that is still to be made. */
function renumber(told: Message[], swept: number): void {
  for (const [index, { values = {} }] of told.entries()) {
    if (typeof values.place !== "number") continue;
    const now = Number(values.now ?? values.place) - swept;
    const card = values.card ?? "clock";
    told[index] = { key: now > 0 ? "real.swept" : "real.gone", values: { ...values, card, now } };
  }
}
