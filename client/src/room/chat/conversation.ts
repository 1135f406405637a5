import { computed, signal } from "@preact/signals";
import { read, write } from "../../browser/storage";
import type { LogEntry, Message } from "../../protocol";
import { failureOf } from "../../session/api";
import { Channel } from "../../session/changes";
import type { TableSession } from "../../session/table";

export interface Line {
  seq: number;
  /** A null seat is the host. */
  author: number | null | "spectator";
  text: string;
  formerName?: Message["formerName"];
}

const MOST_LINES = 200;

function linesOf(seq: number, events: Message[]): Line[] {
  return events.flatMap(({ key, values = {}, formerName }): Line[] => {
    const text = String(values.text);
    const author = (values.seat ?? null) as number | null;
    if (key === "room.chat") return [{ seq, author, text, formerName }];
    return key === "room.chat.spectator" ? [{ seq, author: "spectator", text }] : [];
  });
}

/** A table's chat, and how much of it this browser has read. */
export class Conversation {
  readonly lines = signal<Line[]>([]);
  readonly unread = computed(() => this.lines.value.filter(({ seq }) => seq > this.seen.value));
  readonly arrivals = new Channel<Line>();
  isOpen = false;
  private readonly seen;
  private readonly key;

  constructor(private readonly session: TableSession) {
    this.key = `chat-read.${session.id}`;
    this.seen = signal(read(this.key, 0));
  }

  /** Keeps up with the table until the returned function is called. */
  follow(): () => void {
    this.catchUp();
    return this.session.onChange(({ view, frames }) => {
      if (!frames) return this.catchUp();
      const lines = linesOf(
        view.seq,
        frames.flatMap(({ events = [] }) => events),
      );
      this.add(lines);
      for (const line of lines) this.arrivals.tell(line);
    });
  }

  /** Counts every line as read, until the returned function is called. */
  open(): () => void {
    this.isOpen = true;
    const stop = this.lines.subscribe((lines) => {
      this.seen.value = lines.at(-1)?.seq ?? this.seen.peek();
      write(this.key, this.seen.peek() || null);
    });
    return () => {
      this.isOpen = false;
      stop();
    };
  }

  private catchUp(): void {
    this.session
      .get<{ entries: LogEntry[] }>(`log?chat=true&limit=${MOST_LINES}`)
      .then(({ entries }) => this.add(entries.flatMap(({ seq, events }) => linesOf(seq, events))))
      .catch(failureOf);
  }

  private add(lines: Line[]): void {
    if (lines.length === 0) return;
    const bySeq = new Map([...this.lines.peek(), ...lines].map((line) => [line.seq, line]));
    this.lines.value = [...bySeq.values()].sort((a, b) => a.seq - b.seq).slice(-MOST_LINES);
  }
}
