import { batch, computed, signal } from "@preact/signals";
import type { Command, Failure } from "../protocol";
import { isPassing, retryDelay, UNREACHABLE } from "./api";
import { type Caption, type OutboxEntry, OutboxStorage, type QueuedCommand } from "./outboxStorage";
import { randomId } from "./random";
import type { Answer } from "./session";

interface Transport {
  deliver(letter: QueuedCommand): Promise<Answer>;
  /** Told of every refusal, also of a letter from before a reload, which nobody awaits. */
  refused(failure: Failure, letter: QueuedCommand): void;
  /** Beside a real game, taps run ahead of the screen: each answers what the one before led to. */
  runsAhead: boolean;
}

/**
 * One sender's unanswered commands, shared by the browser's tabs and sent in order, one at a time.
 * A letter keeps its id however often it is sent, so the server applies it once.
 */
export class Outbox {
  private readonly kept = signal<OutboxEntry[]>([]);
  readonly waiting = computed(() => this.kept.value.filter(({ refusal }) => !refusal));
  readonly refused = computed(() => this.kept.value.filter(({ refusal }) => refusal));

  private readonly box: OutboxStorage;
  private readonly stopWatching: () => void;
  private readonly promises = new Map<string, ((answer: Answer) => void)[]>();
  /** The letters whose sender is still looking, since nothing has held them up. */
  private readonly fresh = new Set<string>();
  private sending: string | undefined;
  private closed = false;
  private retry: number | undefined;

  constructor(
    sender: string,
    private readonly post: Transport,
  ) {
    this.box = new OutboxStorage(sender);
    this.kept.value = inOrder(this.box.open());
    this.stopWatching = this.box.watch((id, kept) => this.follow(id, kept));
  }

  add(command: Command, after: number, caption?: Caption): Promise<Answer> {
    const twins = this.waiting.peek().filter(({ letter }) => isSameTap(letter, command, after));
    const twin = this.post.runsAhead ? undefined : twins[0];
    const id = twin?.letter.id ?? randomId(9);
    const rank = Math.max(Date.now(), (this.kept.peek().at(-1)?.rank ?? 0) + 1);
    if (!twin) this.store(id, { version: 2, letter: { ...command, id, after }, rank, caption });
    this.fresh.add(id);
    void this.flush();
    return new Promise((resolve) => {
      this.promises.set(id, [...(this.promises.get(id) ?? []), resolve]);
    });
  }

  async flush(): Promise<void> {
    const letter = this.waiting.peek()[0]?.letter;
    if (!letter || this.sending || this.closed) return;
    clearTimeout(this.retry);
    this.sending = letter.id;
    const answer = await this.post.deliver(letter);
    this.sending = undefined;
    if ("error" in answer && isWorthRepeating(letter, answer.error)) {
      if (answer.error.code !== "network") this.post.refused(answer.error, letter);
      this.fresh.clear();
      return this.flushLater(answer.error);
    }
    this.settle(letter.id, answer);
    await this.flush();
  }

  settle(id: string, answer: Answer): void {
    const [first, next] = this.waiting.peek();
    const kept = this.waiting.peek().find(({ letter }) => letter.id === id);
    const follower = this.post.runsAhead && kept === first ? next : undefined;
    batch(() => {
      if (kept && "error" in answer) this.refuse(kept, answer.error, follower);
      else if (kept && "seq" in answer) this.accept(kept, answer.seq, follower);
    });
    this.answer(id, answer);
  }

  dismiss(id: string): void {
    this.store(id, null);
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    clearTimeout(this.retry);
  }

  private accept({ letter }: OutboxEntry, seq: number, follower?: OutboxEntry): void {
    if (follower) {
      const next = { ...follower.letter, after: Math.max(follower.letter.after, seq) };
      this.store(next.id, { ...follower, letter: next });
    }
    this.store(letter.id, null);
  }

  /** The follower keeps its old `after`, and so is stale if the game has moved. */
  private refuse(kept: OutboxEntry, refusal: Failure, follower?: OutboxEntry): void {
    const { id, type } = kept.letter;
    if (follower?.letter.type === "undo" && type !== "undo" && type !== "chat") {
      // The undo was meant for this letter, and would take back an earlier entry instead.
      this.store(follower.letter.id, null);
      this.answer(follower.letter.id, { error: refusal });
    }
    const unnoticed = this.post.runsAhead && !this.fresh.has(id) && type !== "chat";
    this.store(id, unnoticed ? { ...kept, refusal } : null);
    this.post.refused(refusal, kept.letter);
  }

  private answer(id: string, answer: Answer): void {
    for (const resolve of this.promises.get(id) ?? []) resolve(answer);
    this.promises.delete(id);
    this.fresh.delete(id);
  }

  /** Another tab sends its own letters. This one steps in only if they are left lying. */
  private follow(id: string, kept: OutboxEntry | null): void {
    const after = this.kept.peek().find(({ letter }) => letter.id === id)?.letter.after ?? 0;
    this.remember(id, kept);
    if (kept?.refusal) this.answer(id, { error: kept.refusal });
    else if (!kept && this.sending !== id) this.answer(id, { seq: after });
    this.flushLater(UNREACHABLE);
  }

  private flushLater(failure: Failure): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.flush(), retryDelay(failure));
  }

  private store(id: string, kept: OutboxEntry | null): void {
    this.remember(id, kept);
    if (!this.closed) this.box.put(id, kept);
  }

  private remember(id: string, kept: OutboxEntry | null): void {
    const others = this.kept.peek().filter(({ letter }) => letter.id !== id);
    this.kept.value = inOrder(kept ? [...others, kept] : others);
  }
}

const inOrder = (all: OutboxEntry[]) => all.toSorted((a, b) => a.rank - b.rank);

/** A second tap on a button that has not answered yet means the same as the first. */
function isSameTap(letter: QueuedCommand, command: Command, after: number): boolean {
  if (letter.after !== after) return false;
  if (letter.type === "step" && command.type === "step") return letter.step === command.step;
  const { id: _id, after: _after, ...first } = letter;
  const isOnce = command.type === "turn" || command.type === "newdeal";
  return isOnce && JSON.stringify(first) === JSON.stringify(command);
}

/** Chat that must wait is given up, because it would hold back the moves behind it. */
function isWorthRepeating(letter: QueuedCommand, failure: Failure): boolean {
  return isPassing(failure) && !(letter.type === "chat" && failure.code === "rate-limited");
}
