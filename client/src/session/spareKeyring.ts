/**
 * Safari erases a site's storage after seven days without a visit, but not a cookie that the server
 * has set. So the server is asked to set one with our seats, and to read it back if they are gone.
 */

import { effect } from "@preact/signals";
import { read, write } from "../browser/storage";
import { api, failureOf, request } from "./api";
import { type Key, keyring, linkSecret } from "./keyring";

type Keyring = typeof keyring.value;

const ROUTE = "keyring/spare";
/** A cookie holds 4 kB. The oldest tables are left out. */
const MOST_CHARACTERS = 3800;
/** Holds the day on which the cookie was last set, and its text. It is erased with the keyring. */
const SENT = "keyring-spare";

let isRestored = read(SENT, null) !== null;
let work = Promise.resolve();

/** Keeps the spare up to date from now on. It resolves once any lost seats are back. */
export async function keepSpareKeyring(): Promise<void> {
  effect(() => {
    keyring.value;
    linkSecret.value;
    catchUp();
  });
  addEventListener("online", catchUp);
  if (!isRestored && keyring.peek().length === 0) await work;
}

function catchUp(): void {
  // After a failure, the next change or the next visit tries again.
  work = work.then(restoreAndSave).catch((error) => void failureOf(error));
}

async function restoreAndSave(): Promise<void> {
  if (!isRestored) {
    const { spare, secret } = unpack((await api<{ text: string }>(ROUTE)).text);
    const lost = spare.filter(({ table }) => !keyring.value.some((each) => each.table === table));
    isRestored = true;
    if (secret) linkSecret.value ??= secret;
    if (lost.length > 0) keyring.value = [...keyring.value, ...lost];
  }
  const text = pack(keyring.value, linkSecret.value);
  // Setting it again each day keeps the cookie from expiring.
  const sent = text && `${new Date().toDateString()} ${text}`;
  if (sent !== read(SENT, "")) await request(ROUTE, { body: { text } });
  write(SENT, sent);
}

/**
 * Gives `1|TABLE:TOKEN.ROLE:TOKEN.ROLE|TABLE:…`, or with a private link `2|SECRET|TABLE:…`.
 * A spectator has nothing to lose.
 */
function pack(tables: Keyring, secret: string | null): string {
  let text = secret ? `2|${secret}` : "";
  for (const { table, keys } of tables) {
    const held = keys.filter(({ role }) => role !== "spectator");
    const entry = [table, ...held.map(({ token, role }) => `${token}.${role}`)].join(":");
    const longer = `${text || "1"}|${entry}`;
    if (held.length > 0 && longer.length <= MOST_CHARACTERS) text = longer;
  }
  return text;
}

function unpack(text: string): { spare: Keyring; secret?: string } {
  const [version, ...entries] = text.split("|");
  const secret = version === "2" ? entries.shift() : undefined;
  const spare = (version === "1" || secret ? entries : []).map((entry) => {
    const [table = "", ...keys] = entry.split(":");
    return { table, keys: keys.map(unpackKey) };
  });
  return { spare, secret };
}

function unpackKey(text: string): Key {
  const [token = "", role = "unknown"] = text.split(".");
  return { token, role: /^\d+$/.test(role) ? Number(role) : (role as Key["role"]) };
}
