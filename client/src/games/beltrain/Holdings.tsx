/** What a player has, in pictures and in words. */

import { texts } from "texts:beltrain/screen";
import { listOf } from "../../i18n/language";
import { lookUp } from "../../i18n/messages";
import type { Module } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { Art, Count } from "./Art";
import { COLOURS, type Colour, colourOf, type Player, type Route, stopsOf, useGame } from "./game";

/** `zone` names where each colour's tokens fly to and from. */
export function Tokens(props: { counts: Record<Colour, number>; zone?(colour: Colour): string }) {
  return (
    <>
      {COLOURS.map((colour) => (
        <span key={colour} class="bt-pile" data-empty={props.counts[colour] === 0}>
          <span data-anchor={props.zone?.(colour)}>
            <Art face={`token-${colour}`} />
          </span>
          <Count value={props.counts[colour]} />
        </span>
      ))}
    </>
  );
}

export function Companies({ seat }: { seat: number }) {
  const [game, { module }] = useGame();
  const player = game.players[seat];
  if (player?.out) return <span class="bt-out">{texts().out}</span>;
  const companies = player?.companies ?? [];
  return (
    <span class="bt-companies" data-anchor={`companies-${seat}`}>
      {companies.map((title) => (
        <Art key={title} face={`title-${title}`} />
      ))}
      <span class="sr-only">{titleNames(module, companies)}</span>
    </span>
  );
}

/** A route's stops, each a crate and its station's number. Those not `due` are ticked. */
export function Stops({ route, due = route }: { route: Route; due?: Route }) {
  return (
    <span class="bt-stops" aria-hidden="true">
      {stopsOf(route).map((stop) => {
        const colour = colourOf(stop);
        return (
          <span key={stop} class="bt-stop" data-done={!due[colour]}>
            <Art face={`goods-${colour}`} />
            {due[colour] ? <b>{route[colour]}</b> : <Icon name="check" />}
          </span>
        );
      })}
    </span>
  );
}

export function titleNames(module: Module, titles: string[]): string {
  return listOf(titles.map((title) => lookUp(module, `title.${title}`) ?? title));
}

export function tokensInWords(module: Module, counts: Record<Colour, number>): string {
  const piles = COLOURS.filter((colour) => counts[colour]).map((colour) => {
    const key = counts[colour] === 1 ? "token" : "tokens";
    return `${counts[colour]} ${lookUp(module, `${key}.${colour}`)}`;
  });
  return piles.length ? `${listOf(piles)}.` : texts().noTokens;
}

export function playerInWords(module: Module, player: Player): string[] {
  const words = texts();
  if (player.out) return [`${words.out}.`];
  const { at, tokens, companies, pending, customs } = player;
  const names = (titles: string[]) => titleNames(module, titles);
  return [
    at ? words.trainAt({ place: at }) : words.trainAtStart,
    tokensInWords(module, tokens),
    companies.length ? words.runs({ titles: names(companies) }) : "",
    pending
      ? words.pendingRoute({
          title: names([pending.company]),
          stops: names(stopsOf(pending.route)),
        })
      : "",
    customs ? words.customsHeld({ count: customs }) : "",
  ].filter(Boolean);
}
