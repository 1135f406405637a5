/** Ways to keep tables busy. Each is bounded in time or in moves. */

import { setTimeout as sleep } from "node:timers/promises";

export async function openTables(server, game, count) {
  const tables = [];
  while (tables.length < count) tables.push(await server.open(game));
  return tables;
}

/**
 * Plays at every table for some seconds: flat out, or one move every `everyMs`. A game that ends,
 * or reaches `mostMoves`, gives way to a new one.
 */
export async function play(server, tables, { seconds, everyMs = 0, mostMoves = Infinity }) {
  const [start, cpuBefore, delays] = [performance.now(), server.cpuMs(), []];
  const end = start + seconds * 1000;
  // The rate leaves out the wait for the last moves, which the rival's files can hold for a second.
  let inTime = 0;
  await Promise.all(
    tables.map(async (_, index) => {
      for (
        let due = start + Math.random() * everyMs;
        Math.max(due, performance.now()) < end;
        due += everyMs
      ) {
        if (tables[index].over || tables[index].moves >= mostMoves) {
          server.leave(tables[index]);
          tables[index] = await server.open(tables[index].game);
        }
        if (everyMs) await sleep(Math.max(0, due - performance.now()));
        delays.push(await tables[index].play());
        if (performance.now() <= end) inTime += 1;
      }
    }),
  );
  delays.sort((a, b) => a - b);
  return {
    perSecond: inTime / seconds,
    median: delays[Math.floor(delays.length / 2)],
    p99: delays[Math.floor(delays.length * 0.99)],
    cpuMs: (server.cpuMs() - cpuBefore) / delays.length,
  };
}

/** Plays each table on to its move `last`, or to its end, and returns what those moves cost. */
export async function playTo(server, tables, last) {
  const total = (name) => tables.reduce((sum, table) => sum + table[name], 0);
  for (const table of tables) table.textBytes = 0;
  const before = { moves: total("moves"), wire: total("wireBytes"), cpu: server.cpuMs() };
  await Promise.all(
    tables.map(async (table) => {
      while (table.moves < last && !table.over) await table.play();
    }),
  );
  const moves = total("moves") - before.moves;
  return {
    wireBytes: (total("wireBytes") - before.wire) / moves,
    textBytes: total("textBytes") / moves,
    cpuMs: (server.cpuMs() - before.cpu) / moves,
  };
}
