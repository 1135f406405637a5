/** Keeps this browser subscribed to Web Push at each unfinished table where it has a seat. */

import { read, write } from "../../browser/storage";
import { language } from "../../i18n/language";
import { ApiError, api, failureOf, isPassing, request } from "../../session/api";
import { Chore } from "../../session/chore";
import { keyring, seatKeysOf } from "../../session/keyring";
import { base64url } from "../../session/random";
import { summariesOf } from "../../session/summaries";
import { notifier, pushOn } from "./signals";

/** What the server was last told, so that a visit need not open every table to tell it again. */
interface Memory {
  version: 1;
  endpoint: string;
  tables: Record<string, string>;
}

const MEMORY = "push-memory";

const chore = new Chore(
  () => {
    // The person can also withdraw their consent in the browser's own settings.
    if (pushOn.peek() && Notification.permission !== "granted") pushOn.value = false;
    return pushOn.peek() ? subscribe() : unsubscribe();
  },
  () => [keyring.value, language.value, pushOn.value],
);

export async function serverKey(): Promise<string | null> {
  return (await api<{ key: string | null }>("push")).key;
}

/** If it cannot be done, it stays off and the refusal is thrown. */
export function switchPushOn(): Promise<void> {
  return chore.inTurn(async () => {
    await subscribe().catch(async (error) => {
      await unsubscribe();
      throw error;
    });
    pushOn.value = true;
  });
}

async function subscribe(): Promise<void> {
  const key = await serverKey();
  if (!key) return;
  const wish = { ...(await subscriptionFor(key)).toJSON(), language: language.peek() };
  const { endpoint = "" } = wish;
  const stored = read<Memory | null>(MEMORY, null);
  const memory: Memory =
    stored?.endpoint === endpoint ? stored : { version: 1, endpoint, tables: {} };
  const tokensAt = (table: string) => seatKeysOf(table).map(({ token }) => token);
  const held = keyring.peek().map(({ table }) => ({ id: table, token: tokensAt(table).join(".") }));
  // Telling it again each day mends whatever the server has lost meanwhile.
  const stamp = (token: string) => `${new Date().toDateString()} ${wish.language} ${token}`;
  const due = held.filter(({ id, token }) => token && memory.tables[id] !== stamp(token));
  try {
    const summaries = await summariesOf(due);
    for (const { id, token } of due) {
      const table = summaries.find((each) => each.id === id);
      if (table && table.status !== "over" && table.chance !== "manual") {
        await request(`tables/${id}/subscribe`, { body: wish, token }).catch(skipTable);
      }
      memory.tables[id] = stamp(token);
    }
    for (const id of Object.keys(memory.tables).filter((id) => tokensAt(id).length === 0)) {
      await request(`tables/${id}/unsubscribe`, { body: { endpoint } }).catch(skipTable);
      delete memory.tables[id];
    }
  } finally {
    write(MEMORY, memory);
  }
}

/** One table that is gone, damaged or no longer ours must not stop the others. */
function skipTable(error: unknown): void {
  const failure = failureOf(error);
  if (isPassing(failure) || failure.code.startsWith("push-")) throw error;
}

/** The push service then calls the subscription gone, at which the server drops it. */
async function unsubscribe(): Promise<void> {
  if (!read(MEMORY, null)) return;
  const subscription = await (await notifier())?.pushManager.getSubscription();
  await subscription?.unsubscribe().catch(() => false);
  write(MEMORY, null);
}

async function subscriptionFor(key: string): Promise<PushSubscription> {
  try {
    const { pushManager } = await activeWorker();
    const old = await pushManager.getSubscription();
    if (old && textOf(old.options.applicationServerKey) === key) return old;
    await old?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch (error) {
    throw new ApiError({ code: "push-browser", message: String(error) });
  }
}

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await notifier();
  const coming = () => registration?.installing ?? registration?.waiting;
  while (!registration?.active && coming()) {
    await new Promise((resolve) => coming()?.addEventListener("statechange", resolve));
  }
  if (!registration?.active) throw new Error("the service worker did not start");
  return registration;
}

function textOf(key: ArrayBuffer | null): string {
  return base64url(new Uint8Array(key ?? []));
}
