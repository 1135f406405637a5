/** Runs each `*.test.ts` under `tests/` with Node's test runner, built as the page is. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { foundModules } from "./found-modules.js";

const outdir = mkdtempSync(join(tmpdir(), "tapete-client-"));
try {
  await build({
    absWorkingDir: join(import.meta.dirname, ".."),
    entryPoints: ["tests/*.test.ts"],
    inject: ["tests/browser.ts"],
    outdir,
    outExtension: { ".js": ".mjs" },
    loader: { ".css": "empty" },
    plugins: [foundModules],
    platform: "node",
    format: "esm",
    bundle: true,
    sourcemap: "inline",
  });
  const files = readdirSync(outdir).map((name) => join(outdir, name));
  const options = ["--enable-source-maps", "--test", ...files];
  process.exitCode = spawnSync(process.execPath, options, { stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
