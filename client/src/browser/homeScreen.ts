export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
