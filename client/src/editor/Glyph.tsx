import type { Addition } from "./additions";

const card = (x: number, y: number, width = 9, height = 13) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a grid of 24 by 24, as an icon's are. */
const PATHS: Record<Addition, string> = {
  deck: `${card(4, 2, 12, 16)}M19 5v16H7M10 7l2 3-2 3-2-3z`,
  cards: `${card(5, 2, 14, 20)}M5 18l5-6 4 5 2-2 3 3${ring(14, 7, 1.2)}`,
  discard: `${card(6, 9, 12, 13)}M12 1v14M9 12l3 3 3-3`,
  hand: `${card(7.5, 4)}M7 6L1 8l4 12 5-2M17 6l6 2-4 12-5-2`,
  melds: `${card(12, 5, 10, 14)}M12 5H7v14h5M7 5H2v14h5`,
  won: `${card(7, 3, 10, 18)}M7 7H2v10h5M17 7h5v10h-5`,
  deal: `${card(2, 5, 9, 14)}M14 12h8M19 9l3 3-3 3M14 7l4-3M14 17l4 3`,
  pad: `${card(4, 3, 16, 18)}M4 8h16M12 3v18M7 12h2M15 12h2M7 16h2`,
  turns: "M19 4v5h-5M19 9a7.5 7.5 0 1 0 .5 5",
  button: `${card(2, 6, 20, 12)}M10 9l5 3-5 3z`,
  board: `${card(3, 3, 18, 18)}M3 9h18M3 15h18M9 3v18M15 3v18`,
  tokens: ring(7.5, 15.5, 5) + ring(16.5, 8, 5),
  chips: `${ring(12, 12, 9)}${ring(12, 12, 4.5)}M12 3v4M12 17v4M3 12h4M17 12h4`,
  dice: card(4, 4, 16, 16) + ring(8.5, 8.5, 0.6) + ring(12, 12, 0.6) + ring(15.5, 15.5, 0.6),
  counter: `${card(2, 6, 20, 12)}M5.5 12h4M14 12h5M16.5 9.5v5`,
  row: card(2, 7, 5, 10) + card(9.5, 7, 5, 10) + card(17, 7, 5, 10),
  area: `M3 8V4h4M17 4h4v4M21 16v4h-4M7 20H3v-4${ring(9, 13, 2)}${ring(15, 10, 2)}`,
  bag: "M9 8L7 3h10l-2 5zM9 8C1 16 4 21 12 21s11-5 3-13",
};

/** A small picture of something that can be added. */
export function Glyph({ of }: { of: Addition }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[of]} />
    </svg>
  );
}
