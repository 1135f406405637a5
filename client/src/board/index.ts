/** Draws pieces in zones. It knows no rules and no session. */

export { byZone, isLoose } from "./arrange";
export { Board } from "./Board";
export { useScene } from "./controller";
export { FaceImage, imageUrl, inkOn, PieceFace } from "./Face";
export { pixels } from "./Ground";
export { MapView } from "./MapView";
export { isSpread, meldLines } from "./melds";
export { faceName, pieceName, zoneName } from "./names";
export {
  bodyOf,
  CARD,
  centreOf,
  contains,
  faceOf,
  fromFarSide,
  isArea,
  isHeap,
  isPlayingCard,
  mapsOf,
  middleOfZone,
  type Placed,
  type Plot,
  type Point,
  plan,
  type Size,
  sizeOf,
  traysOf,
  union,
  withinZone,
  zoneOf,
} from "./plan";
export type { Dragging, Hit } from "./props";
export { At, Sketch, Stage, useToWorld } from "./Stage";
export type { Spot } from "./surface";
export { Strip, ZoneView } from "./ZoneView";
