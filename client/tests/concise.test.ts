import assert from "node:assert/strict";
import { test } from "node:test";
import { concise } from "../src/playback/concise";

const route = { key: "table.start-end", values: { start: "0404", end: "0603" } };
const slid = { key: "table.slid", values: { route } };
const report = (text: string, of_move = true) => ({
  key: "automation.report",
  values: { text, of_move },
});

test("a move that the module reports with its places is told once", () => {
  const own = report("Foot moves 0404 -> 0603");
  assert.deepEqual(concise([slid, own]), [own]);
});

test("no other report takes the place of a move", () => {
  const drawn = { key: "table.moved", values: { source: "deck", target: "hand-0" } };
  for (const events of [
    [slid, report("Foot reaches 0603")],
    [slid, report("0404 and 0603 are flooded", false)],
    [drawn, report("The deck is empty")],
  ]) {
    assert.deepEqual(concise(events), events);
  }
});

test("a row of stars is left out", () => {
  assert.deepEqual(concise([report("* * *", false), slid]), [slid]);
});
