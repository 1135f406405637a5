import { preference } from "../browser/storage";

/** What each speed multiplies a frame's time by. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
export type Speed = keyof typeof SPEEDS;

export const speed = preference<Speed>("speed", "normal");
