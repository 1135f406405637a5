import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Reader } from "../i18n/messages";
import { seatName } from "../i18n/terms";
import type {
  Command,
  Failure,
  Frame,
  Live,
  Module,
  Presence,
  Room,
  Update,
  View,
} from "../protocol";
import { toast } from "../ui/toast";
import { checkKeys, giveUp } from "./admission";
import { api, failureOf, inWords, UNREACHABLE } from "./api";
import { applyUpdate, Channel, frameBetween, ownUpdate } from "./changes";
import { Connection } from "./connection";
import { credentials, seatKeysOf } from "./keyring";
import { Outbox } from "./outbox";
import type { Caption } from "./outboxStorage";
import type { Answer, Asked, Change, Session } from "./session";
import { sign, signatureOf, type Told } from "./signing";

/** A module's zones depend on the number of chairs, which can change until the game starts. */
const shapeOf = ({ seats }: Room) => seats.length;
const occupancyOf = ({ seats }: Room) => seats.map(({ kind }) => kind).join();
const firstOf = (tokens: string) => tokens.split(".")[0] ?? "";

/** Whoever loses a seat is told so. Anybody else finds the invitation again, with any reason. */
function loseKey(table: string, token: string, failure: Failure): void {
  if (seatKeysOf(table).some((key) => key.token === token)) toast(inWords(failure), "error");
  giveUp(table, token, failure);
}

/** A live table. It reconnects by itself whenever this browser's tokens for the table change. */
export class TableSession implements Session {
  readonly readOnly = false;
  readonly view;
  readonly online = signal(false);
  readonly presence = signal<Presence>({ seats: [], spectators: 0 });
  readonly asked = signal<Asked | null>(null);
  /** Why the server has shut us out for good, if it has. */
  readonly closed = signal<Failure | null>(null);
  /** The seats that this device holds. There are several in pass-and-play. */
  readonly seats = computed(() => seatKeysOf(this.id).map(({ role }) => role));
  readonly kept = computed(() => this.outbox.value?.waiting.value ?? []);
  readonly pending = computed<Command[]>(() => this.kept.value.map(({ letter }) => letter));
  /** Beside a real game, the kept taps that did not count, until they are dismissed. */
  readonly refused = computed(() => this.outbox.value?.refused.value ?? []);
  /** False for the moment in which the module of a table with new chairs is on its way. */
  readonly ready = computed(() => this.loaded.value.shape === shapeOf(this.view.value.room));

  private readonly changes = new Channel<Change>();
  private readonly lives = new Channel<Live & { seat: number | null }>();
  readonly onChange = this.changes.listen;
  readonly onLive = this.lives.listen;

  private readonly loaded;
  private readonly acting = signal<string | undefined>(undefined);
  private readonly tokens = computed(() => credentials(this.id, this.acting.value));
  private readonly sender = computed(() => firstOf(this.tokens.value));
  private readonly outbox = signal<Outbox | null>(null);
  private connection: Connection | undefined;
  private clockError = 0;
  private readonly effects: (() => void)[];

  static async open(id: string): Promise<TableSession> {
    const token = credentials(id);
    try {
      const [view, module] = await Promise.all([
        api<View>(`tables/${id}`, { token }),
        api<Module>(`tables/${id}/module`, { token }),
      ]);
      return new TableSession(id, view, module);
    } catch (error) {
      if (failureOf(error).code !== "bad-token") throw error;
      loseKey(id, firstOf(token), failureOf(error));
      if (!credentials(id)) throw error;
      return TableSession.open(id);
    }
  }

  private constructor(
    readonly id: string,
    view: View,
    module: Module,
  ) {
    this.view = signal(view);
    this.loaded = signal({ module, shape: shapeOf(view.room) });
    this.clockError = view.now - Date.now() / 1000;
    const whileOpen = (token: ReadonlySignal<string>, start: (token: string) => () => void) =>
      effect(() => {
        const now = token.value;
        if (now && !this.closed.value) return untracked(() => start(now));
      });
    this.effects = [
      whileOpen(this.sender, (sender) => this.openOutbox(sender)),
      whileOpen(this.tokens, (tokens) => this.connect(tokens)),
    ];
  }

  close(): void {
    for (const stop of this.effects) stop();
  }

  get module(): Module {
    return this.loaded.value.module;
  }

  get token(): string {
    return this.tokens.peek();
  }

  get reader(): Reader {
    return { module: this.module, you: this.view.value.you, nameOf: this.nameOf };
  }

  readonly nameOf = (seat: number | null) =>
    seatName(this.view.value.room.seats, seat, this.module);

  readonly send = async (command: Command): Promise<Answer> => {
    const { seq, room } = this.view.peek();
    // A card that somebody holds in their hand exists, whatever our deck says.
    const real = command.type === "step" && room.chance === "manual";
    const letter = real ? { ...command, anyway: true } : command;
    const caption = real ? this.captionOf(command.step) : undefined;
    return this.outbox.peek()?.add(letter, seq, caption) ?? { error: UNREACHABLE };
  };

  readonly dismiss = (id: string) => this.outbox.peek()?.dismiss(id);

  readonly get = async <Body>(path: string, body?: object) => {
    const answer = await api<Body>(`tables/${this.id}/${path}`, { token: this.token, body });
    if (/^(log|frames)\b/.test(path)) this.sign(answer as Told);
    return answer;
  };

