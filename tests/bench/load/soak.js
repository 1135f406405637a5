/** `make soak`: tables come and go for some minutes, and the server's memory is printed each minute. */

import { CONTENDERS, withServer } from "./servers.js";
import { openTables, play } from "./traffic.js";

const MINUTES = Number(process.argv[2] ?? 20);

await withServer(CONTENDERS.tapete, async (server) => {
  const tables = [
    ...(await openTables(server, "beltrain", 50)),
    ...(await openTables(server, "cards", 50)),
  ];
  // Each table is left after 100 moves. A head start spreads those partings over time.
  for (const [index, table] of tables.entries()) table.moves = index;
  for (let minute = 1; minute <= MINUTES; minute += 1) {
    const { perSecond } = await play(server, tables, {
      seconds: 60,
      everyMs: 1000,
      mostMoves: 100,
    });
    const { open_tables } = await (await fetch(`${server.url}/healthz`)).json();
    const load = `${perSecond.toFixed(0)} commands/s, ${open_tables} tables in memory`;
    console.log(`minute ${minute}: ${server.megabytes().toFixed(1)} MB, ${load}`);
  }
});
