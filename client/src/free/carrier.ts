/** This person's drags and pointer, as the others get to see them. */

import { type Dragging, type Hit, type Spot, zoneOf } from "../board";
import type { Piece } from "../protocol/match";
import type { Zone } from "../protocol/module";
import type { Live } from "../protocol/table";
import { announce, toast } from "../ui/toast";
import type { Desk } from "./desk";
import { placing } from "./placing";
import { targetsOf } from "./steps";
import { texts } from "./texts";

const LIVE_EVERY_MS = 50;
/** The server lets go of a piece that it has not heard of for ten seconds. */
const HEARTBEAT_MS = 3000;

export class Carrier implements Dragging {
  private latest: Live | null = null;
  private waiting: number | undefined;
  private heartbeat: number | undefined;
  private cancel: (() => void) | null = null;

  constructor(private readonly desk: Desk) {}

  lift({ piece, whole, by }: Hit): Piece[] {
    const { desk } = this;
    if (!piece || piece.locked || !desk.mayHandle(piece.zone)) return [];
    const chosen = desk.selection.value.includes(piece.id) ? desk.selected : [];
    const others = (whole ? desk.pileOf(piece) : chosen).filter(({ locked }) => !locked);
    if (by === "key") announce(texts().carrying);
    return [piece, ...others.filter(({ id }) => id !== piece.id)];
  }

  targets(pieces: Piece[]): string[] {
    return targetsOf(this.desk.view, pieces);
  }

  begin(pieces: Piece[], cancel: () => void) {
    const [lead] = pieces;
    this.cancel = cancel;
    this.move(pieces, { zone: lead?.zone ?? "", x: lead?.x ?? 0, y: lead?.y ?? 0 });
    // A pointer message may be waiting its turn, and a grab must not.
    this.flush();
    this.heartbeat = setInterval(() => this.flush(), HEARTBEAT_MS);
  }

  move(pieces: Piece[], spot: Spot | null) {
    if (spot) this.tell({ type: "drag", pieces: pieces.map(({ id }) => id), ...this.blur(spot) });
  }

  drop(pieces: Piece[], spot: Spot | null) {
    clearInterval(this.heartbeat);
    this.latest = this.cancel = null;
    if (spot && pieces[0]?.zone !== spot.zone) this.desk.select([]);
    const sent = spot && this.desk.send(placing(this.desk, pieces, spot));
    // Others keep seeing the pieces in the air until the move has reached them.
    void Promise.resolve(sent).then(() => {
      if (!this.cancel) void this.desk.session.live({ type: "release" });
    });
  }

  hover(hit: Hit | null) {
    const zone = hit && zoneOf(this.desk.module, hit.zone);
    if (!zone || this.cancel || !this.desk.mayAct || !isOpen(zone)) return;
    this.tell({ type: "pointer", zone: zone.id, x: Math.round(hit.x), y: Math.round(hit.y) });
  }

  /** Where in a hand somebody is reaching says something of its order, so that is left out. */
  private blur({ zone: id, x, y }: Spot) {
    const zone = zoneOf(this.desk.module, id);
    const told = zone && isOpen(zone);
    return { zone: id, x: told ? Math.round(x) : 0, y: told ? Math.round(y) : 0 };
  }

  private tell(message: Live) {
    this.latest = message;
    this.waiting ??= setTimeout(() => this.flush(), LIVE_EVERY_MS);
  }

  private async flush() {
    clearTimeout(this.waiting);
    this.waiting = undefined;
    const { latest, cancel } = this;
    const failure = latest && (await this.desk.session.live(latest));
    if (failure?.code !== "held" || !cancel || cancel !== this.cancel) return;
    cancel();
    toast(failure.reason ? this.desk.say(failure.reason) : texts().held, "error");
  }
}

function isOpen(zone: Zone): boolean {
  return zone.kind !== "hand" && zone.visible !== "owner";
}
