/** What one device is for at the table. */

import { useState } from "preact/hooks";
import { read, write } from "../browser/storage";
import type { Module } from "../protocol";
import type { TableSession } from "../session/table";

/** The phone that everybody taps, the screen that everybody reads, or one seat's sheet. */
export type Role = "table" | "scoreboard" | number;

export const hasHands = ({ zones }: Module) =>
  zones.some(({ kind, visible }) => (visible ? visible === "owner" : kind === "hand"));

/** A ledger knows nothing of anybody's cards. */
export const tracksHands = ({ module, view }: TableSession) =>
  !view.value.room.ledger && hasHands(module);

export const mayEnter = ({ view }: TableSession) => view.value.you !== null || view.value.host;

/** A device that is told secrets stays with its holder. */
export const isPrivate = (session: TableSession) => mayEnter(session) && tracksHands(session);

/** Null until somebody who has only come to look says what at. */
export function useRole(session: TableSession): [Role | null, (role: Role) => void] {
  const key = `role.${session.id}`;
  const [picked, pick] = useState(() => read<Role | null>(key, null));
  const choose = (role: Role) => {
    write(key, role);
    pick(role);
  };
  if (isPrivate(session)) return ["table", choose];
  return [mayEnter(session) ? (picked ?? "table") : picked, choose];
}

/** The seat that this device calls "you". A phone that serves the whole table uses names. */
export function readerOf(session: TableSession, role: Role | null): number | null {
  if (role !== "table") return typeof role === "number" ? role : null;
  const { you, host } = session.view.value;
  return isPrivate(session) || (session.seats.value.length === 1 && !host) ? you : null;
}
