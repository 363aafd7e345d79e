// Keeps the screen on, for a page that is looked at and seldom touched.

/** A club's network seldom has HTTPS. Chromium also stays awake while it shows a live stream, however small. */
function showStream() {
  const canvas = document.createElement("canvas");
  const video = document.createElement("video");
  const play = () => video.play().catch(() => {});
  canvas.width = canvas.height = 2;
  canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  video.muted = video.inert = true;
  // Or an iPhone would fill its screen with it.
  video.playsInline = true;
  video.srcObject = canvas.captureStream();
  video.style.cssText = "position: fixed; top: 0; left: 0; opacity: 0.01";
  document.body.append(video);
  document.addEventListener("visibilitychange", play);
  play();
  return () => {
    document.removeEventListener("visibilitychange", play);
    video.remove();
  };
}

/**
 * The browser lets go of the lock whenever the page is hidden, and Safari may grant it only after a tap, so it is asked for
 * again at both. Without HTTPS there is no lock.
 * @returns {() => void} lets the screen sleep again
 */
export function stayAwake() {
  if (!("wakeLock" in navigator)) return showStream();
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
