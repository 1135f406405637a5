import assert from "node:assert/strict";
import { test } from "node:test";
import { retell } from "../src/games/beltrain/companion/retell";
import { fetchTexts } from "../src/i18n/catalogue";
import { say } from "../src/i18n/messages";
import { winnersInWords } from "../src/play/winners";

const move = (place: number) => ({ key: "event.move", values: { card: "depot", path: [place] } });
const sweep = (count: number) => ({ key: "event.sweep", values: { count } });
const order = (...events: Parameters<typeof retell>[0]) => {
  const [{ key, values } = { key: "" }] = retell(events);
  return [key, values?.now ?? values?.place];
};

test("an AI's order counts from the rear that the row has after every sweep", () => {
  assert.deepEqual(order(move(5)), ["real.move", 5]);
  assert.deepEqual(order(move(5), sweep(2)), ["real.swept", 3]);
  assert.deepEqual(order(move(5), sweep(2), sweep(1)), ["real.swept", 2]);
  assert.equal(order(move(2), sweep(2))[0], "real.gone");
});

test("a zone's owner is named only in a sentence about somebody else", () => {
  const zones = [0, 1].map((owner) => ({ id: `hand-${owner}`, name: "Hand", owner }));
  const module = { zones, texts: { en: { gave: "{seat:seat}: {from:zone} to {to:zone}" } } };
  const reader = { module, you: null, nameOf: (seat: number) => ["Ana", "Eva"][seat] };
  const values = { seat: 0, from: "hand-0", to: "hand-1" };
  assert.equal(say(reader, { key: "gave", values }), "Ana: Hand to Hand (Eva)");
});

test("a shared win names every winner, to a winner too, and partners win as a team", async (context) => {
  const play = { shareWin: "{names} share the win", wins: "{name} wins", yourTeamWins: "Ours" };
  context.mock.method(globalThis, "fetch", async () => Response.json({ play }));
  await fetchTexts("play");
  const nameOf = (seat: number) => ["Ana", "Eva", "Ben"][seat];
  const told = (winners: number[], teams?: number[][]) =>
    winnersInWords({ view: { winners, game: { teams } }, you: 0, nameOf });
  assert.equal(told([0, 2]), "Ana and Ben share the win");
  assert.equal(told([2]), "Ben wins");
  assert.equal(told([0, 2], [[0, 2], [1]]), "Ours");
});
