import { useEffect } from "preact/hooks";

/** Keeps the screen on where the browser allows it, which on plain HTTP it does not. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    const ended = new AbortController();
    const { signal } = ended;
    let lock: WakeLockSentinel | null = null;
    let asking = false;
    // A hidden page loses its lock, a low battery may refuse one, and Safari wants a tap first.
    const ask = async () => {
      if (document.hidden || asking || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock.request("screen").catch(() => null);
      asking = false;
      if (signal.aborted) void lock?.release();
    };
    void ask();
    for (const event of ["visibilitychange", "click", "keydown"]) {
      document.addEventListener(event, ask, { signal, capture: true });
    }
    return () => {
      ended.abort();
      void lock?.release();
    };
  }, []);
}
