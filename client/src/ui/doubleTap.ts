/**
 * One tap is one decision. After a tap on a control, a small shield covers that spot for a moment,
 * so a second tap reaches neither the control nor whatever has replaced it. The rest of the screen
 * stays live. Controls that are meant to be tapped in bursts lie in a `data-repeats` element.
 */

const SHIELD_MS = 400;
/** How far the second tap of a pair strays, in pixels. */
const RADIUS = { finger: 22, mouse: 8 };
const CONTROLS = "button, a, summary, [role=button], [role=menuitem]";

let lift = () => {};

export function guardControls(): void {
  let finger = false;
  addEventListener("pointerdown", (event) => (finger = event.pointerType !== "mouse"), true);
  addEventListener(
    "click",
    ({ target, detail, clientX: x, clientY: y }) => {
      // A key's click has no `detail`. A dialog is the target of a tap outside it.
      if (!detail || !(target instanceof Element) || target.closest("[data-repeats]")) return;
      if (target.closest(CONTROLS) || target.matches("dialog")) shield({ x, y }, finger);
    },
    true,
  );
}

/** For a screen that reads its own taps. */
export function shield({ x, y }: { x: number; y: number }, finger: boolean): void {
  lift();
  const cover = document.createElement("div");
  const radius = finger ? RADIUS.finger : RADIUS.mouse;
  cover.className = "tap-shield";
  cover.popover = "manual";
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px`, padding: `${radius}px` });
  for (const type of ["pointerdown", "touchstart", "mousedown", "click"]) {
    cover.addEventListener(type, swallow, { passive: false });
  }
  // All outside a modal dialog is inert, so the shield follows whichever one is on top.
  const raise = () => {
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(cover);
    cover.showPopover?.();
  };
  const dialogs = new MutationObserver(raise);
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  raise();
  const remove = () => {
    dialogs.disconnect();
    cover.remove();
  };
  lift = remove;
  // On a busy phone the second tap may still be queued. It is delivered before the next frame.
  setTimeout(() => requestAnimationFrame(remove), SHIELD_MS);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
