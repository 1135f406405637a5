import { signal } from "@preact/signals";

/** The browser's offer to put Tapete on the home screen. It comes once, soon after the page. */
export const installOffer = signal<(Event & { prompt?(): Promise<unknown> }) | null>(null);

addEventListener("beforeinstallprompt", (offer) => (installOffer.value = offer));
