/** Things to do, described once for the menu, the bar of buttons, the keys and the double tap. */

import { texts } from "texts:free";
import type { Spot } from "../../board";
import type { Piece } from "../../protocol";
import { Menu, type MenuEntry } from "../../ui/Menu";
import type { TableStore } from "../store";

export interface Act extends MenuEntry {
  /** It is seldom wanted, and waits behind "More". */
  rare?: boolean;
  /** A double tap does the first act that has this. */
  usual?: boolean;
  /** It takes a step that the rules offer. */
  legal?: boolean;
  /** It stays in sight beside a module's own commands. */
  essential?: boolean;
}

/** An act that does not fit can be written `condition && {…}`. */
export type Acts = (Act | false | null | undefined)[];

/** What the acts are about. */
export interface Subject {
  store: TableStore;
  /** None if the cloth was pressed. */
  pieces: Piece[];
  spot: Spot;
  /** The point of the window at which menus open. */
  at: { x: number; y: number };
}

export const fitting = (acts: Acts): Act[] => acts.filter((act) => !!act);

export function openMenu(store: TableStore, at: Subject["at"], label: string, entries: Acts) {
  store.open(() => (
    <Menu
      key={label}
      label={label}
      titled={!!store.module.automated}
      entries={entries}
      at={at}
      onClose={store.close}
    />
  ));
}

/** An entry that leads to a menu of its own. It is left out if that would be empty. */
export function submenu(
  { store, at }: Pick<Subject, "store" | "at">,
  act: Omit<Act, "onSelect">,
  entries: Acts,
) {
  const onSelect = () => openMenu(store, at, act.label, entries);
  return fitting(entries).length > 0 && { ...act, label: `${act.label}…`, onSelect };
}

const SHORT_MENU = 8;

/** Keeps a menu short enough for a phone. */
export function folded(subject: Subject, acts: Act[]): Acts {
  if (acts.length <= SHORT_MENU) return acts;
  const more = { label: texts().more, icon: "more", divided: true } as const;
  const rare = acts.filter((act) => act.rare);
  return [...acts.filter((act) => !act.rare), submenu(subject, more, rare)];
}
