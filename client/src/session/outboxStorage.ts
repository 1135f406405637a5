/** Unanswered commands in the browser's storage, where they outlive their tab. */

import { keysUnder, read, watch, write } from "../browser/storage";
import type { Command, Failure, Message } from "../protocol";
import { keyring } from "./keyring";

export type QueuedCommand = Command & { id: string; after: number };

/** How a step was offered, and to whom if that was known. */
export interface Caption {
  label: Message;
  seat?: number;
}

export interface OutboxEntry {
  version: 2;
  letter: QueuedCommand;
  /** Letters are sent in this order. */
  rank: number;
  caption?: Caption;
  /** It was refused after its sender had moved on, and stays until somebody has read why. */
  refusal?: Failure;
}

const FOLDER = "kept.";

/** Each letter has a key to itself, so that two tabs never write over each other's. */
export class OutboxStorage {
  private readonly folder: string;

  constructor(private readonly sender: string) {
    this.folder = `${FOLDER}${sender}.`;
  }

  open(): OutboxEntry[] {
    discardOrphans();
    const stored = keysUnder(this.folder).map((key) => read<OutboxEntry | null>(key, null));
    return [...stored.filter(isReadable), ...this.takeOverVersion1()];
  }

  put(id: string, kept: OutboxEntry | null): void {
    write(this.folder + id, kept);
  }

  /** Tells of other tabs' changes, and returns the function that stops that. */
  watch(listener: (id: string, kept: OutboxEntry | null) => void): () => void {
    return watch(this.folder, (key) => {
      const kept = read<OutboxEntry | null>(key, null);
      listener(key.slice(this.folder.length), isReadable(kept) ? kept : null);
    });
  }

  /** Version 1 is a list of letters in the tab's own storage. */
  private takeOverVersion1(): OutboxEntry[] {
    const key = `outbox.${this.sender}`;
    const letters = read<QueuedCommand[]>(key, [], "sessionStorage");
    const all = letters.map((letter, rank): OutboxEntry => ({ version: 2, letter, rank }));
    for (const kept of all) this.put(kept.letter.id, kept);
    write(key, null, "sessionStorage");
    return all;
  }
}

const isReadable = (kept: OutboxEntry | null): kept is OutboxEntry => kept?.version === 2;

/** Without its token, a letter can never be sent. */
function discardOrphans(): void {
  const tokens = keyring.peek().flatMap(({ keys }) => keys.map(({ token }) => token));
  for (const key of keysUnder(FOLDER)) {
    if (!tokens.some((token) => key.startsWith(`${FOLDER}${token}.`))) write(key, null);
  }
}
