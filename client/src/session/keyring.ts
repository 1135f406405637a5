/** The tokens that this browser holds. With no accounts, they are all that makes a game "yours". */

import { preference } from "../browser/storage";

export interface Key {
  token: string;
  /** A seat's number, or another role. It is `unknown` until the server confirms the token. */
  role: number | "host" | "resigned" | "spectator" | "removed" | "unknown";
}

export interface SeatKey extends Key {
  role: number;
}

/** Newest first. */
export const keyring = preference<{ table: string; keys: Key[] }[]>("keyring", []);

/** The secret of the person's private link, if this browser keeps one up to date. */
export const linkSecret = preference<string | null>("link", null);

export function keysOf(table: string): Key[] {
  return keyring.value.find((entry) => entry.table === table)?.keys ?? [];
}

export function seatKeysOf(table: string): SeatKey[] {
  return keysOf(table).filter((key): key is SeatKey => typeof key.role === "number");
}

export function setKeys(table: string, keys: Key[]): void {
  if (JSON.stringify(keys) === JSON.stringify(keysOf(table))) return;
  const others = keyring.value.filter((entry) => entry.table !== table);
  keyring.value = keys.length > 0 ? [{ table, keys }, ...others] : others;
}

export function keep(table: string, key: Key): void {
  const keys = keysOf(table);
  const index = keys.findIndex(({ token }) => token === key.token);
  setKeys(table, index < 0 ? [...keys, key] : keys.with(index, key));
}

export function discard(table: string, token: string): void {
  const rest = keysOf(table).filter((key) => key.token !== token);
  setKeys(table, rest);
}

/** Gives a table's successor the same tokens, unless this browser has its own there. */
export function inherit(successor: string, table: string): void {
  if (keysOf(successor).length > 0) return;
  // Whoever had resigned has their seat back.
  const again = ({ token, role }: Key): Key => ({
    token,
    role: role === "resigned" ? "unknown" : role,
  });
  setKeys(successor, keysOf(table).map(again));
}

/** What this browser shows at a table's door. The tokens of a removed person say who they are. */
export function papers(table: string): string {
  const removed = keysOf(table).filter(({ role }) => role === "removed");
  return [credentials(table), ...removed.map(({ token }) => token)].filter(Boolean).join(".");
}

/** Joins a table's confirmed tokens as the server wants them: the one that acts comes first. */
export function credentials(table: string, acting?: string): string {
  const seats = seatKeysOf(table);
  const ordered = [
    ...seats.filter(({ token }) => token === acting),
    ...seats.filter(({ token }) => token !== acting),
    // Kept in its place, since new credentials reconnect, and AI would play on unseen meanwhile.
    ...keysOf(table).filter(({ role }) => role === "resigned" && seats.length === 0),
    ...keysOf(table).filter(({ role }) => role === "host"),
  ];
  // Any other token already gives all that a spectator's does.
  const watching = keysOf(table).findLast(({ role }) => role === "spectator");
  return ordered.map(({ token }) => token).join(".") || (watching?.token ?? "");
}
