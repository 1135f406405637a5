import assert from "node:assert/strict";
import { test } from "node:test";
import { shownChance } from "../src/coach/precision";

test("a chance is shown only as finely as its margin allows", () => {
  const shown = (margin: number) => shownChance({ chance: 0.563, margin });
  assert.deepEqual(shown(0), { value: 0.56, isRough: false });
  assert.deepEqual(shown(0.05), { value: 0.55, isRough: true });
  assert.deepEqual(shown(0.15), { value: 0.6, isRough: true });
  assert.equal(shown(0.3), undefined);
});

test("only a certain result is shown as certain", () => {
  assert.equal(shownChance({ chance: 1 })?.value, 1);
  assert.equal(shownChance({ chance: 0.997 })?.value, 0.99);
  assert.equal(shownChance({ chance: 0, margin: 0.1 })?.value, 0.1);
});
