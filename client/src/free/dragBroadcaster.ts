/** This person's drags and pointer, as the others get to see them. */

import { texts } from "texts:free";
import { type Dragging, type Hit, type Spot, withinZone, zoneOf } from "../board";
import { targetsOf } from "../play/choices";
import type { Live, Piece, Zone } from "../protocol";
import { announce, toast } from "../ui/toast";
import { placing } from "./placing";
import { snap } from "./snap";
import type { TableStore } from "./store";

const LIVE_EVERY_MS = 50;
/** The server lets go of a piece that it has not heard of for ten seconds. */
const HEARTBEAT_MS = 3000;

export class DragBroadcaster implements Dragging {
  private latest: Live | null = null;
  private waiting: number | undefined;
  private heartbeat: number | undefined;
  private cancel: (() => void) | null = null;

  constructor(private readonly store: TableStore) {}

  lift({ piece, whole, by }: Hit): Piece[] {
    const { store } = this;
    if (!piece || piece.locked || !store.mayHandle(piece.zone)) return [];
    const meant = whole ? store.pileOf(piece) : (store.chosenWith(piece) ?? [piece]);
    const loose = meant.filter(({ locked, zone }) => !locked && store.mayHandle(zone));
    const lead = loose.find(({ id }) => id === piece.id) ?? loose.at(-1);
    if (by === "key") announce(texts().carrying);
    return lead ? [lead, ...loose.filter((other) => other !== lead)] : [];
  }

  targets(pieces: Piece[]): string[] {
    return targetsOf(this.store.view.choices, pieces[0]);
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
    this.foretell(pieces[0], spot);
    const [lead = "", ...rest] = pieces.map(({ id }) => id);
    // In the order in which they lie, the ids would tell how a hand is sorted.
    if (spot) this.tell({ type: "drag", pieces: [lead, ...rest.sort()], ...this.blur(spot) });
  }

  drop(pieces: Piece[], spot: Spot | null) {
    clearInterval(this.heartbeat);
    this.latest = this.cancel = this.store.landing.value = null;
    if (spot && pieces[0]?.zone !== spot.zone) this.store.select([]);
    const sent = spot && this.store.send(placing(this.store, pieces, spot));
    // Others keep seeing the pieces in the air until the move has reached them.
    void Promise.resolve(sent).then(() => {
      if (!this.cancel) void this.store.session.live({ type: "release" });
    });
  }

  hover(hit: Hit | null) {
    const zone = hit && zoneOf(this.store.module, hit.zone);
    if (!zone || this.cancel || !this.store.mayAct || !isOpen(zone)) return;
    this.tell({ type: "pointer", zone: zone.id, x: Math.round(hit.x), y: Math.round(hit.y) });
  }

  private foretell(piece: Piece | undefined, spot: Spot | null) {
    const { landing, module } = this.store;
    const zone = spot && !spot.anchor && zoneOf(module, spot.zone);
    const cell = zone && snap(zone, withinZone(module, zone, spot));
    const shown = landing.peek();
    if (!piece || !zone || !cell) landing.value = null;
    else if (shown?.x !== cell.x || shown.y !== cell.y) {
      landing.value = { ...piece, zone: zone.id, ...cell };
    }
  }

  /** Where in a hand somebody is reaching says something of its order, so that is left out. */
  private blur({ zone: id, x, y }: Spot) {
    const zone = zoneOf(this.store.module, id);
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
    const failure = latest && (await this.store.session.live(latest));
    if (failure?.code !== "held" || !cancel || cancel !== this.cancel) return;
    cancel();
    toast(failure.reason ? this.store.say(failure.reason) : texts().held, "error");
  }
}

function isOpen(zone: Zone): boolean {
  return zone.kind !== "hand" && zone.visible !== "owner";
}
