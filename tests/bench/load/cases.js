/** What one run measures. A case gives rows of figures, and perhaps ratios of ours to theirs. */

import { post, SEATS } from "./seats.js";
import { CONTENDERS, withServer } from "./servers.js";
import { openTables, play, playTo } from "./traffic.js";

/** `BENCH_SCALE=0.1` makes every run that much shorter and smaller, to try the benchmark itself. */
const scaled = (amount) => Math.ceil(amount * Number(process.env.BENCH_SCALE ?? 1));

const BUSY_TABLES = scaled(50);
const LONG_GAMES = scaled(4);
const [EARLY, LATE, SPAN] = [scaled(100), scaled(1000), scaled(100)];
const CROWD = scaled(500);
const CROWD_PACE_MS = 2000;
const AI_TABLES = scaled(20);
const { tapete, memory, file } = CONTENDERS;

async function warmAndPlay(server, tables, warmUp, seconds, everyMs = 0) {
  await play(server, tables, { seconds: scaled(warmUp), everyMs });
  return play(server, tables, { seconds: scaled(seconds), everyMs });
}

async function flatOut(game) {
  const rows = {};
  for (const contender of [memory, tapete, file]) {
    rows[contender.name] = await withServer(contender, async (server) =>
      warmAndPlay(server, await openTables(server, game, BUSY_TABLES), 3, 5),
    );
  }
  const over = (rival) => rows[tapete.name].perSecond / rows[rival.name].perSecond;
  return { rows, ratios: { vs_file: over(file), vs_memory: over(memory) } };
}

/** Their store makes no difference to their bytes, so one of the two will do. */
async function longGame(game) {
  const rows = {};
  for (const contender of [tapete, memory]) {
    rows[contender.name] = await withServer(contender, async (server) => {
      const tables = await openTables(server, game, LONG_GAMES);
      const around = async (move) => {
        await playTo(server, tables, move - SPAN);
        return playTo(server, tables, move + SPAN);
      };
      const earlyCpuMs = (await around(EARLY)).cpuMs;
      return { ...(await around(LATE)), earlyCpuMs };
    });
  }
  return { rows, ratios: { bytes: rows[tapete.name].wireBytes / rows[memory.name].wireBytes } };
}

/** Opens tables, and returns what plays at all of them together at the crowd's pace. */
async function gather(server, game, count) {
  const first = await openTables(server, game, 1);
  const empty = server.megabytes();
  const tables = [...first, ...(await openTables(server, game, count - 1))];
  return async (warmUp, seconds) => ({
    ...(await warmAndPlay(server, tables, warmUp, seconds, (CROWD_PACE_MS * count) / CROWD)),
    peakMb: server.megabytes("VmHWM"),
    kbATable: ((server.megabytes() - empty) * 1000) / Math.max(count - 1, 1),
  });
}

async function crowd(game) {
  const rows = {};
  await withServer(tapete, async (server) => {
    const measure = await gather(server, game, CROWD);
    rows[tapete.name] = await measure(2, 12);
    const wish = { module: game, seats: SEATS.map(() => "ai:hard") };
    for (let n = 0; n < AI_TABLES; n += 1) await post(`${server.url}/api/tables`, wish);
    rows[`with hard AI at ${AI_TABLES} more`] = await measure(4, 12);
  });
  const alone = (contender, count) =>
    withServer(contender, async (server) => (await gather(server, game, count))(2, 6));
  rows["a tenth of them, same load"] = await alone(tapete, Math.ceil(CROWD / 10));
  rows[memory.name] = await alone(memory, CROWD);
  return { rows };
}

export const CASES = [
  ...["cards", "beltrain"].flatMap((game) => [
    { title: `${game}: ${BUSY_TABLES} tables of 4 clients, flat out`, game, measure: flatOut },
    { title: `${game}: a move to all 4 clients, around move ${LATE}`, game, measure: longGame },
  ]),
  {
    title: `beltrain: ${CROWD} tables of 4 clients, a move every 2 s at each`,
    game: "beltrain",
    measure: crowd,
  },
];
