import { signal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { addPage } from "./back";

const base = new URL(document.baseURI);
// The server's base is relative, and must not shift when the page's own address does.
document.querySelector("base")?.setAttribute("href", base.href);

const here = () => location.pathname.slice(base.pathname.length);

/** The page's address under the base, such as `t/ID`. The lobby's is empty. */
export const path = signal(here());

addEventListener("popstate", () => {
  path.value = here();
});

/** Makes an address under the base absolute, so that it is right behind a path prefix too. */
export function addressOf(to: string): string {
  return new URL(to, base).href;
}

export function navigate(to: string): void {
  addPage(addressOf(to));
  path.value = here();
  scrollTo(0, 0);
}

/** Goes to another page in the place of this one, to which Back then does not return. */
export function redirect(to: string): void {
  history.replaceState(null, "", addressOf(to));
  path.value = here();
}

/** A link within Tapete, which changes the page without loading it anew. */
export function Link({ to, ...rest }: { to: string } & Omit<ComponentProps<"a">, "role">) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a {...rest} href={addressOf(to)} onClick={follow} />;
}
