/** From how far a host name can be reached. */
export type Extent = "computer" | "network" | "internet";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const PRIVATE = [
  /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)\.\d+\.\d+$/,
  // Private overlay networks use the range that is shared by carriers.
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.\d+\.\d+$/,
  /^\[(f[cd]|fe[89ab])\w+:/,
  /^[^.[]+$|\.(localdomain|local|lan|home|home\.arpa|internal|test)$/,
];

export function extentOf(hostname: string): Extent {
  if (LOOPBACK.test(hostname)) return "computer";
  return PRIVATE.some((pattern) => pattern.test(hostname)) ? "network" : "internet";
}
