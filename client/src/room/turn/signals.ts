/** The ways to call somebody who is not looking at the table. */

import { signal } from "@preact/signals";
import { preference } from "../../browser/storage";
import { addressOf } from "../../ui/router";

export const soundOn = preference("turn-sound", true);
export const notificationsOn = preference("turn-notifications", false);
/** Whether the person wants notices with no page open, which go through a push service. */
export const pushOn = preference("turn-push", false);
export const canNotify = signal(
  "Notification" in window && "serviceWorker" in navigator && Notification.permission !== "denied",
);

const CHIME_HERTZ = [659, 880];
let audio: AudioContext | undefined;
let work = Promise.resolve();

/** Browsers let a page make sounds only if it began to during a tap or a key press. */
export function allowSound(): void {
  if (!soundOn.value) return;
  audio ??= new AudioContext();
  void audio.resume().then(() => audio?.suspend());
}

export function chime(): void {
  const context = audio;
  if (!context || !soundOn.value) return;
  void context.resume();
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const start = context.currentTime + index * 0.14;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.18, start, 0.005).setTargetAtTime(0, start + 0.03, 0.13);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.8);
    // A running context keeps a phone's audio awake.
    if (index === CHIME_HERTZ.length - 1) tone.onended = () => context.suspend();
  }
}

export async function setNotifications(wanted: boolean): Promise<void> {
  notificationsOn.value = wanted;
  if (!wanted) return;
  const permission = await Notification.requestPermission();
  notificationsOn.value = permission === "granted";
  canNotify.value = permission !== "denied";
  if (notificationsOn.value) await notifier();
}

/** Shows a notification that leads back to this page. */
export function notify(title: string, body: string): void {
  const tag = location.href;
  withWorker((worker) => worker.showNotification(title, { body, tag, data: tag }));
}

/** Takes down a table's notification, whether a page has shown it or a push. */
export function takeDownNotices(tag: string): void {
  withWorker(async (worker) => {
    for (const notification of await worker.getNotifications({ tag })) notification.close();
  });
}

function withWorker(act: (worker: ServiceWorkerRegistration) => Promise<void>): void {
  if (!canNotify.value || !notificationsOn.value) return;
  // The browser may have withdrawn its permission since. The title and the chime remain.
  work = work
    .then(notifier)
    .then((worker) => worker && act(worker))
    .catch(() => undefined);
}

export function notifier(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker
    .register(addressOf("static/notifications.js"))
    .catch(() => undefined);
}
