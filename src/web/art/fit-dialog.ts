/** Smaller than this, text is too hard to read, and the dialog had better scroll. */
const SMALLEST = 0.7;
const MARGINS = 24;

/** A ref for a large card: it shrinks the card by as much as the dialog around it is too tall for the screen. */
export function fitDialog(card: HTMLElement | null): void {
  const dialog = card?.closest<HTMLElement>('[role=dialog]');
  if (!card || !dialog) return;
  const excess = dialog.offsetHeight + MARGINS - innerHeight;
  if (excess > 0) card.style.zoom = `${Math.max(SMALLEST, 1 - excess / card.offsetHeight)}`;
}
