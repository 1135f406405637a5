import { preference } from "../browser/storage";
import type { View } from "../protocol";

/** Beside a physical game, this device shows the drawn table in place of the companion. */
export const drawn = preference("drawn", false);

export const hasCompanion = ({ room, level }: View) =>
  room.chance === "manual" && level === "enforce";

/** A ledger has no pieces to draw. */
export const showsCompanion = (view: View) =>
  hasCompanion(view) && (view.room.ledger || !drawn.value);
