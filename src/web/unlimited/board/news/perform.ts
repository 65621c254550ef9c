/** Acts out the news. Only the drawings move, never the buttons over them, so nothing holds up or misleads a click. */
import type { CardRef } from '../../../../unlimited/view/shapes.ts';
import { playSound } from '../../../table/sound.ts';
import { drawingOf } from '../choosing.ts';
import type { News } from './news.ts';

const FLIGHT_MS = 560;
/** How far into its flight an attacker lands its blow. */
const IMPACT = 0.42;
/** An attacker stops this share of the way short, so that the defender is still seen. */
const REACH = 0.8;

export const impactDelay = ({ strike }: News): number => (strike ? Math.round(FLIGHT_MS * IMPACT) : 0);

const SHAKE: Keyframe[] = [0, -5, 5, -3, 2, 0].map((shift) => ({ translate: `${shift}px ${-shift / 2}px` }));
const BREAK_UP: Keyframe[] = [
  { filter: 'brightness(1)' },
  { filter: 'brightness(2.6)', scale: 1.06, offset: 0.2 },
  { filter: 'brightness(0.5) grayscale(1) blur(3px)', scale: 0.7, rotate: '14deg', opacity: 0 },
];

export function animate(news: News, table: HTMLElement): void {
  const centreOf = (element: Element | null | undefined): DOMPoint | undefined => {
    const box = element?.getBoundingClientRect();
    return box && new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
  };
  const move = (ref: CardRef, frames: Keyframe[], options: KeyframeAnimationOptions): void =>
    void drawingOf(table, ref)?.firstElementChild?.animate(frames, options);
  /** `frames` is given the way from the card to `other`, scaled. The card flies above its neighbours. */
  const fly = (
    ref: CardRef,
    other: Element | null | undefined,
    frames: (way: (scale: number) => string) => Keyframe[],
  ) => {
    const card = drawingOf(table, ref);
    const [from, to] = [centreOf(card), centreOf(other)];
    if (!from || !to) return;
    move(
      ref,
      frames((scale) => `${(to.x - from.x) * scale}px ${(to.y - from.y) * scale}px`),
      { duration: FLIGHT_MS },
    );
    card?.parentElement?.animate({ zIndex: [6, 6] }, FLIGHT_MS);
  };
  const inPanelOf = (ref: CardRef, selector: string): Element | null | undefined =>
    drawingOf(table, ref)?.closest('.seat-panel')?.querySelector(selector);

  const { attacker, defenders = [] } = news.strike ?? {};
  if (attacker !== undefined && defenders[0] !== undefined) {
    fly(attacker, drawingOf(table, defenders[0]), (way) => [
      { translate: way(0), easing: 'ease-out' },
      { translate: way(-0.05), scale: 1.1, offset: 0.16, easing: 'ease-in' },
      { translate: way(REACH), scale: 1.1, offset: IMPACT, easing: 'ease-out' },
      { translate: way(0) },
    ]);
  }
  const delay = impactDelay(news);
  for (const [ref, change] of news.life) if (change < 0 && ref !== attacker) move(ref, SHAKE, { duration: 300, delay });
  for (const ref of news.defeated) move(ref, BREAK_UP, { duration: 480, delay, fill: 'forwards' });
  for (const ref of news.played.filter((each) => each !== attacker)) {
    const own = drawingOf(table, ref)?.closest('.near');
    fly(ref, own ? table.querySelector('.hand') : inPanelOf(ref, '.player-bar'), (way) => [
      { translate: way(1), opacity: 0, easing: 'ease-out' },
      { translate: way(0), opacity: 1, scale: 1.15, offset: 0.55, easing: 'ease-in' },
      { scale: 1, offset: 0.75 },
    ]);
  }
  for (const ref of news.deployed) {
    fly(ref, inPanelOf(ref, '.command-leaders'), (way) => [
      { translate: way(1), scale: '0 0.8', easing: 'ease-out' },
      { translate: way(0.3), scale: 1.6, filter: 'brightness(1.6)', offset: 0.55, easing: 'ease-in' },
      { translate: way(0), scale: 1 },
    ]);
  }
}

export function sound(news: News): void {
  const changes = [...news.life.values()];
  if (news.strike) playSound('attack');
  if (news.deployed.length > 0) playSound('deploy');
  else if (news.played.length > 0) playSound('play');
  setTimeout(() => {
    if (news.defeated.length > 0) playSound('defeat');
    else if (news.shieldsLost.length > 0 || changes.some((change) => change < 0)) playSound('damage');
    else if (changes.length > 0) playSound('heal');
  }, impactDelay(news));
}
