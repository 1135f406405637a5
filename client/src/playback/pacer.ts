/** The server never waits for an animation, so frames queue here until it is time to show them. */

import { batch, type Signal, signal } from "@preact/signals";
import type { Message, View } from "../protocol";
import { applyFrame } from "../protocol/frames";
import type { Change } from "../session/session";
import type { Tempo } from "./game";
import type { Told } from "./journal";

/** Events that are being acted out, before the view shows their result. */
export interface Motion {
  events: Message[];
  duration: number;
}

interface Cue extends Tempo {
  view: View;
  seq: number;
  events: Message[];
  /** The latest time at which it may be shown. */
  due: number;
}

interface Conductor {
  tempo(events: Message[], view: View): Tempo;
  /** What to multiply each tempo by, for now. */
  scale(): number;
  /** How late a frame may be, in milliseconds. */
  patience(): number;
  /** Whether the server is about to replace this view, with nobody having to act. */
  isPassing(view: View): boolean;
  /** Whether something on screen is waiting to be read. */
  isHeld(): boolean;
  onShow(entries: Told[]): void;
  /** Everything has been shown, and has had its rest. */
  onIdle(): void;
}

/** At full speed, drawing every passing view would delay the one that matters. */
const GLIMPSE_MS = 250;

export class Pacer {
  readonly shown: Signal<View>;
  readonly motion = signal<Motion | null>(null);
  /** The scale at which the frame on screen was played. */
  readonly scale = signal(0);
  /** The steps on offer in the view on screen are still on offer. */
  readonly current = signal(true);
  private queue: Cue[] = [];
  private glimpsing = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    view: View,
    private readonly conductor: Conductor,
  ) {
    this.shown = signal(view);
  }

  add({ view: last, frames }: Change) {
    const due = performance.now() + this.conductor.patience();
    let view = this.queue.at(-1)?.view ?? this.shown.peek();
    for (const [index, frame] of (frames?.length ? frames : [{}]).entries()) {
      const events = frame.events ?? [];
      view = index < (frames?.length ?? 0) - 1 ? applyFrame(view, frame) : last;
      this.queue.push({ view, seq: last.seq, events, due, ...this.conductor.tempo(events, view) });
    }
    if (!frames || (this.glimpsing && !this.conductor.isPassing(last))) this.flush();
    else if (this.timer === undefined) this.begin();
    this.checkCurrent();
  }

  /** Shows the newest view at once. */
  flush() {
    this.stop();
    if (this.queue.length) this.show(this.queue.length, 0);
    this.conductor.onIdle();
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.glimpsing = false;
  }

  /** Goes on after a hold. */
  resume() {
    if (this.timer === undefined) this.begin();
  }

  private begin() {
    const [cue] = this.queue;
    const scale = Math.min(this.conductor.scale(), this.haste());
    if (!cue || scale <= 0) return this.hurry();
    if (this.conductor.isHeld()) return this.stop();
    if (!cue.lead) return this.finish(cue, scale);
    this.motion.value = { events: cue.events, duration: cue.lead * scale };
    this.timer = setTimeout(() => this.finish(cue, scale), cue.lead * scale);
  }

  private hurry() {
    const last = this.queue.at(-1);
    if (!last || !this.conductor.isPassing(last.view)) return this.flush();
    this.glimpsing = true;
    this.timer = setTimeout(() => this.flush(), GLIMPSE_MS);
  }

  private finish(cue: Cue, scale: number) {
    this.show(1, scale);
    // Somebody who is asked to act looks for as long as they like, and is answered at once.
    if (this.queue.length === 0 && cue.view.legal.length > 0) this.stop();
    else this.timer = setTimeout(() => this.begin(), cue.rest * scale);
  }

  private show(count: number, scale: number) {
    const cues = this.queue.splice(0, count);
    batch(() => {
      this.shown.value = cues.at(-1)?.view ?? this.shown.peek();
      this.motion.value = null;
      this.scale.value = scale;
      this.checkCurrent();
      this.conductor.onShow(cues);
    });
  }

  /** The largest scale at which every queued frame is shown by its due time. */
  private haste(): number {
    const now = performance.now();
    let [ahead, scale] = [1, Number.POSITIVE_INFINITY];
    for (const { lead, rest, due } of this.queue) {
      scale = Math.min(scale, (due - now) / (ahead + lead));
      ahead += lead + rest;
    }
    return scale;
  }

  private checkCurrent() {
    const offered = this.shown.peek().legal.join();
    this.current.value = this.queue.every(({ view }) => view.legal.join() === offered);
  }
}
