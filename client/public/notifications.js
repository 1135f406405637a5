// Shows notices of a turn. It handles no requests and keeps no files, so it serves no stale page.

/** An open page that has just shown the same turn has rung already. */
const SAME_TURN_MS = 20_000;

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});

async function show({ table, language, title, body }) {
  const tag = new URL(`../t/${table}`, self.location).href;
  const shown = await self.registration.getNotifications({ tag });
  await self.registration.showNotification(title, {
    body,
    tag,
    data: tag,
    lang: language,
    icon: "icon-192.png",
    badge: "icon-badge.png",
    renotify: !shown.some(({ timestamp }) => Date.now() - timestamp < SAME_TURN_MS),
  });
}

async function showPage(address) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url === address);
  await (open ? open.focus() : self.clients.openWindow(address));
}
