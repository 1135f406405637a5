/**
 * A person's private link. Each device that has it adds its tokens to a keyring on the server, and
 * takes the others' from there. No device can take a token away from another.
 */

import { texts } from "texts:privateLink";
import { read, write } from "../browser/storage";
import type { LinkedKey } from "../protocol";
import { toast } from "../ui/toast";
import { api, failureOf, request } from "./api";
import { Chore } from "./chore";
import { type Key, keyring, keysOf, linkSecret } from "./keyring";
import { renewTokens } from "./renewal";

/** Keys are named `TABLE:TOKEN`. */
interface Memory {
  version: 1;
  /** The keys that this browser had when it last spoke to the server. */
  held: string[];
  /** Those that it has given up. It does not take them back from a device that still has them. */
  dropped: string[];
}

const MEMORY = "link-memory";
const BLANK: Memory = { version: 1, held: [], dropped: [] };
const MOST_KEYS = 1000;

const chore = new Chore(exchange, () => [keyring.value, linkSecret.value]);

const nameOf = ({ table, token }: { table: string; token: string }) => `${table}:${token}`;
const ownKeys = () =>
  keyring.peek().flatMap(({ table, keys }) => keys.map((key) => ({ table, ...key })));

export const linkTo = (base: string, secret: string) => `${base}devices#link=${secret}`;

/** Finds the secret in a link, whichever address the server had when the link was made. */
export function secretIn(text: string): string | undefined {
  return /#link=([\w-]+)/.exec(text)?.[1];
}

export async function tablesOf(secret: string): Promise<Set<string>> {
  const { keys } = await api<{ keys: LinkedKey[] }>("link", { token: secret });
  return new Set(keys.map(({ table }) => table));
}

export function adoptLink(secret: string): Promise<void> {
  return chore.inTurn(async () => {
    await tablesOf(secret);
    use(secret);
    await exchange();
  });
}

export async function createLink(): Promise<void> {
  await adoptLink(await newSecret());
}

/** Whoever has opened the old link holds its tokens, so they are replaced with it. */
export function replaceLink(): Promise<void> {
  return chore.inTurn(async () => {
    await exchange();
    const secret = await newSecret();
    await revoke();
    use(secret);
    await renewTokens();
    await exchange();
  });
}

export function switchLinkOff(): Promise<void> {
  return chore.inTurn(async () => {
    await revoke();
    use(null);
  });
}

async function newSecret(): Promise<string> {
  return (await api<{ secret: string }>("links", { method: "POST" })).secret;
}

async function revoke(): Promise<void> {
  const token = linkSecret.peek();
  if (token) await request("link", { method: "DELETE", token });
}

function use(secret: string | null): void {
  write(MEMORY, null);
  linkSecret.value = secret;
}

async function exchange(): Promise<void> {
  const secret = linkSecret.peek();
  if (!secret) return;
  const memory = read(MEMORY, BLANK);
  const own = ownKeys();
  const held = new Set(own.map(nameOf));
  const lost = memory.held.filter((name) => !held.has(name)).slice(0, MOST_KEYS);
  const body = {
    add: own.filter(({ role }) => role !== "unknown").slice(0, MOST_KEYS),
    drop: lost.map((name) => name.split(":")).map(([table, token]) => ({ table, token })),
  };
  try {
    const { keys } = await api<{ keys: LinkedKey[] }>("link", { body, token: secret });
    if (secret !== linkSecret.peek()) return;
    const dropped = [...lost, ...memory.dropped].slice(0, MOST_KEYS);
    const known = new Set([...held, ...dropped, ...ownKeys().map(nameOf)]);
    const news = keys.filter((key) => !known.has(nameOf(key)));
    write(MEMORY, { version: 1, held: [...held, ...news.map(nameOf)], dropped });
    if (news.length > 0) take(news);
  } catch (error) {
    if (failureOf(error).code !== "bad-token") throw error;
    if (secret !== linkSecret.peek()) return;
    use(null);
    toast(texts().ended, "error");
  }
}

function take(news: LinkedKey[]): void {
  const tables = new Set([...keyring.peek(), ...news].map(({ table }) => table));
  const newAt = (id: string): Key[] =>
    news.filter(({ table }) => table === id).map(({ token, role }) => ({ token, role }));
  keyring.value = [...tables].map((table) => ({
    table,
    keys: [...keysOf(table), ...newAt(table)],
  }));
}
