/** `make bench`: Tapete against boardgame.io. docs/performance.md explains each measure. */

import { post, SEATS } from "./seats.js";
import { CONTENDERS, withServer } from "./servers.js";
import { openTables, play, playTo } from "./traffic.js";

/** `BENCH_SCALE=0.1` makes every run that much shorter and smaller, to try the benchmark itself. */
const scaled = (amount) => Math.ceil(amount * Number(process.env.BENCH_SCALE ?? 1));

const BUSY_TABLES = scaled(50);
const CROWD = scaled(500);
const CROWD_PACE_MS = 2000;
const AI_TABLES = scaled(20);
const WARM_UP = { seconds: scaled(4) };
const { tapete, memory } = CONTENDERS;

const shown = (value) => Number(value.toPrecision(3)).toLocaleString("en");

function report(label, { perSecond, median, p99, cpuMs }, more = "") {
  const delay = `median ${shown(median)} ms, p99 ${shown(p99)} ms`;
  const cost = `${shown(cpuMs)} ms of CPU each`;
  console.log(`  ${label.padEnd(28)}${shown(perSecond)} commands/s, ${delay}, ${cost}${more}`);
}

async function flatOut(game) {
  console.log(`${game}: ${BUSY_TABLES} tables of 4 clients, flat out`);
  const rates = {};
  for (const [id, contender] of Object.entries(CONTENDERS)) {
    const result = await withServer(contender, async (server) => {
      const tables = await openTables(server, game, BUSY_TABLES);
      await play(server, tables, WARM_UP);
      return play(server, tables, { seconds: scaled(10) });
    });
    report(contender.name, result);
    rates[id] = result.perSecond;
  }
  return { vs_file: rates.tapete / rates.file, vs_memory: rates.tapete / rates.memory };
}

/** Returns our bytes a move, late in a game, as a share of theirs. Their store makes no difference. */
async function longGame(game) {
  const [early, late, span] = [scaled(100), scaled(1000), scaled(50)];
  console.log(`${game}: bytes a move to all 4 clients, and the cost of a command as a game grows`);
  const bytes = [];
  for (const contender of [tapete, memory]) {
    const [young, old] = await withServer(contender, async (server) => {
      const tables = await openTables(server, game, scaled(10));
      const around = async (move) => {
        await playTo(server, tables, move - span);
        return playTo(server, tables, move + span);
      };
      return [await around(early), await around(late)];
    });
    const size = `${shown(old.wireBytes)} on the wire (${shown(old.textBytes)} as text)`;
    const cost = `CPU ${shown(old.cpuMs)} ms, and ${shown(young.cpuMs)} ms at move ${early}`;
    console.log(`  ${contender.name.padEnd(28)}at move ${late}: ${size}; ${cost}`);
    bytes.push(old.wireBytes);
  }
  return bytes[0] / bytes[1];
}

async function crowd(label, contender, count, { everyMs = CROWD_PACE_MS, beside } = {}) {
  await withServer(contender, async (server) => {
    const first = await openTables(server, "beltrain", 1);
    const empty = server.megabytes();
    const tables = [...first, ...(await openTables(server, "beltrain", count - 1))];
    await beside?.(server);
    await play(server, tables, { ...WARM_UP, everyMs });
    const result = await play(server, tables, { seconds: scaled(16), everyMs });
    const each = ((server.megabytes() - empty) * 1000) / (count - 1);
    report(
      label,
      result,
      `, peak ${shown(server.megabytes("VmHWM"))} MB, ${shown(each)} kB a table`,
    );
  });
}

async function seatHardAi(server) {
  const wish = { module: "beltrain", seats: SEATS.map(() => "ai:hard") };
  for (let n = 0; n < AI_TABLES; n += 1) await post(`${server.url}/api/tables`, wish);
}

const ratios = {};
for (const game of ["cards", "beltrain"]) {
  const measured = { ...(await flatOut(game)), bytes: await longGame(game) };
  ratios[game] = JSON.stringify(measured, (_, v) => (typeof v === "number" ? +v.toFixed(3) : v));
}

console.log(`beltrain: ${CROWD} tables of 4 clients, a move every 2 s at each`);
for (const contender of Object.values(CONTENDERS)) await crowd(contender.name, contender, CROWD);
await crowd(`with hard AI at ${AI_TABLES} more`, tapete, CROWD, { beside: seatHardAi });
await crowd("a tenth of them, same load", tapete, CROWD / 10, { everyMs: CROWD_PACE_MS / 10 });

console.log(`Tapete over boardgame.io, at a free table of cards:\n${ratios.cards}`);
console.log(`Tapete over boardgame.io, at BelTrain with its rules enforced:\n${ratios.beltrain}`);
