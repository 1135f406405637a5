/** A module's commands as things to do. The server runs them. */

import { texts } from "texts:free";
import { bodyOf, faceOf, imageUrl, isHeap, zoneOf } from "../../board";
import { localise } from "../../i18n/language";
import type { MenuCommand, Piece } from "../../protocol";
import { lazy } from "../../ui/lazy";
import { type Act, fitting, type Subject, submenu } from "../acts/act";
import { naming, type TableStore } from "../store";
import type { Holder } from "./menus";
import { spellings, typable } from "./shortcuts";

const Sheet = lazy(async () => (await import("./Sheet")).Sheet, { quiet: true });

type Opener = Pick<Subject, "store" | "at">;

export function zoneHolders({ module }: TableStore, zone: string | null): Holder[] {
  return zone && module.menus?.includes(zone) ? [{ zone }] : [];
}

/** Returns what may have commands for a subject: its top piece, and its pile or the bare zone. */
export function holdersOf({ store, pieces, spot }: Subject): Holder[] {
  const [top, zone] = [pieces.at(-1), zoneOf(store.module, spot.zone)];
  if (!store.module.automated || !zone || !store.mayHandle(zone.id)) return [];
  const isSample = zone.endless && zone.kind === "row";
  const behaves = top && !isSample && (!top.face || bodyOf(store.module, top)?.behaviours);
  const ofZone = !top || isHeap(zone) ? zoneHolders(store, zone.id) : [];
  return [...ofZone, ...(behaves ? [{ piece: top.id }] : [])];
}

/** Resolves when the menus of a subject are up to date. It is undefined if they already are. */
export function refreshing(subject: Subject): Promise<unknown> | undefined {
  const waits = holdersOf(subject).flatMap((holder) => subject.store.menus.refresh(holder) ?? []);
  return waits.length > 0 ? Promise.all(waits) : undefined;
}

/** Whether it is not yet known if the subject has commands. */
export function isAwaited(subject: Subject): boolean {
  const { menus, session } = subject.store;
  return session.online.value && holdersOf(subject).some((holder) => !menus.of(holder));
}

export function commandActs(subject: Subject): Act[] {
  const acts = holdersOf(subject).flatMap((holder) => actsOf(subject, holder, subject.pieces));
  return [...acts, ...hotspotActs(subject)];
}

/** The entries of one holder's menu, with its sub-menus and its sheet. */
export function actsOf(opener: Opener, holder: Holder, pieces: Piece[] = []): Act[] {
  const { store } = opener;
  const { commands = [], properties = [] } = store.menus.of(holder) ?? {};
  const named = commands.filter(({ name, hint }) => localise(name) || localise(hint));
  // The table's own properties are always in sight.
  const hasSheet = properties.some(({ input }) => input || holder.piece || holder.zone);
  const sheet = () => <Sheet store={store} holder={holder} onClose={store.close} />;
  return fitting([
    ...level(opener, named, 0, (command) => invoke(store, command.id, holder, pieces)),
    hasSheet && { label: `${texts().sheet}…`, icon: "list", onSelect: () => store.open(sheet) },
  ]);
}

/** A sub-menu stands where its first command would. One with a single entry saves its tap. */
function level(
  opener: Opener,
  commands: MenuCommand[],
  depth: number,
  run: (command: MenuCommand) => void,
): Act[] {
  const folderOf = ({ menu }: MenuCommand) => (depth < menu.length ? localise(menu[depth]) : null);
  const acts = commands.map((command, index) => {
    const { name, hint, image, shortcut, enabled, divided } = command;
    const folder = folderOf(command);
    if (folder === null) {
      return {
        label: localise(name) || localise(hint),
        hint: localise(hint),
        image: image ? imageUrl(opener.store.module, image) : undefined,
        keys: shortcut ? typable(shortcut) : undefined,
        disabled: !enabled,
        divided,
        onSelect: () => run(command),
      };
    }
    if (commands.findIndex((each) => folderOf(each) === folder) < index) return null;
    const inside = commands.filter((each) => folderOf(each) === folder);
    const [first, ...rest] = level(opener, inside, depth + 1, run);
    if (first && rest.length === 0)
      return { ...first, label: `${folder}: ${first.label}`, divided };
    return submenu(opener, { label: folder, divided }, [first, ...rest]);
  });
  return fitting(acts);
}

/** The buttons that are drawn on a piece, for those who cannot point at them. */
function hotspotActs({ store, pieces: [piece, ...others], spot }: Subject): Act[] {
  const hotspots = faceOf(store.module, piece?.face)?.hotspots ?? [];
  if (!piece || others.length > 0 || !store.mayHandle(spot.zone)) return [];
  return hotspots.map(({ signal, name }, index) => ({
    label: [texts().press({ count: hotspots.length, number: index + 1 }), localise(name)]
      .filter(Boolean)
      .join(": "),
    rare: true,
    onSelect: () => invoke(store, signal, { piece: piece.id }),
  }));
}

export async function pressButtons({ session }: TableStore, { id }: Piece, signals: string[]) {
  for (const command of signals) {
    const answer = await session.send({ type: "invoke", command, piece: id });
    if (!("seq" in answer && session.view.peek().pieces.some((piece) => piece.id === id))) return;
  }
}

async function invoke(store: TableStore, command: string, holder: Holder, pieces: Piece[] = []) {
  const { session } = store;
  const target = holder.piece && pieces.length > 1 ? naming(pieces) : holder;
  // A button may act on whatever is picked out.
  const selected = holder.piece ? [] : store.selected.map(({ id }) => id);
  await session.send({ type: "invoke", command, ...target, ...(selected[0] && { selected }) });
  // A piece that was sent away is let go, or the next tap on the table would move it again.
  const was = pieces.at(-1);
  const now = session.view.peek().pieces.find(({ id }) => id === was?.id);
  const left = was && (was.zone !== now?.zone || was.x !== now.x || was.y !== now.y);
  if (left && store.selection.peek().includes(was.id)) store.select([]);
}

/** Runs the command, of the subject or else of the table, that has this key. Says if one had. */
export function runShortcut(store: TableStore, subject: Subject | null, event: KeyboardEvent) {
  if (!store.module.automated || !store.mayAct) return false;
  const ways = spellings(event);
  const ofTable = [...zoneHolders(store, store.map.value), {}];
  for (const holder of [...(subject ? holdersOf(subject).reverse() : []), ...ofTable]) {
    const command = store.menus
      .of(holder)
      ?.commands?.find(({ shortcut }) => shortcut && ways.includes(typable(shortcut)));
    if (!command) continue;
    if (command.enabled && !event.repeat) invoke(store, command.id, holder, subject?.pieces);
    return true;
  }
  return false;
}
