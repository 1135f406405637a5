import assert from "node:assert/strict";
import { test } from "node:test";
import type { Frame, View } from "../src/protocol";
import { applyFrame } from "../src/protocol/frames";
import { ownUpdate } from "../src/session/changes";

const piece = (id: string, zone = "table") => ({ id, zone, face: id });
const start = () =>
  ({
    pieces: [piece("a"), piece("b")],
    legal: ["roll"],
    game: { hands: [[1], [2]], bid: 3 },
  }) as View;

test("a frame replaces, adds and removes whole pieces", () => {
  const after = applyFrame(start(), { pieces: { a: null, b: piece("b", "hand"), c: piece("c") } });
  assert.deepEqual(after.pieces, [piece("b", "hand"), piece("c")]);
});

test("an edit sets a value, even null, and one without a value removes it", () => {
  const after = applyFrame(start(), {
    patch: [
      [
        ["game", "hands", 1],
        [2, 5],
      ],
      [["game", "trump"], null],
      [["game", "bid"]],
    ],
  });
  assert.deepEqual(after.game, { hands: [[1], [2, 5]], trump: null });
});

test("the old view is left whole, and what did not change keeps its identity", () => {
  const before = start();
  const after = applyFrame(before, { patch: [[["game", "bid"], 4]], pieces: { b: null } });
  assert.deepEqual(before, start());
  assert.equal(after.legal, before.legal);
  assert.equal(after.pieces[0], before.pieces[0]);
});

test("a seat has no choices during a shared update, and its own offer after it", () => {
  const offer = { legal: ["roll"], choices: [], undo: null, redo: null, stalled: null };
  const update = { seq: 2, frames: [{}, {}], offers: { 1: offer } };
  const before = { legal: ["buy"], pieces: [] } as unknown as View;
  const legalAfter = (frames: Frame[]) => frames.reduce(applyFrame, before).legal;

  const { frames } = ownUpdate(update, 1);

  assert.deepEqual(legalAfter(frames.slice(0, 1)), []);
  assert.deepEqual(legalAfter(frames), ["roll"]);
  assert.deepEqual(legalAfter(ownUpdate(update, 0).frames), ["buy"]);
});
