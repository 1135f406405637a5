/** What taps, menus and keys on the board mean at a free table. */

import { texts } from "texts:free";
import { faceOf, type Hit, isHeap, pieceName, zoneName, zoneOf } from "../board";
import type { Piece } from "../protocol";
import { Confirm } from "../ui/Dialog";
import type { MenuEntry } from "../ui/Menu";
import { actsOn, folded, openMenu, type Subject } from "./acts";
import { commandActs, pressButtons, refreshing, runShortcut } from "./automation/commands";
import { DragBroadcaster } from "./dragBroadcaster";
import { placing } from "./placing";
import type { TableStore } from "./store";
import { isDestination } from "./tapping";

const REST_MS = 120;

export class Handling {
  readonly drag: DragBroadcaster;
  private hovering: Hit | null = null;
  private resting: number | undefined;

  constructor(private readonly store: TableStore) {
    this.drag = new DragBroadcaster(store);
  }

  readonly onTap = (hit: Hit) => {
    const { store } = this;
    const { selected } = store;
    if (hit.signals && hit.piece && !hit.adding && !store.selecting.value) {
      if (store.mayHandle(hit.zone)) void pressButtons(store, hit.piece, hit.signals);
      return;
    }
    const pressed = this.pressed(hit);
    const already = pressed.length > 0 && pressed.every((piece) => selected.includes(piece));
    // Pieces are picked from a hand or a row one after another, to be moved together.
    const { kind, endless } = zoneOf(store.module, hit.zone) ?? {};
    const isLine = hit.zone === store.hand?.id || (kind === "row" && !endless);
    const picking = !store.isRuled && isLine && selected.every(({ zone }) => zone === hit.zone);
    if (isDestination(store, hit)) {
      void store.send(placing(store, store.movable, hit));
      store.select([]);
      store.selecting.value = false;
    } else if (hit.adding || hit.by === "key" || store.selecting.value || (picking && hit.piece)) {
      const rest = selected.filter((piece) => !pressed.includes(piece));
      store.select(already ? rest : [...rest, ...pressed]);
    } else if (hit.piece?.locked) {
      store.select([]);
      void this.offerCommands(hit);
    } else store.select(already && selected.length === pressed.length ? [] : pressed);
  };

  readonly onDoubleTap = (hit: Hit) => {
    if (this.store.selecting.value) return this.onTap(hit);
    this.store.select([]);
    const subject = this.subject(hit);
    const usual = actsOn(subject).find((act) => act.usual);
    // Our own flip or turn would go round the commands that a module has for them.
    const isScripted = faceOf(this.store.module, hit.piece?.face)?.behaviours && !usual?.essential;
    if (isScripted) void this.onMenu(hit);
    else usual?.onSelect();
  };

  /** Scenery cannot be selected, so a tap opens whatever commands it has. */
  private async offerCommands(hit: Hit) {
    const subject = this.subject(hit);
    await refreshing(subject);
    if (commandActs(subject).some(({ rare }) => !rare)) await this.onMenu(hit);
  }

  readonly onMenu = async (hit: Hit) => {
    const subject = this.subject(hit);
    const wait = refreshing(subject);
    if (wait) await wait;
    const acts = actsOn(subject);
    if (acts.length) openMenu(this.store, hit.window, titleOf(subject), folded(subject, acts));
  };

  readonly onHover = (hit: Hit | null) => {
    this.hovering = hit;
    this.store.hovered.value = hit?.piece?.id ?? null;
    this.drag.hover(hit);
    // A shortcut must be known before it is pressed, or the browser would act on it too.
    clearTimeout(this.resting);
    if (hit && this.store.module.automated) {
      this.resting = setTimeout(() => refreshing(this.subject(hit)), REST_MS);
    }
  };

  readonly onLasso = (pieces: Piece[]) => {
    this.store.select([...this.store.selected, ...pieces.filter(({ locked }) => !locked)]);
  };

  /** A module's shortcuts come before the table's own keys. Says whether this was one. */
  onShortcut(event: KeyboardEvent): boolean {
    const steers = /^Arrow/.test(event.key) && document.activeElement?.matches(":focus-visible");
    const isBasic = steers || ["Tab", "Escape", "Enter", " "].includes(event.key);
    const isBoards = isBasic && !event.ctrlKey && !event.altKey;
    return !isBoards && runShortcut(this.store, this.keySubject(), event);
  }

  /** A key acts on the piece under the mouse or in focus, or else on the selection. */
  onKey(event: KeyboardEvent) {
    const { store } = this;
    const subject = this.keySubject();
    const key = (event.key === "Backspace" ? "Delete" : event.key).toUpperCase();
    const act = subject && actsOn(subject).find(({ shortcut }) => shortcut?.toUpperCase() === key);
    if (key === "ESCAPE") {
      store.select([]);
      store.selecting.value = false;
    } else if (act) {
      event.preventDefault();
      if (act.danger) askFirst(subject, act);
      else act.onSelect();
    } else if (key === "U") store.thread.value = {};
  }

  private keySubject(): Subject | null {
    const { store, hovering } = this;
    const piece = hovering?.piece && this.nowAt(hovering.piece, hovering.by);
    if (hovering && (piece || store.selected.length === 0)) {
      return this.subject({ ...hovering, piece, zone: piece?.zone ?? hovering.zone });
    }
    return selectionSubject(store, { x: innerWidth / 2, y: innerHeight / 2 });
  }

  /** The table changes under a mouse that rests: after a draw, the next card is meant. */
  private nowAt(was: Piece, by: Hit["by"]): Piece | undefined {
    const { store } = this;
    const focused = (document.activeElement as HTMLElement | null)?.dataset.piece;
    const id = by === "key" ? focused : store.pileOf(was).at(-1)?.id;
    return store.pieces.find(
      (piece) => piece.id === id && (by === "key" || piece.zone === was.zone),
    );
  }

  private pressed({ piece, whole }: Hit): Piece[] {
    return piece ? (whole ? this.store.pileOf(piece) : [piece]) : [];
  }

  private subject(hit: Hit): Subject {
    const { store } = this;
    const chosen = hit.piece && !hit.whole && store.chosenWith(hit.piece);
    return { store, pieces: chosen || this.pressed(hit), spot: hit, at: hit.window };
  }
}

/** A key may be pressed with no thought of what lies under the mouse. */
function askFirst(subject: Subject, { label, onSelect }: MenuEntry) {
  const { store } = subject;
  const title = texts().sure({ action: label, what: titleOf(subject) });
  store.open(() => (
    <Confirm title={title} action={label} onConfirm={onSelect} onClose={store.close} />
  ));
}

export function selectionSubject(store: TableStore, at: Subject["at"]): Subject | null {
  const pieces = store.selected;
  const top = pieces.at(-1);
  return top ? { store, pieces, at, spot: { zone: top.zone, x: top.x ?? 0, y: top.y ?? 0 } } : null;
}

export function titleOf({ store, pieces: [piece, ...rest], spot }: Subject): string {
  const zone = zoneOf(store.module, spot.zone) ?? { id: spot.zone };
  if (rest.length) return texts().pieces({ count: rest.length + 1 });
  // The back of a deck's top card stands for the deck.
  if (piece && (piece.face || !isHeap(zone))) return pieceName(store.module, piece);
  return zoneName(zone, store.session.nameOf);
}
