/** The views of one game that were made last. Each new one takes from them what still holds, so it is quickly compared. */
import type { GameTypes, Rules, Viewer } from './rules.ts';

export class ViewMemory<G extends GameTypes> {
  private readonly rules: Rules<G>;
  private readonly last = new Map<Viewer, G['view']>();
  private latest: G['view'] | undefined;
  /** The state that `latest` shows. */
  private shown: G['state'] | undefined;

  constructor(rules: Rules<G>) {
    this.rules = rules;
  }

  /** `original` is a state of which `state` is an unchanged copy. */
  view(state: G['state'], viewer: Viewer, original = state): G['view'] {
    const own = this.last.get(viewer);
    const view = this.rules.view(state, viewer, { own, latest: this.latest, isCurrent: original === this.shown });
    this.last.set(viewer, view);
    this.latest = view;
    this.shown = original;
    return view;
  }

  /** Keeps the views, and lets go of the state. */
  rest(): void {
    this.shown = undefined;
  }
}
