/**
 * What a row would mean while the sweeper is still arranging it. The server has not seen that row,
 * so these two rules are repeated here. A browser test checks them against the server's.
 */

import {
  type Colour,
  colourOf,
  type Game,
  type Landing,
  type Player,
  type Row,
  titleAt,
  titlesOf,
} from "./game";

const ROLLS = [1, 2, 3, 4, 5, 6];

export function forecast(game: Game, row: Row): Pick<Game, "row" | "values" | "rolls"> {
  const player = game.players[game.active];
  return {
    row,
    values: row.map((_, index) => stationValue(row, index, game.options.payout_cap)),
    rolls: player ? ROLLS.map((roll) => travel(row, player, roll)) : [],
  };
}

function stationValue(row: Row, index: number, cap: number): number | null {
  const title = titleAt(row[index]);
  if (!title) return null;
  let value = 1;
  for (const side of [-1, 1]) {
    for (let at = index + side; row[at] === `track-${colourOf(title)}`; at += side) value += 1;
  }
  return Math.min(value, cap);
}

function travel(row: Row, player: Player, roll: number): Landing {
  const holds = (colour: string) =>
    player.tokens[colour as Colour] > 0 || titlesOf(player).some((t) => colourOf(t) === colour);
  const path: number[] = [];
  for (let [place, heading] = [player.at, 1]; path.length < roll; ) {
    if (place + heading < 1 || place + heading > row.length) heading = -heading;
    place += heading;
    path.push(place);
    const [kind, ...colours] = row[place - 1]?.split("-") ?? [];
    if (kind === "signal" && colours.some(holds)) break;
  }
  return { roll, path };
}
