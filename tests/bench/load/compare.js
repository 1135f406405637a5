/** `make bench`: Tapete against boardgame.io. docs/performance.md explains each measure. */

import { CASES } from "./cases.js";

const RUNS = 3;

const shown = (value) => Number(value.toPrecision(3)).toLocaleString("en");

const WORDING = {
  perSecond: (n) => `${n} commands/s`,
  median: (n) => `median ${n} ms`,
  p99: (n) => `p99 ${n} ms`,
  cpuMs: (n) => `${n} ms of CPU each`,
  earlyCpuMs: (n) => `${n} ms early in the game`,
  wireBytes: (n) => `${n} bytes on the wire`,
  textBytes: (n) => `${n} as text`,
  peakMb: (n) => `peak ${n} MB`,
  kbATable: (n) => `${n} kB a table`,
};

function report(title, rows) {
  console.log(title);
  for (const [label, figures] of Object.entries(rows)) {
    const parts = Object.entries(figures).map(([name, value]) => WORDING[name](shown(value)));
    console.log(`  ${label.padEnd(28)}${parts.join(", ")}`);
  }
}

/** Takes like results, and returns one in which each number is the median of theirs. */
function median(results) {
  const [first] = results;
  if (typeof first === "number") return results.toSorted((a, b) => a - b)[results.length >> 1];
  const at = (key) => [key, median(results.map((each) => each[key]))];
  return Object.fromEntries(Object.keys(first).map(at));
}

// A run goes through every case, so that a slow minute cannot spoil one case three times.
const runs = [];
while (runs.length < RUNS) {
  console.log(`\nRun ${runs.length + 1} of ${RUNS}`);
  const run = { rows: {}, ratios: {} };
  for (const { title, game, measure } of CASES) {
    const { rows, ratios } = await measure(game);
    report(title, rows);
    run.rows[title] = rows;
    run.ratios[game] = { ...run.ratios[game], ...ratios };
  }
  runs.push(run);
}

const { rows, ratios } = median(runs);
console.log(`\nThe median of the ${RUNS} runs`);
for (const { title } of CASES) report(title, rows[title]);

const rounded = (_, value) => (typeof value === "number" ? +value.toFixed(3) : value);
console.log("Tapete over boardgame.io, at a free table of cards:");
console.log(JSON.stringify(ratios.cards, rounded));
console.log("Tapete over boardgame.io, at BelTrain with its rules enforced:");
console.log(JSON.stringify(ratios.beltrain, rounded));
