/** Lets a test skip a page's timeouts and retries instead of waiting them out. */

/** Runs before a page's scripts. Timers still run by themselves, but can be brought forward. */
function trackTimers() {
  const { setTimeout, clearTimeout } = window;
  const waiting = new Map();
  window.clearTimeout = (id) => {
    waiting.delete(id);
    clearTimeout(id);
  };
  window.setTimeout = (callback, ms = 0, ...given) => {
    const run = () => {
      window.clearTimeout(id);
      callback(...given);
    };
    const id = setTimeout(run, ms);
    waiting.set(id, { run, due: performance.now() + ms });
    return id;
  };
  window.passTime = (ms) => {
    const end = performance.now() + ms;
    for (const [id, { run, due }] of [...waiting].sort(([, a], [, b]) => a.due - b.due)) {
      if (due <= end && waiting.has(id)) run();
    }
  };
}

/** Makes `passTime` work in whatever this tab opens from now on. */
export async function withClock(tab) {
  await tab.evaluateOnNewDocument(trackTimers);
  return tab;
}

/** Runs at once each timeout that would end within this many milliseconds. */
export function passTime(page, ms) {
  return page.evaluate((time) => window.passTime(time), ms);
}
