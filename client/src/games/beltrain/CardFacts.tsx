import { texts } from "texts:beltrain/screen";
import { oneOf } from "../../i18n/language";
import { ownerOf, stopsOf, titleAt, useGame } from "./game";
import { endingAt, outcomeOf } from "./Landings";
import type { Outlook } from "./Line";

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
    title && words.worth({ value: outlook.values[place - 1] ?? 1 }),
    title &&
      (owner
        ? words[owner.operative ? "ownedBy" : "pendingFor"]({ name: nameOf(owner.seat) })
        : `${words.forSale}.`),
    title && stopsOf(game.players[you ?? -1]?.pending?.route).includes(title) && words.awaited,
    outcome && `${words.landsOn({ rolls: oneOf(results.map(String)), place })} ${say(outcome)}.`,
  ].filter(Boolean);
  return facts.length ? <b>{facts.join(" ")}</b> : null;
}
