/** The author's own pictures, which stay in this browser until a design is tried or saved. */

import { texts } from "texts:editor";
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { extensionOf } from "../maker/pictures";
import { problem } from "../maker/problems";
import { randomId } from "../session/random";
import { toast } from "../ui/toast";

/** Safari cannot store a blob in a private window, but it can store its bytes. */
interface Kept {
  type: string;
  bytes: ArrayBuffer;
}

const store = createStore("tapete.1.editor", "pictures");
const blobs = new Map<string, Blob>();
const addresses = new WeakMap<Blob, string>();

export function nameFor(blob: Blob): string {
  return `picture-${randomId(6)}.${extensionOf(blob)}`;
}

/** The picture can be used at once, and is safe from a reload when this resolves. */
export async function keepPicture(draft: string, name: string, blob: Blob): Promise<void> {
  blobs.set(`${draft}/${name}`, blob);
  try {
    const kept: Kept = { type: blob.type, bytes: await blob.arrayBuffer() };
    await set(`${draft}/${name}`, kept, store);
  } catch {
    toast(texts().notKept, "error");
  }
}

export async function findPicture(draft: string, name: string): Promise<Blob | undefined> {
  const key = `${draft}/${name}`;
  const kept = !blobs.has(key) && (await get<Kept>(key, store).catch(() => undefined));
  if (kept) blobs.set(key, new Blob([kept.bytes], { type: kept.type }));
  return blobs.get(key);
}

export async function needPicture(draft: string, name: string): Promise<Blob> {
  const blob = await findPicture(draft, name);
  if (!blob) throw problem(texts().pictureLost);
  return blob;
}

export async function addressOfPicture(draft: string, name: string): Promise<string | undefined> {
  const blob = await findPicture(draft, name);
  if (blob && !addresses.has(blob)) addresses.set(blob, URL.createObjectURL(blob));
  return blob && addresses.get(blob);
}

export async function forgetPictures(draft: string): Promise<void> {
  const own = (await keys<string>(store)).filter((key) => key.startsWith(`${draft}/`));
  await delMany(own, store);
}
