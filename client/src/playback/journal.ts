/** The table's log, as far as this screen has shown it. */

import { signal } from "@preact/signals";
import type { LogEntry, Message } from "../protocol";
import type { Session } from "../session/session";
import { concise } from "./concise";

interface Page {
  entries: LogEntry[];
  more: boolean;
}

export type Told = Pick<LogEntry, "seq" | "events">;

export interface Line {
  id: number;
  seq: number;
  event: Message;
}

const FIRST_PAGE = 40;
const LARGEST_PAGE = 500;
/** A long game has thousands of lines, and drawing them all would slow every frame. */
const LINES_DRAWN = 60;

/** Leaves out what was undone. An undo that a redo has cancelled takes nothing back. */
function standing<Each extends Omit<Line, "id">>(lines: Each[]): Each[] {
  const cancelled: [first: number, last: number][] = [];
  const stands = ({ seq, event }: Each) => {
    if (event.key.startsWith("room.")) return true;
    if (cancelled.some(([first, last]) => first <= seq && seq <= last)) return false;
    const range = event.key.startsWith("match.") && event.values?.takes_back;
    if (range) cancelled.push(range as [number, number]);
    return true;
  };
  return lines.toReversed().filter(stands).reverse();
}

const linesOf = (entries: Told[]) =>
  entries.flatMap(({ seq, events }) => concise(events).map((event) => ({ seq, event })));

/** Returns the events after one entry, up to another. */
export async function eventsBetween(session: Session, after: number, last: number) {
  const entries: LogEntry[] = [];
  for (let more = true; more; ) {
    const from = entries.at(-1)?.seq ?? after;
    const page = await session.get<Page>(`log?after=${from}&limit=${LARGEST_PAGE}`);
    entries.push(...page.entries);
    more = page.more && (page.entries.at(-1)?.seq ?? last) < last;
  }
  return standing(linesOf(entries.filter(({ seq }) => seq <= last))).map(({ event }) => event);
}

export class Journal {
  /** The newest lines, oldest first. */
  readonly lines = signal<Line[]>([]);
  readonly hasEarlier = signal(false);
  private all: Line[] = [];
  private drawn = LINES_DRAWN;
  /** The entry before which the server has more. */
  private earliest: number | null = null;
  private nextId = 0;
  private request = 0;

  constructor(private readonly session: Session) {}

  /** Starts afresh, with the history up to an entry. */
  open(seq: number) {
    [this.all, this.drawn, this.earliest] = [[], LINES_DRAWN, seq + 1];
    return this.fetchEarlier();
  }

  append(entries: Told[]) {
    const lines = this.numbered(entries);
    this.all.push(...lines);
    if (lines.length) this.publish();
  }

  async showEarlier() {
    this.drawn += LINES_DRAWN;
    if (this.drawn > standing(this.all).length) await this.fetchEarlier();
    this.publish();
  }

  private async fetchEarlier() {
    if (this.earliest === null) return;
    const request = ++this.request;
    const path = `log?before=${this.earliest}&limit=${FIRST_PAGE}`;
    // After a failure `earliest` stands, so the button for earlier lines tries again.
    const page = await this.session.get<Page>(path).catch(() => null);
    if (request !== this.request) return;
    if (page) {
      this.all.unshift(...this.numbered(page.entries));
      this.earliest = page.more ? (page.entries[0]?.seq ?? null) : null;
    }
    this.publish();
  }

  private numbered(entries: Told[]): Line[] {
    return linesOf(entries).map((line) => ({ id: this.nextId++, ...line }));
  }

  private publish() {
    const lines = standing(this.all);
    this.lines.value = lines.slice(-this.drawn);
    this.hasEarlier.value = this.earliest !== null || lines.length > this.drawn;
  }
}
