import { useLayoutEffect, useRef } from "preact/hooks";

type Bindings = Record<string, (() => void) | undefined | false>;

/** Binds keys, named in lower case, for as long as nobody is typing or in a dialog. */
export function useKeys(bindings: Bindings) {
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const act = isForTheTable(event) && latest.current[event.key.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

function isForTheTable(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, repeat, defaultPrevented, key, target } = event;
  if (ctrlKey || metaKey || altKey || repeat || defaultPrevented) return false;
  const pressesControl = key === " " || key === "Enter";
  const owners = `input, textarea, select, dialog${pressesControl ? ", button, a, summary" : ""}`;
  return !(target instanceof Element && target.closest(owners));
}
