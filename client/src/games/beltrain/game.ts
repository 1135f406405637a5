/** BelTrain as `engine/games/beltrain/view.py` sends it. Places count from 1, and 0 is the start. */

import { type Table, useTable } from "../../playback/table";
import type { Message } from "../../protocol";

export const COLOURS = ["red", "green", "yellow", "blue"] as const;
export const TITLES = COLOURS.flatMap((colour) => [1, 2, 3].map((number) => `${colour}-${number}`));
export const PLACES = [1, 2, 3, 4, 5, 6, 7];

export type Colour = (typeof COLOURS)[number];
/** N goods of a colour go to that colour's station N. */
export type Route = Partial<Record<Colour, number>>;
export type Row = (string | null)[];

export interface Player {
  at: number;
  tokens: Record<Colour, number>;
  companies: string[];
  pending: { company: string; route: Route } | null;
  customs: number;
  out: boolean;
}

/** Where a roll would end. Only the server can tell its `outcome`. */
export interface Landing {
  roll: number;
  path: number[];
  outcome?: Message;
}

export interface Game {
  options: { goal: string; express: boolean; payout_cap: number; round_limit: number | null };
  players: Player[];
  row: Row;
  deck: Record<string, number>;
  discard: string[];
  drawn: string[];
  order: number[];
  active: number;
  round: number;
  phase: string;
  prompt: Message;
  bank: Record<Colour, number>;
  /** Each title's whole route, as it was bought. */
  routes: Record<string, Route>;
  /** The route of a company bought now. */
  route: Route;
  values: (number | null)[];
  rolls: Landing[];
  entries: Record<string, Landing> | null;
}

export function useGame(): [Game, Table<Game>] {
  const table = useTable<Game>();
  if (!table.view.game) throw new Error("BelTrain's screen needs its rules.");
  return [table.view.game, table];
}

export const colourOf = (title: string) => title.split("-")[0] as Colour;

/** The title that a card is the station of, if any. */
export const titleAt = (card: string | null | undefined) => card?.match(/^station-(.+)/)?.[1];

export const stopsOf = (route: Route = {}) =>
  COLOURS.flatMap((colour) => (route[colour] ? [`${colour}-${route[colour]}`] : []));

export const titlesOf = ({ companies, pending }: Player) =>
  pending ? [...companies, pending.company] : companies;

export function ownerOf({ players }: Pick<Game, "players">, title: string) {
  const seat = players.findIndex((player) => titlesOf(player).includes(title));
  return seat < 0 ? null : { seat, operative: !!players[seat]?.companies.includes(title) };
}
