/** A module as the server sends it. Fields at their default are left out. */

export type Text = string | Partial<Record<string, string>>;
export type Level = "free" | "assist" | "enforce";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Picture {
  box: Box;
  image?: string;
  text?: Text;
  colour?: string;
  background?: string;
  rotation?: number;
  size?: number;
  label?: boolean;
}

export interface MenuItem {
  name: Text;
  action: "flip" | "rotate" | "layer" | "label" | "clone" | "delete" | "send";
  by?: number;
  to?: number;
  layer?: number;
  zone?: string;
  x?: number;
  y?: number;
}

export interface Face {
  id: string;
  kind?: "card" | "token" | "die" | "counter" | "board" | "note";
  name?: Text;
  text?: Text;
  image?: string;
  colour?: string;
  width?: number;
  height?: number;
  back?: string;
  sides?: string[];
  layers?: { levels: (Picture | null)[]; name?: Text; loops?: boolean; upright?: boolean }[];
  menu?: MenuItem[];
  markers?: Record<string, string>;
  stacks?: boolean;
  captured_to?: string;
  ends?: [string, string];
}

export interface Grid {
  kind: "square" | "hex-columns" | "hex-rows";
  dx: number;
  dy: number;
  x?: number;
  y?: number;
  box?: Box;
  drawn?: boolean;
  outline?: [number, number][];
}

export interface Zone {
  id: string;
  kind?: "area" | "pile" | "row" | "hand" | "bag";
  name?: Text;
  parent?: string;
  box?: Box;
  portrait?: Box;
  visible?: "all" | "owner" | "nobody";
  owner?: number;
  shared_with?: number[];
  endless?: boolean;
  facing?: "up" | "down";
  draw_up?: boolean;
  refills?: string;
  turned_for?: number[];
  colour?: string;
  pictures?: Picture[];
  grids?: Grid[];
  slots?: { x: number; y: number; reach?: number; name?: Text }[];
  place?: "middle" | "trick" | "seat" | "corner" | "score" | "away";
  spread?: "up" | "down" | "left" | "right" | "chain";
  under?: string;
}

export interface Option {
  name: string;
  kind: "choice" | "integer" | "flag" | "deck";
  default?: unknown;
  choices?: string[];
  minimum?: number;
  maximum?: number;
  amendable?: boolean;
}

export interface Preset {
  id: string;
  name: Text;
  options?: Record<string, unknown>;
  rounds?: number;
  minutes?: number;
}

/** A question on a ledger's form. */
export interface EntryField {
  name: string;
  kind: "number" | "seat-numbers" | "team-numbers" | "seat" | "team" | "choice" | "flag";
  default?: unknown;
  choices?: string[];
  minimum?: number;
  maximum?: number;
  total?: number;
  optional?: boolean;
  when?: Record<string, unknown[]>;
}

export interface EntryForm {
  name: string;
  fields: EntryField[];
}

/** An entry of `GET /api/modules`. */
export interface ModuleSummary {
  id: string;
  name: string;
  title: Text;
  description: Text;
  levels: Level[];
  ai: string[];
  ledger: boolean;
  seats: {
    minimum: number;
    maximum: number;
    usual: number;
    names: Text[];
    counts: number[];
    suits: number[];
  };
  presets: Preset[];
  cover: string | null;
  /** It has cards, so `POST /api/modules/ID/print` makes a PDF of it. */
  printable: boolean;
  /** It was uploaded or imported, not built in. */
  installed: boolean;
  /** The address, relative to the page's base, to which an image's name is appended. */
  files: string;
}

/** `GET /api/modules/ID`, and `GET /api/tables/ID/module` with that table's zones. */
export interface Module extends ModuleSummary {
  credit: Text;
  faces: Face[];
  zones: Zone[];
  options: Option[];
  ledger_options: Option[];
  ledger_forms: EntryForm[];
  arrangements: { id: string; name: Text }[];
  documents: { name: Text; text?: Text; image?: string; faces?: string[] }[];
  texts: Partial<Record<string, Record<string, string>>>;
}
