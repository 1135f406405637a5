/** Starts each contender as a process of its own, and reads its use of the machine from /proc. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { RivalTable } from "./rival/table.js";
import { TapeteTable } from "./table.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const TAPETE = process.env.TAPETE_COMMAND ?? "tapete";
const RIVAL = here("rival/server.js");
const MS_A_TICK = 10;

export const CONTENDERS = {
  tapete: {
    name: "Tapete, SQLite with fsync",
    Table: TapeteTable,
    // Every client comes from one address, so the limits are raised. They are still counted.
    command: (data) => [TAPETE, "serve", "--port=0", `--data=${data}`, "--rate-factor=1000"],
  },
  memory: {
    name: "boardgame.io, memory",
    Table: RivalTable,
    command: () => [process.execPath, RIVAL],
  },
  file: {
    name: "boardgame.io, files",
    Table: RivalTable,
    command: (data) => [process.execPath, RIVAL, data],
  },
};

/** Runs `work` with a fresh server, and ends the server whatever happens. */
export async function withServer({ command, Table }, work) {
  // Not the temporary folder, which is often in memory and would make an fsync free.
  const data = mkdtempSync(join(here("node_modules"), ".data-"));
  const [program, ...args] = command(data);
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const tables = new Set();
  try {
    const [greeting] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
    const url = String(greeting).match(/http:\S+/)?.[0];
    if (!url) throw new Error(`${program} did not start`);
    return await work({
      url,
      pid: child.pid,
      async open(game) {
        const table = await new Table(game).open(url);
        tables.add(table);
        return table;
      },
      leave(table) {
        table.close();
        tables.delete(table);
      },
      cpuMs: () => cpuMs(child.pid),
      megabytes: (field = "VmRSS") => megabytes(child.pid, field),
    });
  } finally {
    for (const table of tables) table.close();
    child.kill("SIGKILL");
    await ended;
    rmSync(data, { recursive: true });
  }
}

function cpuMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(") ")[1]
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) * MS_A_TICK;
}

function megabytes(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return (Number(status.match(`${field}:\\s*(\\d+)`)[1]) * 1024) / 1e6;
}
