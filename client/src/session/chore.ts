import { effect } from "@preact/signals";
import { failureOf, isPassing } from "./api";

const RETRY_MS = 15_000;

/** Keeps something on the server in step with this browser, one piece of work at a time. */
export class Chore {
  private queue: Promise<unknown> = Promise.resolve();
  private isQueued = false;
  private retry: number | undefined;

  /** `work` runs now, when a signal that `inputs` reads changes, and when the person returns. */
  constructor(
    private readonly work: () => Promise<void>,
    inputs: () => unknown,
  ) {
    effect(() => {
      inputs();
      this.ask();
    });
    addEventListener("online", () => this.ask());
    document.addEventListener("visibilitychange", () => document.hidden || this.ask());
  }

  /** Does something between two runs of the work. */
  inTurn<Value>(action: () => Promise<Value>): Promise<Value> {
    const outcome = this.queue.then(action);
    this.queue = outcome.catch(() => null);
    return outcome;
  }

  private ask(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    clearTimeout(this.retry);
    void this.inTurn(() => {
      this.isQueued = false;
      return this.work();
    }).catch((error) => {
      if (isPassing(failureOf(error))) this.retry = setTimeout(() => this.ask(), RETRY_MS);
    });
  }
}
