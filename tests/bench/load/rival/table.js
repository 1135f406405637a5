/** A match on boardgame.io, in the messages that its own client sends. */

import { once } from "node:events";
import { post, SEATS, Seats } from "../seats.js";
import { legal } from "./beltrain.js";

export class RivalTable extends Seats {
  states = [];
  credentials = [];

  async open(url) {
    const games = `${url}/games/${this.game}`;
    this.id = (await post(`${games}/create`, { numPlayers: SEATS.length })).matchID;
    for (const seat of SEATS) {
      const guest = { playerID: String(seat), playerName: `Player ${seat}` };
      this.credentials[seat] = (await post(`${games}/${this.id}/join`, guest)).playerCredentials;
      const socket = this.connect(`${url}/${this.game}`);
      socket.emit("sync", this.id, String(seat), this.credentials[seat], SEATS.length);
      // It counts a client in only once it has told everybody, which `matchData` does.
      const [[, { state }]] = await Promise.all([once(socket, "sync"), once(socket, "matchData")]);
      this.states[seat] = state;
      socket.on("update", (_, next) => {
        this.states[seat] = next;
        this.arrived();
      });
    }
    return this;
  }

  legal(seat) {
    const { G } = this.states[seat];
    return G.active === seat ? legal(G) : [];
  }

  pieces(seat) {
    return this.states[seat].G.pieces;
  }

  send(seat, { type, ...fields }) {
    const playerID = String(seat);
    const payload = {
      type,
      args: [fields.step ?? fields],
      playerID,
      credentials: this.credentials[seat],
    };
    const action = { type: "MAKE_MOVE", payload };
    this.sockets[seat].emit("update", action, this.states[seat]._stateID, this.id, playerID);
  }
}
