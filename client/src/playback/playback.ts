/** Decides what a person watches, what they skip, and what they are told afterwards. */

import { signal } from "@preact/signals";
import { read, write } from "../browser/storage";
import type { Message, View } from "../protocol";
import type { Change, Session } from "../session/session";
import { concise } from "./concise";
import type { GameClient, Tempo } from "./game";
import { eventsBetween, Journal, type Told } from "./journal";
import { Pacer } from "./pacer";
import { SPEEDS, speed } from "./speed";

/** What happened unseen. */
export interface Missed {
  reason: "skipped" | "away" | "asked";
  events: Message[];
  /** The last entry that was seen. */
  since: number;
}

/** How far the screen may fall behind other people, and behind a running clock. */
const PATIENCE_MS = 6000;
const PATIENCE_ON_THE_CLOCK_MS = 1500;
const AT_ONCE: Tempo = { lead: 0, rest: 0 };
const TABLES_REMEMBERED = 50;

export const endsDeal = ({ values }: Message) =>
  typeof values?.deal === "number" && Array.isArray(values.scores);

export const mustDecide = (view: View) => view.legal.length > 0 && !view.by_chance;

/** The people whose chairs no AI is playing. */
export const peopleOf = ({ room }: View) =>
  room.seats.flatMap(({ kind, ai }, seat) => (kind === "human" && !ai ? [seat] : []));

export class Playback {
  readonly pacer: Pacer;
  readonly journal: Journal;
  readonly missed = signal<Missed | null>(null);
  /** The event that ended a deal, until its sheet has been read. */
  readonly sheet = signal<Message | null>(null);
  readonly skipping = signal(false);
  /** The events last shown one by one, for screen readers. */
  readonly latest = signal<Message[]>([]);
  private unseen: Message[] = [];
  private since = Number.POSITIVE_INFINITY;
  private seq: number;
  /** On a first visit, what happened while the page connected was not missed. */
  private arriving: boolean;

