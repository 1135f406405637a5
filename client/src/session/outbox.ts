import { signal } from "@preact/signals";
import type { Command, Failure } from "../protocol/table";
import { read, write } from "../ui/storage";
import { isPassing, retryDelay } from "./api";
import { randomId } from "./random";
import type { Answer } from "./session";

export type Letter = Command & { id: string; after: number };

interface Post {
  deliver(letter: Letter): Promise<Answer>;
  /** Told of every refusal, also of a letter from before a reload, which nobody awaits. */
  refused(failure: Failure): void;
  /** Beside a real game, taps run ahead of the screen: each answers what the one before led to. */
  runsAhead: boolean;
}

/**
 * One sender's unanswered commands, kept across reloads and sent in order, one at a time.
 * A letter keeps its id however often it is sent, so the server applies it once.
 */
export class Outbox {
  readonly letters;
  private readonly promises = new Map<string, ((answer: Answer) => void)[]>();
  private sending = false;
  private closed = false;
  private retry: number | undefined;

  constructor(
    private readonly key: string,
    private readonly post: Post,
  ) {
    this.letters = signal(read<Letter[]>(key, [], "sessionStorage"));
  }

  add(command: Command, after: number): Promise<Answer> {
    const letters = this.letters.peek();
    const twins = letters.filter((letter) => isSameTap(letter, command, after));
    const twin = this.post.runsAhead ? undefined : twins[0];
    const id = twin?.id ?? randomId(9);
    if (!twin) this.store([...letters, { ...command, id, after }]);
    void this.flush();
    return new Promise((resolve) => {
      this.promises.set(id, [...(this.promises.get(id) ?? []), resolve]);
    });
  }

  async flush(): Promise<void> {
    const [letter] = this.letters.peek();
    if (!letter || this.sending || this.closed) return;
    clearTimeout(this.retry);
    this.sending = true;
    const answer = await this.post.deliver(letter);
    this.sending = false;
    if ("error" in answer && answer.error.code !== "network") this.post.refused(answer.error);
    if ("error" in answer && isWorthRepeating(letter, answer.error)) {
      this.retry = setTimeout(() => this.flush(), retryDelay(answer.error));
      return;
    }
    this.settle(letter.id, answer);
    await this.flush();
  }

  settle(id: string, answer: Answer): void {
    const letters = this.letters.peek();
    const rest = letters.filter((letter) => letter.id !== id);
    const [next] = rest;
    // After a refusal the next letter keeps its old `after`, and so is stale if the game has moved.
    if (this.post.runsAhead && next && letters[0]?.id === id && "seq" in answer) {
      rest[0] = { ...next, after: Math.max(next.after, answer.seq) };
    }
    if (rest.length < letters.length) this.store(rest);
    for (const resolve of this.promises.get(id) ?? []) resolve(answer);
    this.promises.delete(id);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
  }

  private store(letters: Letter[]): void {
    this.letters.value = letters;
    if (!this.closed) write(this.key, letters.length > 0 ? letters : null, "sessionStorage");
  }
}

/** A second tap on a button that has not answered yet means the same as the first. */
function isSameTap(letter: Letter, command: Command, after: number): boolean {
  const bothSteps = letter.type === "step" && command.type === "step";
  return bothSteps && letter.step === command.step && letter.after === after;
}

/** Chat that must wait is given up, because it would hold back the moves behind it. */
function isWorthRepeating(letter: Letter, failure: Failure): boolean {
  return isPassing(failure) && !(letter.type === "chat" && failure.code === "rate-limited");
}
