/** Keeps the screen awake. A browser lets go whenever the page is hidden, so it is asked again on return. */
export function stayAwake(signal: AbortSignal): void {
  // Pages on plain http, and Firefox before 126, have none.
  const { wakeLock } = (globalThis.navigator ?? {}) as Partial<Navigator>;
  if (!wakeLock) return;
  const hold = (lock: WakeLockSentinel): void => {
    if (signal.aborted) void lock.release();
    else signal.addEventListener('abort', () => void lock.release());
  };
  // Safari refuses until there has been a tap. So may a low battery, and the game goes on without.
  const askOnTap = (): void => document.addEventListener('click', request, { signal, once: true });
  const request = (): void => {
    if (!document.hidden) wakeLock.request('screen').then(hold, askOnTap);
  };
  document.addEventListener('visibilitychange', request, { signal });
  request();
}
