const GREETING_MS = 5000;

/** Keeps telling a waiting service worker which version this tab runs: it takes over once every tab runs its own. */
async function greetUpdates(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const script = document.querySelector<HTMLScriptElement>('script[type=module]')?.src;
  setInterval(() => registration.waiting?.postMessage(script), GREETING_MS);
}

/** Browsers allow it only over HTTPS and on this computer. Where it fails, the page merely needs its network. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  addEventListener('load', () => void navigator.serviceWorker.register('sw.js').then(greetUpdates, () => {}));
}
