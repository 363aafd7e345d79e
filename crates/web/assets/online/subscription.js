// This browser's subscription to a table's notices.
/** @import { PushKey } from "/protocol" */
/** @import { Session } from "../live/session.js" */
import { ROOT } from "../lib/address.js";
import { api } from "../lib/api.js";
import { changeSettings, settings } from "../lib/settings.js";
import { isApplesTab } from "../site/risk.js";

/** Plain HTTP has no service workers. */
const canPush =
  "serviceWorker" in navigator &&
  "PushManager" in window &&
  "Notification" in window;

/** `unasked` until the player has said whether they want notices. An iPhone has them only in an installed app. */
export function noticesState() {
  if (!canPush)
    return isApplesTab && isSecureContext ? "needs-app" : "impossible";
  if (Notification.permission === "denied") return "impossible";
  if (settings.notices === false) return "off";
  return settings.notices && Notification.permission === "granted"
    ? "on"
    : "unasked";
}

async function registration() {
  await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  return navigator.serviceWorker.ready;
}

/** It is safe to repeat, and mends a subscription that the browser or the host has replaced. @param {Session} session */
export async function subscribe(session) {
  const [{ pushManager }, { key }] = await Promise.all([
    registration(),
    /** @type {Promise<PushKey>} */ (api("/push")),
  ]);
  const ask = () =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  // A browser refuses a second key, as it meets when a host has moved.
  const subscription = await ask().catch(async (/** @type {Error} */ error) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return ask();
  });
  await session.ask("/subscriptions", {
    body: { ...subscription.toJSON(), site: location.origin },
  });
}

/** A browser asks for leave only at a press. @param {Session} session */
export async function turnOn(session) {
  if ((await Notification.requestPermission()) !== "granted") return;
  await subscribe(session);
  changeSettings({ notices: true });
}

/** For every table, since they share the browser's one subscription. @param {Session} session */
export async function turnOff(session) {
  changeSettings({ notices: false });
  await (
    await (await registration()).pushManager.getSubscription()
  )?.unsubscribe();
  await session.ask("/subscriptions", { method: "DELETE" });
}

/** @param {string} table */
export async function clearNotice(table) {
  for (const shown of await (
    await registration()
  ).getNotifications({ tag: table }))
    shown.close();
}
