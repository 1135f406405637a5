/** Reads games as JSON, and prints the legal steps before each step and the players at the end. */

import { json } from "node:stream/consumers";
import { legal, take } from "./beltrain.js";

const replay = ({ state, steps }) => ({
  legal: steps.map((step) => {
    const open = legal(state).sort();
    take(state, step);
    return open;
  }),
  players: state.players.map((player) => ({ ...player, companies: player.companies.sort() })),
  phase: state.phase,
});

console.log(JSON.stringify((await json(process.stdin)).map(replay)));
