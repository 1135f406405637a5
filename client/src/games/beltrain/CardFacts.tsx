import { ownerOf, stopsOf, titleAt, useGame } from "./game";
import { endingAt, outcomeOf } from "./Landings";
import type { Outlook } from "./Line";
import { texts } from "./texts";

/** What is true of a card where it lies now. */
export function CardFacts({ outlook, place }: { outlook: Outlook; place: number }) {
  const [game, { you, nameOf, say }] = useGame();
  const words = texts();
  const title = titleAt(outlook.row[place - 1]);
  const owner = title ? ownerOf(game, title) : null;
  const landings = endingAt(outlook.rolls, place);
  const outcome = outcomeOf(landings);
  const results = landings.map(({ roll }) => roll);
  const facts = [
    title && words.worth(outlook.values[place - 1] ?? 1),
    title && (owner ? words.ownedBy(nameOf(owner.seat), owner.operative) : `${words.forSale}.`),
    title && stopsOf(game.players[you ?? -1]?.pending?.route).includes(title) && words.awaited,
    outcome && `${words.landsOn(results, place)} ${say(outcome)}.`,
  ].filter(Boolean);
  return facts.length ? <b>{facts.join(" ")}</b> : null;
}
