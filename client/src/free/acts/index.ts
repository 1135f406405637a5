import { zoneOf } from "../../board";
import { commandActs, isAwaited } from "../automation/commands";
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
  const commands = commandActs(subject);
  const common = fitting(groups.flatMap((group) => group(subject)));
  // Beside a module's commands, ours would be a trap: they set off nothing.
  const isScripted = commands.some(({ rare }) => !rare) || isAwaited(subject);
  const ours = common.map((act) => (isScripted && !act.essential ? { ...act, rare: true } : act));
  const acts = [...commands, ...ours];
  // A module's own entry replaces ours of the same name.
  const isFirst = ({ label }: Act, index: number) =>
    index < commands.length || acts.findIndex((other) => other.label === label) === index;
  return acts.filter(isFirst);
}
