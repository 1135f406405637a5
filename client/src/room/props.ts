import type { TableSession } from "../session/table";

export interface AtTable {
  session: TableSession;
}

export interface PanelProps extends AtTable {
  onClose(): void;
}

/** What the room can lay over the table. */
export type PanelName =
  | "players"
  | "invite"
  | "chat"
  | "settings"
  | "rules"
  | "handOver"
  | "amend"
  | "resign"
  | "export"
  | "remove"
  | "replay";

export interface Opener extends AtTable {
  open(panel: PanelName): void;
}
