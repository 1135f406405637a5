/** The server's types, under the client's names. `make protocol` generates those named here. */

import type * as api from "./generated";

// A module. Fields at their default are left out.
export type ModuleSummary = api.ModuleSummary;
export type Module = Omit<api.ModuleDetail, "ledger_forms"> & { ledger_forms: EntryForm[] };
export type Text = ModuleSummary["title"];
export type Level = ModuleSummary["levels"][number];
export type Box = api.Box;
export type Picture = api.Picture;
export type MenuItem = api.MenuItem;
export type Face = api.Face;
export type Grid = api.Grid;
export type Page = api.Document;
export type Block = api.Block;
export type Span = api.Span;
export type Slot = api.Slot;
export type Zone = api.Zone;
export type Option = api.Option;
export type Preset = api.Preset;
export type EntryField = api.Field;
export type EntryForm = Required<api.Form>;

// What a seat sees of a match.
export interface Message extends api.Message {
  /** Added by the client: who sat in a chair when this happened, if it is somebody else's now. */
  formerName?(seat: number): string | undefined;
}
export type PublicProperties = api.PublicProperties;
export type Piece = api.PieceView;
export type Choice = api.Choice;
/** `game` is the rules' own view, and null at the free level. */
export type View<Game = unknown> = Omit<api.View, "game"> & { game: Game | null };
export type TurnState = api.TurnStateView;
export type Track = api.TrackView;
export type Stage = api.Stage;
export type Dealing = api.Dealing;
export type Sheet = api.Sheet;
export type Scoring = api.Scoring;
export type Menu = api.Menu;
export type MenuCommand = api.MenuCommand;
export type SheetProperty = api.SheetProperty;
export type Consultation = api.Consultation;
/** Sets the value at a path or, with no value, removes it. */
export type Edit = NonNullable<Frame["patch"]>[number];
export type Frame = Omit<api.FrameView, "events"> & { events?: Message[] };
export type Update = api.Update;
export type SharedUpdate = api.SharedUpdate;
export type LogEntry = api.LogEntry;
/** The name that the log keeps for a chair. An AI without a name has null. */
export type Signature = LogEntry["names"][number];

// What it can send.
export type Action = api.Action;
export type Correction = NonNullable<api.Edit["actions"]>[number];
export type MatchCommand = api.MatchCommand;
export type Command = api.Command;
export type Live = api.Live;
export type TableSettings = Omit<api.Configure, "type" | keyof DoorSettings>;
export type DoorSettings = Pick<api.Configure, "closed" | "readmit" | "dismiss">;
export type Failure = api.Failure;

// The room of people around it.
export type Room = api.RoomView;
export type Seat = api.SeatView;
export type SeatRequest = api.Request;
export type Proposal = api.Proposal;
export type Presence = api.Presence;

// The lobby.
export type NewTable = api.NewTable;
export type Created = api.Created;
export type Admitted = api.Admitted;
export type Summary = api.Summary;
export type LinkedKey = api.LinkedKey;
export type ServerInfo = api.ServerInfo;

// The AI's opinion of a decision, and of a whole game.
export type Advice = api.Advice;
export type Hint = api.Hint;
export type Mistake = api.Mistake;
export type Account = api.Account;
export type Review = api.Review;

// A table in the editor.
export type Design = api.Design;
export type DesignZone = api.DesignZone;
export type DesignButton = api.DesignButton;
export type PlainStep = api.PlainStep;
export type Comparison = api.Comparison;
export type Stock = NonNullable<DesignZone["contents"]>[number];
export type KeptDesign = api.KeptDesign;
export type Preview = Omit<api.Preview, "module"> & { module: Module };
export type Trait = api.Trait;
