/** What the other people are doing at this moment. None of it is stored. */

import { computed, signal } from "@preact/signals";
import type { Live } from "../protocol";
import type { Session } from "../session/session";

export type Mark = Exclude<Live, { type: "release" }> & { seat: number | null; serial: number };

/** How long each kind of mark outlives its last message. */
const LIFE_MS = { pointer: 4000, point: 2500, drag: 10_000 };

export class RemotePointers {
  /** At most a hand and a ping for each person. */
  readonly marks = signal<ReadonlyMap<string, Mark>>(new Map());
  private readonly timers = new Map<string, number>();
  private serial = 0;
  /** As a string it changes only when the pieces do, not whenever they move. */
  private readonly held = computed(() =>
    [...this.marks.value.values()]
      .flatMap((mark) => (mark.type === "drag" ? mark.pieces : []))
      .join(" "),
  );
  readonly carried = computed(() => this.held.value.split(" "));

  /** Returns the function that stops watching. */
  watch(session: Session): () => void {
    const stops = [
      session.onLive((message) => this.hear(message)),
      session.online.subscribe((online) => online || this.forget(() => true)),
    ];
    return () => {
      for (const stop of stops) stop();
      this.forget(() => true);
    };
  }

  hear(message: Live & { seat: number | null }) {
    const key = `${message.type === "point" ? "ping" : "hand"} ${message.seat}`;
    const expire = () => this.forget((other) => other === key);
    if (message.type === "release") return expire();
    clearTimeout(this.timers.get(key));
    this.timers.set(key, setTimeout(expire, LIFE_MS[message.type]));
    this.marks.value = new Map(this.marks.peek()).set(key, { ...message, serial: this.serial++ });
  }

  private forget(matches: (key: string) => boolean) {
    this.marks.value = new Map([...this.marks.peek()].filter(([key]) => !matches(key)));
  }
}
