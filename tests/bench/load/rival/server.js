/** boardgame.io with its default settings, on its memory store or, given a folder, its file store. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cardAt, legal, setUp, take } from "./beltrain.js";

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const DECK = new URL("../../../../engine/games/beltrain/deck.json", import.meta.url);
const deck = JSON.parse(readFileSync(DECK));

function step({ G, random, events }, chosen) {
  if (!legal(G).includes(chosen)) return INVALID_MOVE;
  const seat = G.active;
  take(G, chosen === "roll" ? `roll ${random.D6()}` : chosen);
  for (let next = legal(G); next.length === 1 && next[0] !== "roll"; next = legal(G)) {
    take(G, next[0] === "draw" ? `draw ${cardAt(G.deck, random.Number())}` : next[0]);
  }
  if (G.active !== seat) events.endTurn({ next: String(G.active) });
}

const beltrain = {
  name: "beltrain",
  setup: ({ random }) => setUp(deck, random.Number),
  moves: { step: { move: step, client: false } },
  endIf: ({ G }) => G.phase === "over",
};

const FACES = ["clubs", "diamonds", "spades", "hearts"]
  .flatMap((suit) => "2 3 4 5 6 7 8 9 10 jack queen king ace".split(" ").map((n) => `${n}-${suit}`))
  .concat("joker-red", "joker-black");

/** A move of the card `id`, if the sender may reach it. */
const onCard = (change) => ({
  client: false,
  move({ G, playerID }, { piece: id, ...rest }) {
    const card = G.pieces.find((each) => each.id === id);
    if (!card || inAnotherHand(card, playerID)) return INVALID_MOVE;
    change(card, rest, G);
  },
});
const inAnotherHand = ({ zone }, seat) => zone.startsWith("hand-") && zone !== `hand-${seat}`;

const cards = {
  name: "cards",
  setup: ({ random }) => ({
    top: FACES.length,
    pieces: random
      .Shuffle(FACES)
      .map((face, z) => ({ id: `${z}`, zone: "deck", face, z, down: true })),
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    move: onCard((card, { zone, x, y }, G) => {
      Object.assign(card, { zone, x, y, z: ++G.top, down: card.down && zone === "table" });
    }),
    flip: onCard((card) => {
      card.down = !card.down;
    }),
  },
  playerView: ({ G, playerID }) => ({
    pieces: G.pieces.map((card) =>
      card.down || inAnotherHand(card, playerID) ? { ...card, face: null } : card,
    ),
  }),
};

const [folder] = process.argv.slice(2);
const db = folder && new FlatFile({ dir: folder });
const server = Server({ games: [beltrain, cards], origins: [], db });
// It has no setting for the address, and would listen on all of them.
server.app.listen = (port, ready) => server.app.server.listen(port, "127.0.0.1", ready);
const { appServer } = await server.run(0);
console.log(`boardgame.io is at http://127.0.0.1:${appServer.address().port}`);
