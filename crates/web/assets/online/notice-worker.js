// Shows the notices of games by the day. It is a server's whole service worker, and part of the edge's.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (
    /** @type {unknown} */ (self)
  );

  worker.addEventListener("push", (event) => {
    const { table, title, body } = event.data?.json() ?? {};
    // One for each table: a later one takes its place, and sounds again.
    const options = { body, tag: table, renotify: true, data: table };
    event.waitUntil(worker.registration.showNotification(title, options));
  });

  /** @param {string} table */
  const open = async (table) => {
    const pages = await worker.clients.matchAll({
      type: "window",
      includeUncontrolled: true,
    });
    const own = pages.find(
      ({ url }) => url.includes("/table/") && url.includes(table),
    );
    return own?.focus() ?? worker.clients.openWindow(`/table/${table}`);
  };

  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
}
