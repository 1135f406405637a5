/** The ways in which this browser comes to hold a table's tokens. */

import { signal } from "@preact/signals";
import { preference } from "../browser/storage";
import type { Admitted, Created, Failure, NewTable, View } from "../protocol";
import { navigate } from "../ui/router";
import { api, failureOf, request } from "./api";
import { credentials, discard, type Key, keep, keysOf, papers, setKeys } from "./keyring";
import { randomId } from "./random";

const FRAGMENT = "#token=";

export const playerName = preference("name", "");

/** Keeps the tokens of a new table, and goes to it. */
export function enter({ id, seats, host_token }: Created): void {
  const keys = seats.flatMap(({ token }, role): Key[] => (token ? [{ token, role }] : []));
  setKeys(id, [...keys, { token: host_token, role: "host" }]);
  navigate(`t/${id}`);
}

/** The first of the creator's seats gets the name that they last used. */
export async function createTable(table: NewTable): Promise<Created> {
  const mine = table.seats.indexOf("human");
  const names = table.seats.map((_, seat) => (seat === mine ? playerName.value.trim() : ""));
  return api<Created>("tables", { body: { names, ...table } });
}

export async function join(
  table: string,
  wish: { seat?: number; name?: string; password?: string },
): Promise<Key> {
  const { token, seat } = await withNewToken(table, "join", wish, papers(table));
  const key: Key = { token, role: seat ?? "spectator" };
  keep(table, key);
  turnedOut.value = null;
  return key;
}

/** Watches, and asks the host for a chair that has been played. */
export async function askForChair(table: string, seat: number, password?: string): Promise<void> {
  if (!credentials(table)) await join(table, { password });
  const body = { seat, name: playerName.value.trim() };
  await request(`tables/${table}/ask`, { body, token: credentials(table) });
}

/** The last table that turned this browser out for a reason, which its invitation then gives. */
export const turnedOut = signal<{ table: string; failure: Failure } | null>(null);

/** Gives up a token that the server has refused. */
export function giveUp(table: string, token: string, failure: Failure): void {
  if (failure.reason) turnedOut.value = { table, failure };
  if (failure.reason?.key === "room.out.removed") keep(table, { token, role: "removed" });
  else discard(table, token);
}

/** Gets up from a chair, and stays to watch. */
export async function leave(table: string, seat: number): Promise<void> {
  const key = keysOf(table).find(({ role }) => role === seat);
  if (!key) return;
  await join(table, {});
  // Unconfirmed, it is not missed when the server shuts it out, nor lost if the request is.
  keep(table, { ...key, role: "unknown" });
  const body = { id: randomId(9), type: "seat", seat, to: "open" };
  try {
    await api(`tables/${table}/commands`, { body, token: key.token });
    discard(table, key.token);
  } catch (error) {
    keep(table, key);
    throw error;
  }
}

/** The token is of our own making and stored first, so a lost answer does not lose the chair. */
async function withNewToken(table: string, route: string, body: object, authority: string) {
  const token = randomId(24);
  keep(table, { token, role: "unknown" });
  try {
    const options = { body: { ...body, token }, token: authority };
    const admitted = await api<Admitted>(`tables/${table}/${route}`, options);
    // A spectator's token is always the server's own.
    if (admitted.token !== token) discard(table, token);
    return admitted;
  } catch (error) {
    if (failureOf(error).code !== "network") discard(table, token);
    throw error;
  }
}

/** The link that moves these tokens to the device that opens it. */
export function handOverLink(base: string, table: string, keys: Key[]): string {
  return `${base}t/${table}${FRAGMENT}${keys.map(({ token }) => token).join(".")}`;
}

/** Takes the tokens out of the address, before a bookmark or a shared link can hold them. */
export function takeHandedTokens(): string[] {
  if (!location.hash.startsWith(FRAGMENT)) return [];
  const tokens = location.hash.slice(FRAGMENT.length).match(/[\w-]+/g) ?? [];
  history.replaceState(null, "", location.pathname);
  return tokens;
}

/** Swaps a handed token for a new one, which ends the link and the other device's hold. */
export async function claim(table: string, handed: string): Promise<void> {
  const { token, seat } = await withNewToken(table, "token", {}, handed);
  keep(table, { token, role: seat ?? "host" });
  discard(table, handed);
}

/** Asks the server what each of our tokens is good for now, and drops those that are dead. */
export async function checkKeys(table: string): Promise<void> {
  for (const { token, role } of keysOf(table)) {
    if (role === "removed") continue;
    const watching = typeof role === "number" || role === "resigned" ? "resigned" : "spectator";
    try {
      const { you, host } = await api<View>(`tables/${table}`, { token });
      keep(table, { token, role: you ?? (host ? "host" : watching) });
    } catch (error) {
      if (failureOf(error).code !== "bad-token") throw error;
      giveUp(table, token, failureOf(error));
    }
  }
}
