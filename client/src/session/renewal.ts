/** Replaces every token that this browser holds, so that any copy of them stops working. */

import { checkKeys } from "./admission";
import { failureOf, request, retryDelay } from "./api";
import { discard, type Key, keep, keyring, keysOf } from "./keyring";
import { randomId } from "./random";

const isRenewable = ({ role }: Key) => !["spectator", "removed", "unknown"].includes(String(role));

export async function renewTokens(): Promise<void> {
  const held = keyring.peek().flatMap(({ keys }) => keys.filter(isRenewable));
  for (const old of new Set(held.map(({ token }) => token))) {
    // A rematch shares its table's tokens, and the server replaces one at both.
    const tables = keyring
      .peek()
      .map(({ table }) => table)
      .filter((table) => keysOf(table).some(({ token }) => token === old));
    // It is stored first, so that a lost answer does not lose the chair.
    const token = randomId(24);
    for (const table of tables) keep(table, { token, role: "unknown" });
    for (const table of tables) await renew(table, old, token);
  }
}

async function renew(table: string, old: string, token: string): Promise<void> {
  const role = keysOf(table).find((key) => key.token === old)?.role ?? "unknown";
  try {
    await request(`tables/${table}/token`, { body: { token }, token: old });
    keep(table, { token, role });
    discard(table, old);
  } catch (error) {
    const failure = failureOf(error);
    if (failure.code === "bad-token") return checkKeys(table);
    if (failure.code === "not-found") return discard(table, token);
    if (failure.code !== "rate-limited") throw error;
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failure)));
    await renew(table, old, token);
  }
}
