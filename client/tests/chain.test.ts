import assert from "node:assert/strict";
import { test } from "node:test";
import { type Ends, type Link, layChain } from "../src/seating/chain";

const BOXES = [
  { x: 10, y: 20, width: 340, height: 220 },
  { x: 0, y: 0, width: 230, height: 300 },
  { x: 0, y: 0, width: 900, height: 380 },
];
const SLACK = 1e-6;

/** Plays a double-six set on to two arms, until no tile fits. */
function played(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pips = [..."0123456"];
  const rest = pips.flatMap((high, at) => pips.slice(0, at + 1).map((low): Ends => [high, low]));
  const [first] = rest.splice(below(rest.length), 1) as [Ends];
  const [open, arms]: [string[], Ends[][]] = [[...first], [[], []]];
  for (;;) {
    const fits = rest.flatMap((tile) =>
      [0, 1].filter((arm) => tile.includes(open[arm] ?? "")).map((arm) => ({ tile, arm })),
    );
    const next = fits[below(fits.length || 1)];
    if (!next) return { first, arms };
    const { tile, arm } = next;
    rest.splice(rest.indexOf(tile), 1);
    arms[arm]?.push(tile);
    open[arm] = tile[0] === open[arm] ? tile[1] : tile[0];
  }
}

/** The two squares of a tile, each by its centre. */
function halves({ x, y, turn }: Link, ends: Ends, unit: number) {
  const angle = (turn * Math.PI) / 180;
  return ends.map((pips, end) => {
    const up = ((end ? -1 : 1) * unit) / 2;
    return { pips, x: x + up * Math.sin(angle), y: y - up * Math.cos(angle) };
  });
}

const CHAINS = Array.from({ length: 100 }, (_, seed) => played(seed + 1)).flatMap(
  ({ first, arms }) =>
    BOXES.map((box) => {
      const { unit, ...laid } = layChain(box, first, arms, 40);
      const [left = [], right = []] = arms.map((tiles, arm) =>
        tiles.map((tile, at) => halves(laid.arms[arm]?.[at] as Link, tile, unit)),
      );
      return { box, unit, line: [...left.reverse(), halves(laid.first, first, unit), ...right] };
    }),
);

type Half = ReturnType<typeof halves>[number];
const gaps = (a: Half, b: Half) => [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];

test("no two tiles overlap", () => {
  for (const { unit, line } of CHAINS) {
    const squares = line.flat();
    for (const [at, a] of squares.entries()) {
      assert.ok(squares.slice(at + 1).every((b) => Math.max(...gaps(a, b)) > unit - SLACK));
    }
  }
});

test("each tile touches the one before with an equal end", () => {
  for (const { unit, line } of CHAINS) {
    const touch = (a: Half, b: Half) =>
      a.pips === b.pips &&
      Math.max(...gaps(a, b)) < unit + SLACK &&
      Math.min(...gaps(a, b)) < unit / 2 + SLACK;
    for (const [at, tile] of line.slice(1).entries()) {
      assert.ok(tile.some((a) => line[at]?.some((b) => touch(a, b))));
    }
  }
});

test("the line fits its box", () => {
  for (const { box, unit, line } of CHAINS) {
    for (const { x, y } of line.flat()) {
      assert.ok(Math.abs(x - box.x - box.width / 2) <= (box.width - unit) / 2 + SLACK);
      assert.ok(Math.abs(y - box.y - box.height / 2) <= (box.height - unit) / 2 + SLACK);
    }
  }
});
