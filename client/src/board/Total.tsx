import { texts } from "texts:board";
import { language } from "../i18n/language";
import type { Module, Piece } from "../protocol";
import { faceOf, type Plot } from "./plan";

interface Props {
  module: Module;
  plot: Plot;
  name: string;
  pieces: readonly Piece[];
}

/** What the pieces in a zone add up to, such as the chips in a pot. Hidden faces do not count. */
export function Total({ module, plot, name, pieces }: Props) {
  const { zone, x, y, width, height } = plot;
  const values = pieces
    .map(({ face }) => Number(faceOf(module, face)?.markers?.[zone.total ?? ""]?.replace(",", ".")))
    .filter(Number.isFinite);
  if (values.length === 0) return null;
  const total = values.reduce((sum, value) => sum + value).toLocaleString(language.value);
  return (
    <span
      class="zone-total"
      role="img"
      aria-label={texts().total({ zone: name, total })}
      style={{ left: `${x + width / 2}px`, top: `${y + height}px` }}
    >
      {total}
    </span>
  );
}
