/** A module's shortcuts, which are written like `Ctrl+Shift+F`. */

/** Browsers keep these for their tabs and windows, and the table for undo, so Alt stands in for Ctrl. */
const RESERVED = /^Ctrl\+((?:Shift\+)?[NTWZ])$/;

export const typable = (shortcut: string) => shortcut.replace(RESERVED, "Alt+$1");

/** Returns the ways in which a key press may be written, the most literal first. */
export function spellings(event: KeyboardEvent): string[] {
  const { key, code, ctrlKey, altKey, shiftKey, metaKey } = event;
  if (["Control", "Alt", "Shift", "Meta"].includes(key)) return [];
  const typed = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  // With Alt or Shift, a key may type a sign and not its own letter or digit.
  const printed = !/^[A-Z]$/.test(typed) && code.match(/^(?:Key|Digit)(.)$/)?.[1];
  const written = (name: string, ctrl: boolean, meta: boolean) =>
    [ctrl && "Ctrl", altKey && "Alt", shiftKey && "Shift", meta && "Meta", name]
      .filter(Boolean)
      .join("+");
  return [typed, ...(printed ? [printed] : [])].flatMap((name) => [
    written(name, ctrlKey, metaKey),
    // A Mac's Command key does for Ctrl.
    written(name, ctrlKey || metaKey, false),
  ]);
}
