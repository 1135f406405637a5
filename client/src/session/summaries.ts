import type { Summary } from "../protocol";
import { api } from "./api";
import { credentials, keyring } from "./keyring";

const PER_REQUEST = 100;

/** Says how some tables stand, without opening them. Those that are gone are left out. */
export async function summariesOf(held: { id: string; token: string }[]): Promise<Summary[]> {
  const found: Summary[] = [];
  for (let start = 0; start < held.length; start += PER_REQUEST) {
    const body = { tables: held.slice(start, start + PER_REQUEST) };
    found.push(...(await api<{ tables: Summary[] }>("summaries", { body })).tables);
  }
  return found;
}

/** The same for every table of which this browser holds a token. */
export function ownSummaries(): Promise<Summary[]> {
  const held = keyring.peek().map(({ table }) => ({ id: table, token: credentials(table) }));
  return summariesOf(held.filter(({ token }) => token));
}
