import assert from "node:assert/strict";
import { test } from "node:test";
import { snap } from "../src/free/snap";
import type { Grid } from "../src/protocol";

const SQUARES: Grid = { kind: "square", dx: 50, dy: 40, x: 5, y: 0 };
const on = (grid: Grid, x: number, y: number) => snap({ id: "map", grids: [grid] }, { x, y });

test("a piece goes to the centre of its square, also left of the origin", () => {
  assert.deepEqual(on(SQUARES, 70, 65), { x: 55, y: 80 });
  assert.deepEqual(on(SQUARES, -40, -25), { x: -45, y: -40 });
});

test("every other line of hexes is staggered", () => {
  assert.deepEqual(on({ kind: "hex-columns", dx: 30, dy: 40 }, -29, 15), { x: -30, y: 20 });
  assert.deepEqual(on({ kind: "hex-rows", dx: 40, dy: 30 }, 15, 29), { x: 20, y: 30 });
});

test("a slot in reach comes before the grid", () => {
  const zone = { id: "map", grids: [SQUARES], slots: [{ x: 70, y: 40, reach: 20 }] };
  assert.deepEqual(snap(zone, { x: 56, y: 40 }), { x: 70, y: 40 });
  assert.deepEqual(snap(zone, { x: 49, y: 40 }), { x: 55, y: 40 });
});

test("nothing snaps outside a grid's box or outline", () => {
  assert.equal(on({ ...SQUARES, box: { x: 0, y: 0, width: 60, height: 60 } }, 70, 30), undefined);
  const triangle: Grid = {
    ...SQUARES,
    outline: [
      [0, 0],
      [100, 0],
      [0, 100],
    ],
  };
  assert.equal(on(triangle, 80, 80), undefined);
  assert.deepEqual(on(triangle, 10, 30), { x: 5, y: 40 });
});
