/** What taps, menus and keys on the board mean at a free table. */

import { texts } from "texts:free";
import { type Hit, pieceName, zoneName, zoneOf } from "../board";
import type { Piece } from "../protocol";
import { Confirm } from "../ui/Dialog";
import type { MenuEntry } from "../ui/Menu";
import { actsOn, folded, openMenu, type Subject } from "./acts";
import { Carrier } from "./carrier";
import type { Desk } from "./desk";
import { placing } from "./placing";
import { targetsOf } from "./steps";

export class Handling {
  readonly drag: Carrier;
  private hovering: Hit | null = null;

  constructor(private readonly desk: Desk) {
    this.drag = new Carrier(desk);
  }

  readonly onTap = (hit: Hit) => {
    const { desk } = this;
    const { selected } = desk;
    const pressed = this.pressed(hit);
    const already = pressed.length > 0 && pressed.every((piece) => selected.includes(piece));
    if (!already && targetsOf(desk.view, selected).includes(hit.zone)) {
      void desk.send(placing(desk, selected, hit));
      desk.select([]);
    } else if (hit.adding || hit.by === "key" || desk.selecting.value) {
      const rest = selected.filter((piece) => !pressed.includes(piece));
      desk.select(already ? rest : [...rest, ...pressed]);
    } else if (hit.piece?.locked) desk.select([]);
    else desk.select(already && selected.length === pressed.length ? [] : pressed);
  };

  readonly onDoubleTap = (hit: Hit) => {
    if (this.desk.selecting.value) return this.onTap(hit);
    this.desk.select([]);
    actsOn(this.subject(hit))
      .find(({ usual }) => usual)
      ?.onSelect();
  };

  readonly onMenu = (hit: Hit) => {
    const subject = this.subject(hit);
    const acts = actsOn(subject);
    if (acts.length) openMenu(this.desk, hit.window, titleOf(subject), folded(subject, acts));
  };

  readonly onHover = (hit: Hit | null) => {
    this.hovering = hit;
    this.desk.hovered.value = hit?.piece?.id ?? null;
    this.drag.hover(hit);
  };

  readonly onLasso = (pieces: Piece[]) => {
    this.desk.select([...this.desk.selected, ...pieces.filter(({ locked }) => !locked)]);
  };

  /** A key acts on the piece under the mouse or in focus, or else on the selection. */
  onKey(event: KeyboardEvent) {
    const { desk } = this;
    const subject = this.keySubject();
    const key = (event.key === "Backspace" ? "Delete" : event.key).toUpperCase();
    const act = subject && actsOn(subject).find(({ shortcut }) => shortcut?.toUpperCase() === key);
    if (key === "ESCAPE") {
      desk.select([]);
      desk.selecting.value = false;
    } else if (act) {
      event.preventDefault();
      if (act.danger) askFirst(subject, act);
      else act.onSelect();
    }
  }

  private keySubject(): Subject | null {
    const { desk, hovering } = this;
    const piece = hovering?.piece && this.nowAt(hovering.piece, hovering.by);
    if (hovering && (piece || desk.selected.length === 0)) {
      return this.subject({ ...hovering, piece, zone: piece?.zone ?? hovering.zone });
    }
    return selectionSubject(desk, { x: innerWidth / 2, y: innerHeight / 2 });
  }

  /** The table changes under a mouse that rests: after a draw, the next card is meant. */
  private nowAt(was: Piece, by: Hit["by"]): Piece | undefined {
    const { desk } = this;
    const focused = (document.activeElement as HTMLElement | null)?.dataset.piece;
    const id = by === "key" ? focused : desk.pileOf(was).at(-1)?.id;
    return desk.pieces.find(
      (piece) => piece.id === id && (by === "key" || piece.zone === was.zone),
    );
  }

  private pressed({ piece, whole }: Hit): Piece[] {
    return piece ? (whole ? this.desk.pileOf(piece) : [piece]) : [];
  }

  private subject(hit: Hit): Subject {
    const { desk } = this;
    const chosen = hit.piece && !hit.whole && desk.chosenWith(hit.piece);
    return { desk, pieces: chosen || this.pressed(hit), spot: hit, at: hit.window };
  }
}

/** A key may be pressed with no thought of what lies under the mouse. */
function askFirst(subject: Subject, { label, onSelect }: MenuEntry) {
  const { desk } = subject;
  const title = texts().sure({ action: label, what: titleOf(subject) });
  desk.open(() => (
    <Confirm title={title} action={label} onConfirm={onSelect} onClose={desk.close} />
  ));
}

export function selectionSubject(desk: Desk, at: Subject["at"]): Subject | null {
  const pieces = desk.selected;
  const top = pieces.at(-1);
  return top ? { desk, pieces, at, spot: { zone: top.zone, x: top.x ?? 0, y: top.y ?? 0 } } : null;
}

export function titleOf({ desk, pieces: [piece, ...rest], spot }: Subject): string {
  if (piece)
    return rest.length ? texts().pieces({ count: rest.length + 1 }) : pieceName(desk.module, piece);
  return zoneName(zoneOf(desk.module, spot.zone) ?? { id: spot.zone }, desk.session.nameOf);
}
