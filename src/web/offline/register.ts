/** Tells a new service worker which version this tab runs, so that it can take over if that is its own. */
async function greetUpdates(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const script = document.querySelector<HTMLScriptElement>('script[type=module]')?.src;
  const greet = (): void => registration.waiting?.postMessage(script);
  const watch = (): void => registration.installing?.addEventListener('statechange', greet);
  registration.addEventListener('updatefound', watch);
  watch();
  greet();
}

/** Browsers allow it only over HTTPS and on this computer. Where it fails, the page merely needs its network. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  addEventListener('load', () => void navigator.serviceWorker.register('sw.js').then(greetUpdates, () => {}));
}
