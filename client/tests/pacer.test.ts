import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Pacer } from "../src/playback/pacer";
import type { Frame, View } from "../src/protocol";

const viewAt = (game: number) => ({ seq: 1, game, legal: [], pieces: [] }) as unknown as View;
const frameTo = (game: number): Frame => ({
  events: [{ key: `${game}` }],
  patch: [[["game"], game]],
});

/** A pacer with three frames queued, each of 100 ms of motion and 50 ms of rest. */
function paced(t: TestContext, { scale = 1, patience = 10_000, isHeld = () => false } = {}) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  t.mock.method(performance, "now", () => Date.now());
  const told: string[] = [];
  const pacer = new Pacer(viewAt(0), {
    tempo: () => ({ lead: 100, rest: 50 }),
    scale: () => scale,
    patience: () => patience,
    isPassing: () => false,
    isHeld,
    onShow: (entries) =>
      told.push(...entries.flatMap(({ events }) => events.map(({ key }) => key))),
    onIdle() {},
  });
  pacer.add({ view: viewAt(3), frames: [1, 2, 3].map(frameTo) });
  const shownAfter = (ms: number) => {
    for (let passed = 0; passed < ms; passed++) t.mock.timers.tick(1);
    return pacer.shown.value.game;
  };
  return { pacer, told, shownAfter };
}

test("each frame is acted out, then shown, then left to rest", (t) => {
  const { pacer, told, shownAfter } = paced(t);
  assert.deepEqual(pacer.motion.value, { events: [{ key: "1" }], duration: 100 });
  assert.deepEqual([99, 1, 149, 1, 150].map(shownAfter), [0, 1, 1, 2, 3]);
  assert.deepEqual(told, ["1", "2", "3"]);
});

test("at the instant speed no event is lost", (t) => {
  const { told, shownAfter } = paced(t, { scale: 0 });
  assert.equal(shownAfter(0), 3);
  assert.deepEqual(told, ["1", "2", "3"]);
});

test("a backlog is hurried, so that its last frame is in time", (t) => {
  const { shownAfter } = paced(t, { patience: 200 });
  assert.deepEqual([60, 145].map(shownAfter), [1, 3]);
});

test("a hold stops the frames until play resumes", (t) => {
  let held = true;
  const { pacer, shownAfter } = paced(t, { isHeld: () => held });
  assert.equal(shownAfter(1000), 0);
  held = false;
  pacer.resume();
  assert.equal(shownAfter(100), 1);
});

test("a view that comes without frames is shown at once", (t) => {
  const { pacer, shownAfter } = paced(t);
  pacer.add({ view: viewAt(9) });
  assert.deepEqual([0, 1000].map(shownAfter), [9, 9]);
});
