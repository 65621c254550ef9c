/**
 * The one rule for input: a gesture counts only for what was on the screen, in that spot, long enough to be seen
 * before the gesture began. It is applied at the root, so no control need do anything. Markup can tell it more:
 *
 * - `data-answer` is what a control means. Without it, its name is.
 * - `data-once`, on a control or around it: a double press is one press, even if the control stays as it was.
 * - `data-layer`: this covers other things, which are new to the eye when it goes.
 */
import { ControlsInSight, controlAt, type Point } from './controls-in-sight.ts';

/** The least time in which a person sees a thing and decides to press it. */
const SEEN_MS = 300;
/** Two presses this close in time and place may be one double press. */
const DOUBLE_MS = 500;
const DOUBLE_PX = 24;
const LONGEST_DELAY_MS = 10_000;

interface Gesture {
  readonly began: number;
  readonly control: Element | undefined;
  /** Absent for a key. */
  readonly point: Point | undefined;
  /** What came to be after this moment was not seen. */
  readonly seenBy: number;
  readonly changes: number;
  readonly refused: boolean;
}

/** An event's own time, since a busy page hears of it late; but not from a clock that has slipped, as in a sleep. */
const timeOf = ({ timeStamp }: Event): number =>
  performance.now() - timeStamp > LONGEST_DELAY_MS ? performance.now() : timeStamp;

/** For a shortcut, which has no spot: whether what it has done `since` then was known when its key went down. */
export const wasSeen = (since: number, event: Event): boolean => since <= timeOf(event) - SEEN_MS;

function isDouble(first: Gesture, began: number, point: Point | undefined): boolean {
  if (began - first.began > DOUBLE_MS) return false;
  if (!point || !first.point) return point === first.point;
  return Math.hypot(point.x - first.point.x, point.y - first.point.y) < DOUBLE_PX;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Shows that a press was noticed, and came too soon. */
function blink(control: Element): void {
  if (!control.matches('[data-layer]')) control.animate({ opacity: [0.5, 1] }, 200);
}

export function applyInputRule(): void {
  const inSight = new ControlsInSight();
  let last: Gesture | undefined;
  /** The gesture that has not yet come to its click. */
  let open: Gesture | undefined;

  /** Whether the second half of a double press is no press of its own. */
  function isEcho(first: Gesture, control: Element): boolean {
    // No key moved the focus between the two, so the page did.
    if (first.control !== control) return !first.point;
    if (control.matches('[data-layer]')) return false;
    // A stepper shows each step at once. A button that has shown nothing yet is still at work on the first press.
    return first.changes === inSight.changes || control.closest('[data-once]') !== null;
  }

  function begin(event: Event, point?: Point): void {
    const began = timeOf(event);
    const control = controlAt(event.target);
    const first = last && isDouble(last, began, point) ? last : undefined;
    const seenBy = began - (first ? DOUBLE_MS : SEEN_MS);
    const refused =
      control !== undefined && ((first && isEcho(first, control)) || inSight.steadySince(control, point) > seenBy);
    open = { began, control, point, seenBy, changes: inSight.changes, refused };
    if (!refused) last = open;
    else {
      swallow(event);
      if (!point) open = undefined;
      if (!first) blink(control);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).matches(event.key === ' ' ? 'textarea, input' : 'textarea');
    if (isTyping || (event.key !== 'Enter' && event.key !== ' ')) last = open = undefined;
    else if (!event.repeat) begin(event);
    else if (event.key === 'Enter' || controlAt(event.target)) swallow(event);
  }

  function onClick(event: MouseEvent): void {
    const gesture = open;
    const control = controlAt(event.target);
    open = undefined;
    // A screen reader's click has no gesture of its own before it.
    if (!gesture || !control || (event.detail === 0 && (gesture.point || gesture.control !== control))) return;
    const fellThrough = gesture.control?.isConnected === false;
    if (gesture.refused || fellThrough || inSight.steadySince(control) > gesture.seenBy) swallow(event);
  }

  const listen = <Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, (event) => event.isTrusted && act(event), true);
  listen('pointerdown', (event) => begin(event, { x: event.clientX, y: event.clientY }));
  listen('pointerup', (event) => open?.refused && swallow(event));
  listen('pointercancel', () => (open = undefined));
  listen('keydown', onKeyDown);
  listen('click', onClick);
}
