import type { Design, Trait } from "../protocol";
import type { Addition } from "./additions";
import type { Part } from "./design";
import type { Draft } from "./drafts";

/** What the canvas and every panel get. */
export interface Editing {
  draft: Draft;
  design: Design;
  /** The properties that the design's pieces have. */
  traits: Trait[];
  change(design: Design): void;
  select(part: Part | undefined): void;
  add(addition: Addition): void;
  /** Opens the list of cards at this place in a zone's contents, or starts one there. */
  editCards(place: { zone: string; at: number }): void;
}
