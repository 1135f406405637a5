import { zoneOf } from "../../board";
import { type Act, fitting, type Subject } from "./act";
import { addingActs, measuringActs, pointingActs } from "./onCloth";
import { keepingActs, lookingActs, ownActs, turningActs, valueActs } from "./onPieces";
import { pileActs, zoneActs } from "./onPiles";
import { bringingActs, passingActs, stepActs } from "./passing";

export { folded, openMenu, type Subject } from "./act";

const ON_PIECES = [
  ...[bringingActs, stepActs, ownActs, valueActs, pileActs, turningActs, passingActs],
  ...[zoneActs, lookingActs, pointingActs, measuringActs, keepingActs],
];
const ON_CLOTH = [bringingActs, pileActs, zoneActs, pointingActs, measuringActs, addingActs];
/** The pieces of an endless row are samples, to be taken and not changed. */
const ON_SAMPLES = [passingActs, lookingActs];

/** Returns what fits the subject, the likeliest first. */
export function actsOn(subject: Subject): Act[] {
  const { store, pieces, spot } = subject;
  const zone = zoneOf(store.module, spot.zone);
  const onPieces = zone?.endless && zone.kind === "row" ? ON_SAMPLES : ON_PIECES;
  const groups = store.mayHandle(spot.zone)
    ? pieces.length
      ? onPieces
      : ON_CLOTH
    : [bringingActs, lookingActs, measuringActs];
  const acts = fitting(groups.flatMap((group) => group(subject)));
  // A module's own entry replaces ours of the same name.
  return acts.filter((act, index) => acts.findIndex(({ label }) => label === act.label) === index);
}
