/** Four Socket.IO clients at a table, and the moves that they make on either server. */

import { io } from "socket.io-client";

export const SEATS = [0, 1, 2, 3];
const PATIENCE_MS = 30_000;

const pick = (items) => items[Math.floor(Math.random() * items.length)];
const upTo = (most) => Math.floor(Math.random() * most);

export async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

/** A subclass speaks one server's protocol: `open`, `legal`, `pieces` and `send`. */
export class Seats {
  sockets = [];
  moves = 0;
  /** The size of all messages received, as JSON text. Counted only if it starts at 0. */
  textBytes = null;
  #awaited = null;

  constructor(game) {
    this.game = game;
  }

  connect(url, auth) {
    const socket = io(url, {
      auth,
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    socket.io.engine.on("message", (text) => {
      if (this.textBytes !== null) this.textBytes += Buffer.byteLength(text);
    });
    this.sockets.push(socket);
    return socket;
  }

  /** All that the four TCP connections have received. */
  get wireBytes() {
    const read = (socket) => socket.io.engine.transport.ws._socket.bytesRead;
    return this.sockets.reduce((total, socket) => total + read(socket), 0);
  }

  get over() {
    return this.game === "beltrain" && !SEATS.some((seat) => this.legal(seat).length);
  }

  /** Makes a move, and returns the milliseconds until the last of the four seats had it. */
  play() {
    const [seat, move] = this.game === "beltrain" ? this.#anyStep() : this.#anyGesture();
    const sent = performance.now();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, PATIENCE_MS, new Error(`${JSON.stringify(move)} was lost`));
      this.#awaited = { left: SEATS.length, timer, sent, resolve };
      this.moves += 1;
      this.send(seat, move, reject);
    });
  }

  arrived() {
    if (--this.#awaited.left) return;
    clearTimeout(this.#awaited.timer);
    this.#awaited.resolve(performance.now() - this.#awaited.sent);
  }

  close() {
    for (const socket of this.sockets) socket.disconnect();
  }

  #anyStep() {
    const seat = SEATS.find((each) => this.legal(each).length);
    return [seat, { type: "step", step: pick(this.legal(seat)) }];
  }

  /** Of ten gestures, about seven put a card on the table, two flip one, and one takes one. */
  #anyGesture() {
    const seat = this.moves % SEATS.length;
    const hand = `hand-${seat}`;
    const reachable = this.pieces(seat).filter(
      ({ zone }) => zone === hand || !zone.startsWith("hand"),
    );
    const { id: piece, zone } = pick(reachable);
    const kind = Math.random();
    if (zone === "table" && kind < 0.2) return [seat, { type: "flip", piece }];
    if (zone === "table" && kind < 0.3) return [seat, { type: "move", piece, zone: hand }];
    return [seat, { type: "move", piece, zone: "table", x: upTo(960), y: upTo(600) }];
  }
}
