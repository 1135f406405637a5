const WIDEST_MARGIN = 0.2;

/** A chance, rounded to what its margin supports, or nothing if it would tell too little. */
export function shownChance({ chance, margin = 0 }: { chance?: number; margin?: number }) {
  if (chance === undefined || margin > WIDEST_MARGIN) return undefined;
  const parts = margin <= 0.02 ? 100 : margin <= 0.07 ? 20 : 10;
  const isCertain = margin === 0 && (chance < 0.001 || chance > 0.999);
  // Rounding must not make a doubtful result look certain.
  const least = isCertain ? 0 : 1;
  const count = Math.min(Math.max(Math.round(chance * parts), least), parts - least);
  return { value: count / parts, isRough: parts < 100 };
}
