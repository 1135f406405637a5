import type { Game, Player } from "../../game";

/** The referee's notation, which an `edit` takes. */
export type Position = Pick<Game, "row" | "players" | "order" | "active" | "round" | "discard">;

export function positionOf({ row, players, order, active, round, discard }: Position): Position {
  return { row, players, order, active, round, discard: discard.toSorted() };
}

/** Somebody who is brought back into the game plays last. */
export function completeOrder(order: number[], players: Player[]): number[] {
  const seats = players.map((_, seat) => seat);
  return [...new Set([...order, ...seats])].filter((seat) => !players[seat]?.out);
}

export const OUT: Player = {
  at: 0,
  tokens: { red: 0, green: 0, yellow: 0, blue: 0 },
  companies: [],
  pending: null,
  customs: 0,
  out: true,
};

export function standingOf({ companies, pending }: Player, title: string) {
  return companies.includes(title) ? "operative" : pending?.company === title ? "pending" : "none";
}

/** Turns a title from not held to operative, to pending, and back. Any other holder loses it. */
export function withTitleTurned(players: Player[], seat: number, title: string): Player[] {
  return players.map((player, each) => {
    const companies = player.companies.filter((held) => held !== title);
    const standing = standingOf(player, title);
    const pending = standing === "pending" ? null : player.pending;
    if (each !== seat || standing === "pending") return { ...player, companies, pending };
    if (standing === "none") return { ...player, companies: [...companies, title] };
    // Only one can be pending, and a tap on the way round must not cost the one that is.
    return { ...player, companies, pending: pending ?? { company: title, route: {} } };
  });
}
