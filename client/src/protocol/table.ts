/** A table: a match, and the room of people around it. */

import type { Frame, MatchCommand, MatchView, Message } from "./match";
import type { Level } from "./module";

export interface Seat {
  kind: "human" | "ai" | "open";
  /** Empty until the person picks one. */
  name: string;
  /** The level of the AI that owns the chair, or to which it is lent. */
  ai: string | null;
  /** The server rolls for this seat, always or until its next decision. */
  autoroll: "off" | "once" | "on";
  /** The chair is open but has been played, so the host decides who takes it. */
  played: boolean;
  /** The host sits here. */
  host: boolean;
}

/** The name that the log keeps for a chair. An AI without a name has null. */
export type Signature = string | null;

/** A spectator's wish for a played chair. Their token begins with `spectator`. */
export interface SeatRequest {
  spectator: string;
  seat: number;
  name: string;
}

/** Something that needs the consent of the other people at the table. */
export interface Proposal {
  id: number;
  seat: number | null;
  command: MatchCommand;
  awaiting: number[];
}

export interface Room {
  module: string;
  options: Record<string, unknown>;
  chance: "server" | "manual";
  ledger: boolean;
  status: "waiting" | "playing" | "paused" | "over";
  /** Play among AI alone has reached its limit of steps, and `resume` continues it. */
  idle: boolean;
  /** The rules failed when the server last acted by itself. */
  failed: boolean;
  seats: Seat[];
  /** The short code, which only the host and the seats get. */
  code: string | null;
  public: boolean;
  password: boolean;
  muted: boolean;
  hints: boolean;
  turn_seconds: number | null;
  /** When time runs out, in seconds since 1970 by the server's clock. */
  deadline: { seat: number; at: number; seconds: number; reason: "turn" | "rules" } | null;
  proposal: Proposal | null;
  /** The seat to which the host role was handed on. */
  host_seat: number | null;
  /** The room is `idle` because time has run out on all its people. */
  deserted: boolean;
  closed: boolean;
  /** Somebody has been removed, and is kept out. */
  barred: boolean;
  requests: SeatRequest[];
  predecessor: string | null;
  /** The table at which the same people go on, with the same tokens. */
  successor: string | null;
  /** The rules keep secrets, so a copy of the running game has no history. */
  secrets: boolean;
}

/** `GET /api/tables/ID`. Until the game starts, the match is empty. */
export interface View<Game = unknown> extends MatchView<Game> {
  id: string;
  seq: number;
  you: number | null;
  host: boolean;
  room: Room;
  /** The server's clock, in seconds since 1970. */
  now: number;
}

/** One stored change. Chat and news of the room arrive as events, in frames of their own. */
export interface Update {
  seq: number;
  frames: Frame[];
  room?: Room;
  /** The id of the command that caused it, for its sender only. */
  command?: string;
  /** Who sat in each chair then. The server sends it only with an update from the past. */
  names?: Signature[];
}

/** An entry of `GET /api/tables/ID/log`. */
export interface LogEntry {
  seq: number;
  at: number;
  events: Message[];
  names: Signature[];
}

export interface Presence {
  seats: number[];
  spectators: number;
}

/** Never stored. Coordinates are those of the map `zone`. The server adds `seat`. */
export type Live =
  | { type: "pointer" | "point"; zone: string; x: number; y: number }
  | { type: "drag"; pieces: string[]; zone: string; x: number; y: number }
  | { type: "release" };

export interface TableSettings {
  public?: boolean;
  password?: string | null;
  muted?: boolean;
  hints?: boolean;
  turn_seconds?: number | null;
}

export interface DoorSettings {
  closed?: boolean;
  readmit?: boolean;
  dismiss?: boolean;
}

export type RoomCommand =
  | { type: "autoroll"; mode: Seat["autoroll"] }
  | { type: "rename"; name: string; seat?: number }
  | { type: "chat"; text: string }
  | { type: "lend"; ai: string | null }
  | { type: "vote"; proposal: number; agree: boolean }
  | { type: "resign" | "delegate" | "pause" | "resume" }
  | { type: "start"; ai?: string }
  | { type: "seat"; seat: number; to: string }
  | { type: "host"; seat: number }
  | ({ type: "settings" } & TableSettings & DoorSettings);

export type Command = MatchCommand | RoomCommand;

export interface Failure {
  code: string;
  message: string;
  reason?: Message;
  retry_after?: number;
}

/** `POST /api/tables`. A seat is `human`, `open` or `ai:LEVEL`. */
export interface NewTable extends TableSettings {
  module: string;
  seats: string[];
  level?: Level;
  options?: Record<string, unknown>;
  chance?: Room["chance"];
  ledger?: boolean;
  arrangement?: string | null;
  names?: string[];
  autoroll?: boolean;
}

export interface Created {
  id: string;
  url: string;
  code: string;
  host_token: string;
  seats: { token: string | null }[];
}

/** `POST /api/tables/ID/join` and `POST /api/tables/ID/token`. */
export interface Admitted {
  token: string;
  seat: number | null;
}

/** A table in a list, or on an invitation. */
export interface Summary
  extends Pick<Room, "module" | "chance" | "ledger" | "status" | "seats" | "password" | "closed"> {
  id: string;
  level: Level;
  waiting: number[];
  winners: number[];
  seq: number;
  updated: number;
  /** The seats of the tokens that were sent. */
  yours: number[];
  host: boolean;
}

/** `GET /api/server`. */
export interface ServerInfo {
  version: string;
  now: number;
  /** Only this machine can connect. */
  loopback: boolean;
  /** The address on the local network, if the server listens there. */
  lan: string | null;
  /** The public address, if the operator gave one. */
  url: string | null;
  uploads: boolean;
}
