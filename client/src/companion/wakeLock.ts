import { useEffect } from "preact/hooks";

/** Keeps the screen on where the browser allows it, which on plain HTTP it does not. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    // A hidden page loses its lock, and a low battery may refuse one.
    const ask = () => {
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
