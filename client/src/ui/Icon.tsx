const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const dot = (x: number, y: number) => circle(x, y, 0.6);
const RING = circle(12, 12, 9);
const SQUARE = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";
const LENS = `${circle(10.5, 10.5, 6.5)}M15.5 15.5l5 5`;
const TRAY = "M4 16v4h16v-4";

/** Strokes on a grid of 24 by 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: circle(5, 12, 1) + circle(12, 12, 1) + circle(19, 12, 1),
  home: "M3 12l9-8 9 8M6 10v10h4v-5h4v5h4V10",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  fast: "M4 6l8 6-8 6zM13 6l8 6-8 6z",
  skip: "M6 6l9 6-9 6zM18 5v14",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h5",
  rotate: "M19 4v5h-5M19 9a7.5 7.5 0 1 0 .5 5",
  flip: "M12 3v18M8 7H4v10h4M16 7h4v10h-4",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  die: SQUARE + dot(8.5, 8.5) + dot(12, 12) + dot(15.5, 15.5),
  cards: "M10 4h10v14H10zM6.5 7H4v14h10",
  person: `${circle(12, 8, 4)}M4 21a8 7 0 0 1 16 0`,
  people: `${circle(9, 8, 3.5)}M2 20a7 6 0 0 1 14 0M16 5a3.5 3.5 0 0 1 0 6M19 15a7 6 0 0 1 3 5`,
  robot: `M5 9h14v11H5zM12 9V5M2 13v3M22 13v3${dot(12, 4)}${dot(9, 14)}${dot(15, 14)}`,
  chair: "M7 21V3h10v18M5 14h14M7 8h10",
  crown: "M4 8l4.5 4L12 5l3.5 7L20 8l-2 11H6z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  link: "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: `M12 4v11M7 10l5 5 5-5${TRAY}`,
  upload: `M12 15V4M7 9l5-5 5 5${TRAY}`,
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${circle(15, 7, 2.5)}${circle(9, 17, 2.5)}`,
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  eye: `M2 12q10-13 20 0-10 13-20 0z${circle(12, 12, 2.5)}`,
  search: LENS,
  "zoom-in": `${LENS}M8 10.5h5M10.5 8v5`,
  "zoom-out": `${LENS}M8 10.5h5`,
  select: "M4 7V4h3M10.5 4h3M17 4h3v3M20 10.5v3M20 17v3h-3M13.5 20h-3M7 20H4v-3M4 13.5v-3",
  tools: "M3 9h18v11H3zM9 9V5h6v4M3 14h18M8 12.5v3M16 12.5v3",
  ruler: "M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  info: `${RING}M12 11v6M12 7.5v.1`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.1`,
  warning: "M12 4l10 16H2zM12 10v4M12 17v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  clock: `${RING}M12 7v5l3 2`,
  globe: `${RING}M3 12h18M12 3q-8 9 0 18 8-9 0-18`,
  phone: "M7 3h10v18H7zM11 17.5h2",
  bell: "M4 17q2-2 2-7a6 6 0 0 1 12 0q0 5 2 7zM10 21h4",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12",
  offline: "M3 10q9-8 18 0M7 14q5-4 10 0M12 19v.1M4 3l16 18",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: what it stands for must also be said in words, or in a label. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
