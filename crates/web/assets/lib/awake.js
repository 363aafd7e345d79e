// Keeps the screen on, for a page that is looked at and seldom touched.

/**
 * The browser lets go of the lock whenever the page is hidden, and Safari may grant it only after a tap, so it is asked for
 * again at both. Without HTTPS there is no lock, and the screen sleeps as usual.
 * @returns {() => void} lets the screen sleep again
 */
export function stayAwake() {
  if (!("wakeLock" in navigator)) return () => {};
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let isAsking = false;

  async function take() {
    if (isAsking || document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    try {
      lock = await navigator.wakeLock.request("screen");
      if (signal.aborted) await lock.release();
    } catch {
      // Refused, as on a low battery. The next tap asks again.
    }
    isAsking = false;
  }

  document.addEventListener("visibilitychange", take, { signal });
  document.addEventListener("click", take, { signal });
  take();
  return () => {
    listening.abort();
    lock?.release().catch(() => {});
  };
}
