/** A table on Tapete. Like the browser, it takes `offers`, sends `after` and awaits an answer. */

import { once } from "node:events";
import { post, SEATS, Seats } from "./seats.js";

export class TapeteTable extends Seats {
  views = [];

  async open(url) {
    const wish = { module: this.game, seats: SEATS.map(() => "human") };
    const { id, seats } = await post(`${url}/api/tables`, wish);
    await Promise.all(
      seats.map(async ({ token }, seat) => {
        const socket = this.connect(url, { table: id, token, offers: true });
        const [view] = await once(socket, "view");
        view.pieces = new Map(view.pieces.map((piece) => [piece.id, piece]));
        this.views[seat] = view;
        socket.on("update", (update) => {
          apply(view, update);
          this.arrived();
        });
      }),
    );
    return this;
  }

  legal(seat) {
    return this.views[seat].legal;
  }

  pieces(seat) {
    return [...this.views[seat].pieces.values()];
  }

  send(seat, move, refused) {
    const command = { id: `move-${this.moves}`, after: this.views[seat].seq, ...move };
    this.sockets[seat].emit("command", command, ({ error }) => {
      if (error) refused(new Error(error.message));
    });
  }
}

function apply(view, { seq, frames, offers }) {
  view.seq = seq;
  for (const { pieces = {}, patch = [] } of frames) {
    for (const [id, piece] of Object.entries(pieces)) {
      if (piece) view.pieces.set(id, piece);
      else view.pieces.delete(id);
    }
    for (const [path, ...value] of patch) {
      const key = path.pop();
      const parent = path.reduce((node, name) => node[name], view);
      if (value.length) parent[key] = value[0];
      else delete parent[key];
    }
  }
  Object.assign(view, offers?.[view.you]);
}
