let asked = false;

/** Asks the browser not to clear what the page stores when it wants room. It may refuse, or ask the user. */
export function persistStorage(): void {
  if (asked) return;
  asked = true;
  // A page served over plain HTTP has no `storage`.
  navigator.storage?.persist?.().catch(() => {});
}
