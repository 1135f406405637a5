import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { crossed, placeName, range } from "../src/free/ruler/measure";
import { snap } from "../src/free/snap";
import type { Grid } from "../src/protocol";

const HEXES: Grid = {
  kind: "hex-columns",
  dx: 52,
  dy: 60,
  numbering: { pattern: "{column}.{row}" },
};
const SQUARES: Grid = { kind: "square", dx: 10, dy: 10 };
const ORIGIN = { x: 0, y: 0 };

test("a line along the side of a hex crosses the hexes on both sides", () => {
  const cells = crossed(HEXES, ORIGIN, { x: 104, y: 0 });
  const names = cells.map((cell) => placeName({ id: "map", grids: [HEXES] }, cell));
  assert.deepEqual(names.sort(), ["2.0", "2.1"]);
  assert.equal(range(HEXES, ORIGIN, { x: 104, y: 0 }), 2);
});

test("a diagonal only touches the squares beside it", () => {
  const end = { x: 20, y: 20 };
  assert.deepEqual(crossed(SQUARES, ORIGIN, end), [{ x: 10, y: 10 }]);
  assert.equal(range(SQUARES, ORIGIN, end), 2);
  assert.equal(range({ ...SQUARES, diagonals: false }, ORIGIN, end), 4);
});

test("edges and corners attract only where the grid says so", () => {
  const near = (more: object, x: number, y: number) =>
    snap({ id: "map", grids: [{ ...SQUARES, ...more }] }, { x, y });
  assert.deepEqual(near({ corners: true }, 4, 1), ORIGIN);
  assert.deepEqual(near({ corners: true }, 4, 4), { x: 5, y: 5 });
  assert.deepEqual(near({ edges: true }, 4, 4), { x: 0, y: 5 });
});
