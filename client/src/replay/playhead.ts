import { batch, signal } from "@preact/signals";
import type { Frame, Room, Update, View } from "../protocol";
import { complain } from "../session/api";
import { applyUpdate, Channel } from "../session/changes";
import type { Change, Session } from "../session/session";

const READ_AHEAD = 100;
/** The least time between two changes. A free table has no pace of its own. */
const BEAT_MS = { free: 600, assist: 60, enforce: 60 };

/** Nothing can be done, and no clock runs, in the past. */
function watched(view: View): View {
  const status = view.winners.length > 0 ? "over" : "playing";
  const room: Room = { ...view.room, status, idle: false, deadline: null, proposal: null };
  return { ...view, legal: [], choices: [], undo: null, redo: null, room };
}

/** Finds, by halving, the view at which the game began. Before that, the table is bare. */
async function opening(table: Session, last: number): Promise<View> {
  let [early, late] = [-1, last];
  let found = table.view.peek();
  // Most games begin at once, so the first look is at the very start.
  for (let seq = 0; late - early > 1; seq = Math.ceil((early + late) / 2)) {
    const view = await table.get<View>(`replay?seq=${seq}`);
    if (view.pieces.length === 0 && !view.game) early = seq;
    else [late, found] = [seq, view];
  }
  return found;
}

/** A table's past as a session that takes no commands, so that any screen can show it. */
export class Playhead implements Session {
  readonly readOnly = true;
  readonly module;
  readonly nameOf;
  readonly get;
  readonly presence;
  readonly view;
  readonly online = signal(true);
  readonly pending = signal([]);
  readonly playing = signal(false);
  /** Where the slider stands. The view follows as fast as the server answers. */
  readonly position;
  readonly first: number;

  private readonly changes = new Channel<Change>();
  readonly onChange = this.changes.listen;
  private ahead: Update[] = [];
  private busy = false;
  private beat: number | undefined;

  static async open(table: Session, from?: number): Promise<Playhead> {
    const last = table.view.peek().seq;
    const playhead = new Playhead(table, await opening(table, last), last);
    if (from !== undefined) await playhead.moveTo(from);
    return playhead;
  }

  private constructor(
    table: Session,
    view: View,
    readonly last: number,
  ) {
    this.module = table.module;
    this.nameOf = table.nameOf;
    this.get = table.get;
    this.presence = table.presence;
    this.view = signal(watched(view));
    this.position = signal(view.seq);
    this.first = view.seq;
  }

  send = async () => ({ error: { code: "forbidden", message: "a replay takes no commands" } });
  live = async () => null;
  onLive = () => () => {};

  caughtUp(): void {
    clearTimeout(this.beat);
    if (this.playing.peek())
      this.beat = setTimeout(() => this.step(), BEAT_MS[this.view.peek().level]);
  }

  play(): void {
    this.playing.value = true;
    this.step();
  }

  pause(): void {
    this.playing.value = false;
    clearTimeout(this.beat);
  }

  /** Acts out the next change. */
  step(): void {
    if (this.position.peek() >= this.last) this.pause();
    else void this.moveTo(this.position.peek() + 1);
  }

  seek(seq: number): void {
    this.pause();
    void this.moveTo(Math.max(this.first, Math.min(seq, this.last)));
  }

  /** One request at a time: a fast slider skips the places that it has already left. */
  private async moveTo(seq: number): Promise<void> {
    this.position.value = seq;
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.gap() !== 0) await (this.gap() === 1 ? this.advance() : this.jump());
    } catch (error) {
      this.pause();
      this.position.value = this.view.peek().seq;
      complain(error);
    } finally {
      this.busy = false;
    }
  }

  private gap(): number {
    return this.position.peek() - this.view.peek().seq;
  }

  private async advance(): Promise<void> {
    const view = this.view.peek();
    if (this.ahead[0]?.seq !== view.seq + 1) {
      const path = `frames?after=${view.seq}&limit=${READ_AHEAD}`;
      this.ahead = (await this.get<{ updates: Update[] }>(path)).updates;
    }
    const update = this.ahead.shift();
    if (!update) return this.jump();
    const frames = update.frames.map(withoutOffers);
    this.show(applyUpdate(view, { ...update, frames }), frames);
  }

  private async jump(): Promise<void> {
    this.show(await this.get<View>(`replay?seq=${this.position.peek()}`), null);
  }

  private show(view: View, frames: Frame[] | null): void {
    batch(() => {
      this.view.value = watched(view);
      this.changes.tell({ view: this.view.peek(), frames });
    });
  }
}

function withoutOffers(frame: Frame): Frame {
  const patch = frame.patch?.filter(([[field]]) => field !== "legal" && field !== "choices");
  return { ...frame, patch };
}
