/** Keeps the screen lit while the page shows, until the signal aborts. Plain HTTP and a low battery forbid it. */
export function keepAwake(signal?: AbortSignal): void {
  const { wakeLock } = navigator as Partial<Navigator>;
  const request = (): void => {
    if (document.hidden) return;
    wakeLock?.request().then(
      (lock) => signal?.addEventListener('abort', () => void lock.release()),
      () => undefined,
    );
  };
  // The browser lets go whenever the page is hidden.
  document.addEventListener('visibilitychange', request, { signal });
  request();
}
