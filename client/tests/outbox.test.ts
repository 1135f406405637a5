import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { UNREACHABLE } from "../src/session/api";
import { keyring } from "../src/session/keyring";
import { Outbox } from "../src/session/outbox";
import type { QueuedCommand } from "../src/session/outboxStorage";
import type { Answer } from "../src/session/session";

const step = (name: string) => ({ type: "step", step: name }) as const;
const ILLEGAL = { code: "illegal-step", message: "no" };

/** An outbox whose commands wait until the test answers them. */
function open(t: TestContext, runsAhead = false) {
  keyring.value = [{ table: "t", keys: [{ token: t.name }] }] as typeof keyring.value;
  const sent: QueuedCommand[] = [];
  let respond = (_: Answer) => {};
  const deliver = (command: QueuedCommand) => {
    sent.push(command);
    return new Promise<Answer>((resolve) => (respond = resolve));
  };
  const outbox = new Outbox(t.name, { deliver, refused() {}, runsAhead });
  t.after(() => outbox.close());
  const answer = (given: Answer) => {
    respond(given);
    return settled();
  };
  return { outbox, sent, answer };
}

test("commands go one at a time, in order", async (t) => {
  const { outbox, sent, answer } = open(t);
  const first = outbox.add(step("a"), 1);
  void outbox.add(step("b"), 1);
  assert.equal(sent.length, 1);
  await answer({ seq: 2 });
  assert.deepEqual(await first, { seq: 2 });
  assert.deepEqual(
    sent.map((each) => each.type === "step" && each.step),
    ["a", "b"],
  );
});

test("a second tap on an unanswered step is the same command", async (t) => {
  const { outbox, sent, answer } = open(t);
  const both = Promise.all([outbox.add(step("a"), 1), outbox.add(step("a"), 1)]);
  await answer({ seq: 2 });
  assert.deepEqual(await both, [{ seq: 2 }, { seq: 2 }]);
  assert.equal(sent.length, 1);
});

test("so is a second tap on New deal, which would otherwise be refused as stale", async (t) => {
  const { outbox, sent, answer } = open(t);
  const both = Promise.all([1, 1].map((after) => outbox.add({ type: "newdeal" }, after)));
  await answer({ seq: 2 });
  assert.deepEqual([await both, sent.length], [[{ seq: 2 }, { seq: 2 }], 1]);
});

test("a command keeps its id through a failed network and a reload", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { outbox, sent, answer } = open(t);
  void outbox.add(step("a"), 1);
  await answer({ error: UNREACHABLE });
  t.mock.timers.tick(2000);
  outbox.close();
  const reloaded = open(t);
  void reloaded.outbox.flush();
  assert.deepEqual([...sent, ...reloaded.sent], [sent[0], sent[0], sent[0]]);
});

test("beside a real game a tap follows from the one before", async (t) => {
  const { outbox, sent, answer } = open(t, true);
  void outbox.add(step("a"), 1);
  void outbox.add(step("a"), 1);
  await answer({ seq: 5 });
  assert.deepEqual(
    sent.map(({ after }) => after),
    [1, 5],
  );
});

test("the undo of a refused tap is never sent", async (t) => {
  const { outbox, sent, answer } = open(t, true);
  void outbox.add(step("a"), 1);
  const undo = outbox.add({ type: "undo" }, 1);
  await answer({ error: ILLEGAL });
  assert.deepEqual(await undo, { error: ILLEGAL });
  assert.equal(sent.length, 1);
});