  readonly live = async (message: Live): Promise<Failure | null> => {
    if (message.type === "pointer") {
      this.connection?.mention("live", message);
      return null;
    }
    const answer = await this.connection?.ask<{ error?: Failure }>("live", message);
    // Offline, a piece can still be dragged: its drop waits in the outbox.
    return answer?.error && answer.error !== UNREACHABLE ? answer.error : null;
  };

  attend(looking: boolean): void {
    this.connection?.tell("attention", { looking });
  }

  /** The server's clock, in seconds since 1970. */
  now(): number {
    return Date.now() / 1000 + this.clockError;
  }

  /** Acts from now on as another of this device's seats. */
  playAs(seat: number): void {
    this.acting.value = seatKeysOf(this.id).find(({ role }) => role === seat)?.token;
  }

  /** Behind other kept taps, nobody can tell whose step it is. */
  private captionOf(step: string): Caption | undefined {
    const { choices, waiting, you } = this.view.peek();
    const label = choices.find((choice) => choice.step === step)?.label;
    const seat = waiting.length === 1 ? waiting[0] : waiting.find((each) => each === you);
    return label && { label, seat: this.pending.peek().length === 0 ? seat : undefined };
  }

  private connect(tokens: string): () => void {
    const connection = new Connection(this.id, tokens, {
      view: (view) => this.receiveView(view),
      update: (update) => this.receiveUpdate(ownUpdate(update, this.view.peek().you)),
      presence: (presence) => (this.presence.value = presence),
      live: (message) => this.lives.tell(message),
      closed: (failure) => this.shutOut(failure),
      disconnect: () => (this.online.value = false),
    });
    this.connection = connection;
    return () => {
      connection.close();
      this.online.value = false;
    };
  }

  private openOutbox(sender: string): () => void {
    // A successor shares its table's tokens, and must not be sent that table's letters.
    const name = this.view.peek().room.predecessor ? `${this.id}.${sender}` : sender;
    const outbox = new Outbox(name, {
      deliver: async (letter) =>
        this.connection?.ask<Answer>("command", letter) ?? { error: UNREACHABLE },
      refused: (failure, { id: _id, after: _after, ...command }) => {
        if (failure.code !== "needs-answer") toast(inWords(failure, this.reader), "error");
        else this.asked.value = { command, values: failure.reason?.values ?? {} };
      },
      runsAhead: this.view.peek().room.chance === "manual",
    });
    this.outbox.value = outbox;
    return () => outbox.close();
  }

  private receiveView(view: View): void {
    const before = this.view.peek();
    this.clockError = view.now - Date.now() / 1000;
    batch(() => {
      this.online.value = true;
      if (view.seq !== before.seq) this.publish(view, null);
      else if (view.you !== before.you || view.host !== before.host) {
        this.publish(view, [frameBetween(before, view)]);
      }
    });
    if (!this.ready.peek()) void this.reloadModule();
    if (view.you !== this.expectedSeat() || (before.host && !view.host)) this.recheckKeys();
    void this.outbox.peek()?.flush();
  }

  private receiveUpdate(update: Update): void {
    const before = this.view.peek();
    if (update.seq > before.seq + 1) void this.connection?.ask("sync");
    if (update.seq !== before.seq + 1) return;
    // An entry in which somebody gets up is still theirs.
    const [old, seats] = [before.room.seats, (update.room ?? before.room).seats];
    const left = (seat: number) => old[seat]?.kind === "human" && seats[seat]?.kind !== "human";
    const authors = seats.map((chair, seat) => (left(seat) && old[seat]) || chair);
    this.sign({ ...update, names: authors.map(signatureOf) });
    // Together, so that no screen shows a command as both done and pending.
    batch(() => {
      this.publish(applyUpdate(before, update), update.frames);
      if (update.command) this.outbox.peek()?.settle(update.command, { seq: update.seq });
    });
    if (update.room && !this.ready.peek()) void this.reloadModule();
  }

  private publish(view: View, frames: Frame[] | null): void {
    const reseated = occupancyOf(view.room) !== occupancyOf(this.view.peek().room);
    this.view.value = view;
    this.changes.tell({ view, frames });
    // The server speaks only of the acting seat, and the others may be gone or renumbered.
    if (reseated && this.seats.peek().length > 1) this.recheckKeys();
  }

  private sign(told: Told): void {
    sign(told, () => this.view.peek().room.seats, this.module);
  }

  private expectedSeat(): number | null {
    return seatKeysOf(this.id).find(({ token }) => token === this.sender.peek())?.role ?? null;
  }

  private async reloadModule(): Promise<void> {
    const shape = shapeOf(this.view.peek().room);
    // After a failure, the view that comes with the next connection tries again.
    const module = await this.get<Module>("module").catch(() => null);
    if (module && shape === shapeOf(this.view.peek().room)) this.loaded.value = { module, shape };
  }

  private recheckKeys(): void {
    checkKeys(this.id).catch(failureOf);
  }

  private shutOut(failure: Failure): void {
    if (failure.code === "bad-token") loseKey(this.id, this.sender.peek(), failure);
    else this.closed.value = failure;
  }
}
