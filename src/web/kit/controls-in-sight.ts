/** Keeps track of where each control of the page has been, and since when it has meant what it means now. */

/** What covers other things and takes the presses meant for them. */
const LAYER = '[data-layer], [role=menu]';
const CONTROL = `button, a[href], summary, label, [type=checkbox], [type=radio], [role=button], [role=menuitem], [data-answer], ${LAYER}`;
/** Pressing one of these does nothing that needs a guard, even inside a label or a layer. */
const FIELD = 'select, textarea, input:not([type=checkbox], [type=radio])';

/** Longer than any question about the past reaches back. */
const MEMORY_MS = 2000;
/** CSS moves things without a change to the document, so they are looked at again until they rest. */
const AGAIN_MS = 80;
const SLACK_PX = 4;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Sighting {
  readonly meaning: string;
  readonly since: number;
  readonly box: DOMRect;
  readonly inLayer: boolean;
}

/** A place that a control has left, by moving or by going away. */
interface Trace extends Sighting {
  readonly control: Element;
  readonly until: number;
}

export const controlAt = (target: EventTarget | null): Element | undefined =>
  (target instanceof Element && !target.closest(FIELD) && target.closest(CONTROL)) || undefined;

/** Numbers are left out: a button that counts is still the same button. */
function meaningOf(control: Element): string {
  if (control.matches(LAYER)) return '';
  const name = control.getAttribute('aria-label') ?? control.textContent;
  return control.getAttribute('data-answer') ?? name.replaceAll(/\P{L}/gu, '');
}

const distance = ({ x, y }: Point, box: DOMRect): number =>
  Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

const isSameBox = (a: DOMRect, b: DOMRect): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

export class ControlsInSight {
  /** How many times the document has changed. */
  changes = 0;
  private sightings = new Map<Element, Sighting>();
  private traces: Trace[] = [];
  private readonly scrolled = new Set<Node>();
  private surveyedAt = 0;
  private frame: number | undefined;
  private timer: number | undefined;

  constructor() {
    const surveySoon = (): void => {
      this.frame ??= requestAnimationFrame(() => this.survey(performance.now()));
    };
    new MutationObserver(() => {
      this.changes++;
      surveySoon();
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    for (const type of ['resize', 'transitionend', 'animationend']) addEventListener(type, surveySoon, true);
    addEventListener('scroll', ({ target }) => this.scrolled.add(target as Node), true);
  }

  /** Since when the control has been what it is and, given a point, has been the thing at that point. */
  steadySince(control: Element, point?: Point): number {
    this.survey(this.frame === undefined ? this.surveyedAt : performance.now());
    const now = this.sightings.get(control);
    if (!now || !point) return now?.since ?? 0;
    const unsettles = (trace: Trace): boolean => {
      // A finger is also taken to mean a control that it only comes near.
      if (trace.control === control) return distance(point, trace.box) > distance(point, now.box) + SLACK_PX;
      const wasBeneath = (now.inLayer && !trace.inLayer) || trace.control.contains(control);
      return !wasBeneath && distance(point, trace.box) === 0;
    };
    return Math.max(now.since, ...this.traces.filter(unsettles).map(({ until }) => until));
  }

  /** Dates whatever is different from the last survey at `time`. */
  private survey(time: number): void {
    const wasChanged = this.frame !== undefined;
    cancelAnimationFrame(this.frame ?? 0);
    clearTimeout(this.timer);
    this.frame = undefined;
    const before = this.sightings;
    const scrolled = [...this.scrolled];
    const left: Trace[] = [];
    this.sightings = new Map();
    for (const control of document.querySelectorAll(CONTROL)) {
      const old = before.get(control);
      const meaning = meaningOf(control);
      const box = control.getBoundingClientRect();
      const since = old?.meaning === meaning ? old.since : time;
      this.sightings.set(control, { meaning, since, box, inLayer: old?.inLayer ?? control.closest(LAYER) !== null });
      // The eye follows what it scrolls.
      if (old && !isSameBox(old.box, box) && !scrolled.some((pane) => pane.contains(control)))
        left.push({ ...old, control, until: time });
    }
    for (const [control, old] of before) if (!this.sightings.has(control)) left.push({ ...old, control, until: time });
    this.traces = this.traces.filter(({ until }) => until > time - MEMORY_MS).concat(left);
    this.scrolled.clear();
    this.surveyedAt = time;
    if (wasChanged || left.length > 0) this.timer = window.setTimeout(() => this.survey(performance.now()), AGAIN_MS);
  }
}
