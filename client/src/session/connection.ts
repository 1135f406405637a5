import { io, type Socket } from "socket.io-client";
import type { Failure, Live, Presence, SharedUpdate, View } from "../protocol";
import { addressOf } from "../ui/router";
import { isPassing, retryDelay, UNREACHABLE } from "./api";

export interface Listeners {
  view(view: View): void;
  update(update: SharedUpdate): void;
  presence(presence: Presence): void;
  live(message: Live & { seat: number | null }): void;
  /** The server will not have this connection, and asking again will not help. */
  closed(failure: Failure): void;
  disconnect(): void;
}

/** After this long without an answer, the line is taken for dead, whatever the browser believes. */
const PATIENCE_MS = 8000;

/** A socket to one table, which keeps reconnecting until it is closed. */
export class Connection {
  private readonly socket: Socket;
  private readonly ended = new AbortController();
  private retry: number | undefined;

  constructor(table: string, token: string, listeners: Listeners) {
    const transports = ["websocket", "polling"];
    this.socket = io({
      path: new URL(addressOf("socket.io")).pathname,
      auth: { table, token, offers: true },
      query: { table }, // Lets a proxy send a table's players to one worker.
      transports,
      tryAllTransports: true,
      forceNew: true,
      timeout: PATIENCE_MS,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
    });
    for (const [event, listener] of Object.entries(listeners)) this.socket.on(event, listener);
    this.socket.on("connect_error", ({ data, message }: Error & { data?: Failure }) => {
      // Some proxies swallow a WebSocket in silence, which `tryAllTransports` does not notice.
      if (message === "timeout") this.socket.io.opts.transports = transports.reverse();
      if (this.socket.active) return;
      if (data && !isPassing(data)) listeners.closed(data);
      else this.reconnectLater(data);
    });
    this.socket.on("disconnect", (why) => why === "io server disconnect" && this.reconnectLater());

    const { signal } = this.ended;
    addEventListener("online", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
  }

  /** Emits and awaits the answer. Nothing is buffered: while offline, it fails at once. */
  async ask<Body>(event: string, ...data: unknown[]): Promise<Body | { error: Failure }> {
    if (!this.socket.connected) return { error: UNREACHABLE };
    const line = this.socket.id;
    try {
      return await this.socket.timeout(PATIENCE_MS).emitWithAck(event, ...data);
    } catch {
      if (this.socket.id === line) this.reconnect();
      return { error: UNREACHABLE };
    }
  }

  /** Emits what needs no answer, and is said again on the next line. */
  tell(event: string, data: unknown): void {
    if (this.socket.connected) this.socket.emit(event, data);
  }

  /** Emits what is not worth an answer, or a wait. */
  mention(event: string, data: unknown): void {
    if (this.socket.connected) this.socket.volatile.emit(event, data);
  }

  close(): void {
    this.ended.abort();
    clearTimeout(this.retry);
    this.socket.off().disconnect();
  }

  /** A phone that has slept often holds a dead socket. Asking for the view finds that out. */
  private wake(): void {
    if (this.socket.connected) void this.ask("sync");
    else this.reconnect();
  }

  private reconnect(): void {
    if (!this.ended.signal.aborted) this.socket.disconnect().connect();
  }

  private reconnectLater(failure = UNREACHABLE): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.reconnect(), retryDelay(failure));
  }
}