  constructor(
    private readonly session: Session,
    game: GameClient,
  ) {
    const view = session.view.peek();
    this.seq = view.seq;
    this.arriving = !(view.id in lastSeen()) && !session.online.peek();
    this.journal = new Journal(session);
    this.pacer = new Pacer(view, {
      tempo: (events, { level, you }) => (level === "free" ? AT_ONCE : game.tempo(events, you)),
      scale: () => (this.isUnwatched() ? 0 : (SPEEDS[speed.peek()] ?? 1)),
      patience: () => patienceAt(session.view.peek()),
      isPassing: (shown) => !session.readOnly && !document.hidden && awaitsOnlyAi(shown),
      isHeld: () => !!this.sheet.peek() && !session.view.peek().room.deadline,
      onShow: (entries) => this.onShow(entries),
      onIdle: () => session.caughtUp?.(),
    });
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const { session, pacer } = this;
    const view = session.view.peek();
    // Read first, since showing the view counts as having seen it.
    const seen = lastSeen()[view.id] ?? view.seq;
    pacer.add({ view, frames: null });
    this.catchUp(seen, view.seq);
    const onVisibility = () => (document.hidden ? pacer.flush() : this.report("away"));
    document.addEventListener("visibilitychange", onVisibility);
    const stops = [
      session.onChange((change) => this.onChange(change)),
      speed.subscribe((now) => now === "instant" && pacer.flush()),
      // A hand on the pieces must find them where the server has them.
      session.pending.subscribe(({ length }) => {
        if (length && session.view.peek().level !== "enforce") pacer.flush();
      }),
      () => document.removeEventListener("visibilitychange", onVisibility),
      () => pacer.stop(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Goes straight to this seat's next decision or, if it has none to come, to the result. */
  async skip() {
    const { you, room, winners } = this.session.view.peek();
    this.missed.value = null;
    this.skipping.value = true;
    this.pacer.flush();
    const rollsByHand = room.chance === "server" && room.seats[you ?? -1]?.autoroll === "off";
    if (rollsByHand && winners.length === 0 && !mustDecide(this.session.view.peek())) {
      const answer = await this.session.send({ type: "autoroll", mode: "once" });
      if ("error" in answer) return this.report("skipped");
    }
    this.checkArrival();
  }

  stopSkipping() {
    const { you, room } = this.session.view.peek();
    if (you !== null && room.seats[you]?.autoroll === "once") {
      void this.session.send({ type: "autoroll", mode: "off" });
    }
    this.report("skipped");
  }

  closeSheet() {
    this.sheet.value = null;
    remember(this.pacer.shown.peek());
    this.pacer.resume();
  }

  /** The last deal of a game is told on the end screen, and a deal that is undone not at all. */
  private lookForSheet(events: Message[]) {
    const news = events.findLast((event) => endsDeal(event) || event.values?.takes_back);
    const isOver = this.session.view.peek().winners.length > 0;
    if (!news || this.session.readOnly) return;
    this.sheet.value = endsDeal(news) && !isOver ? news : null;
  }

  private isUnwatched() {
    return document.hidden || this.skipping.peek();
  }

  private onChange(change: Change) {
    if (!change.frames) {
      this.pacer.flush();
      // A change of seat, as on resigning, also brings a whole view, but nobody has left.
      const reason = change.view.you === this.pacer.shown.peek().you ? "away" : "skipped";
      this.catchUp(this.arriving ? change.view.seq : this.seq, change.view.seq, reason);
    }
    this.arriving = false;
    this.seq = change.view.seq;
    this.pacer.add(change);
    this.checkArrival();
  }

  private onShow(entries: Told[]) {
    const events = entries.flatMap((each) => concise(each.events));
    this.journal.append(entries);
    this.lookForSheet(events);
    if (this.isUnwatched()) {
      this.unseen.push(...events);
      this.since = Math.min(this.since, (entries[0]?.seq ?? Number.POSITIVE_INFINITY) - 1);
    } else if (events.length) this.latest.value = events;
    // The end of a deal is not seen until its sheet is read, so a reload brings the sheet back.
    const isSeen = !document.hidden && !this.sheet.peek();
    if (isSeen && !this.session.readOnly) remember(this.pacer.shown.peek());
  }

  private checkArrival() {
    const view = this.session.view.peek();
    const { status, idle } = view.room;
    const arrived = mustDecide(view) || status !== "playing" || idle;
    if (this.skipping.peek() && arrived) this.report("skipped");
  }

  private report(reason: Missed["reason"]) {
    if (reason === "skipped") this.skipping.value = false;
    if (this.isUnwatched()) return;
    if (this.unseen.length) this.missed.value = { reason, events: this.unseen, since: this.since };
    [this.unseen, this.since] = [[], Number.POSITIVE_INFINITY];
    this.onShow([]);
  }

  /** After a gap, the log must come from the server. */
  private async catchUp(seen: number, seq: number, reason: Missed["reason"] = "away") {
    void this.journal.open(seq);
    if (seen >= seq || this.session.readOnly) return;
    // The digest is a courtesy: without it, the log still says everything.
    const events = await eventsBetween(this.session, seen, seq).catch(() => []);
    this.lookForSheet(events);
    if (this.sheet.peek()) remember({ id: this.session.view.peek().id, seq: seen });
    this.unseen = [...events, ...this.unseen];
    this.since = Math.min(this.since, seen);
    this.report(reason);
  }
}

function awaitsOnlyAi({ level, room, waiting, legal }: View): boolean {
  const running = level === "enforce" && room.status === "playing" && !room.idle;
  const theirs = waiting.length > 0 && waiting.every((seat) => room.seats[seat]?.ai);
  return running && room.chance === "server" && theirs && legal.length === 0;
}

/** With nobody waiting, a person may watch for as long as they like. */
function patienceAt(view: View): number {
  if (view.room.deadline) return PATIENCE_ON_THE_CLOCK_MS;
  const alone = peopleOf(view).every((seat) => seat === view.you);
  return alone ? Number.POSITIVE_INFINITY : PATIENCE_MS;
}

const lastSeen = () => read<Record<string, number>>("seen", {});

function remember({ id, seq }: Pick<View, "id" | "seq">) {
  const { [id]: before, ...others } = lastSeen();
  if (before === seq) return;
  const recent = Object.entries(others).slice(1 - TABLES_REMEMBERED);
  write("seen", Object.fromEntries([...recent, [id, seq]]));
}
