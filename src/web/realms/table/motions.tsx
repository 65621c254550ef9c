/** Each attack, purchase and defeat in the log has a short motion and a sound. None holds up input. */
import './motions.css';
import { Component, createRef, type ReactNode } from 'react';
import type { LogLine } from '../../../core/text.ts';
import { playSound, type SoundName } from '../../table/sound.ts';
import { type Happening, happeningsIn } from './happenings.ts';

/** More lines than this at once are a jump, not a move. */
const MOST_LINES = 16;
const BOLT_MS = 260;

/** A copy of a card, as it lay before it left. */
interface Ghost {
  readonly copy: HTMLElement;
  readonly box: DOMRect;
}

type Cue = Happening & { readonly ghost: Ghost | undefined };

const centreOf = ({ x, y, width, height }: DOMRect): [number, number] => [x + width / 2, y + height / 2];

export function ghostOf(card: Element): Ghost {
  const copy = card.cloneNode(true) as HTMLElement;
  const box = card.getBoundingClientRect();
  for (const part of [copy, ...copy.querySelectorAll<HTMLElement>('button')]) {
    for (const name of ['answer', 'place', 'drag']) delete part.dataset[name];
  }
  copy.classList.remove('lit', 'aimed');
  copy.classList.add('realms-ghost');
  copy.inert = true;
  Object.assign(copy.style, { left: `${box.x}px`, top: `${box.y}px` });
  return { copy, box };
}

function show(layer: Element, thing: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  layer.append(thing);
  thing.animate(frames, { easing: 'ease-in', fill: 'both', ...timing }).onfinish = () => thing.remove();
}

function spark(className: string, [x, y]: [number, number]): HTMLElement {
  const element = document.createElement('i');
  element.className = className;
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return element;
}

function strike(layer: Element, from: DOMRect, to: DOMRect): void {
  const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
  const rotate = `${Math.atan2(toY - y, toX - x)}rad`;
  const flight = [
    { translate: '0 0', rotate },
    { translate: `${toX - x}px ${toY - y}px`, rotate },
  ];
  show(layer, spark('realms-bolt', [x, y]), flight, { duration: BOLT_MS });
  const burst = [
    { scale: 0, opacity: 1 },
    { scale: 1.4, opacity: 0 },
  ];
  show(layer, spark('realms-burst', [toX, toY]), burst, { delay: BOLT_MS, duration: 380, easing: 'ease-out' });
}

function move(layer: Element, { deed, seat, victim, ghost }: Cue): void {
  const find = (selector: string): Element | undefined => layer.parentElement?.querySelector(selector) ?? undefined;
  const home = find(`[data-seat="${seat}"] .realms-who`)?.getBoundingClientRect();
  const fleet = find(`[data-fleet="${seat}"]`)?.getBoundingClientRect();
  const guns = fleet?.width ? fleet : home;
  const target = deed === 'attack' ? find(`[data-authority~="${victim}"]`) : undefined;
  if (target && guns) {
    strike(layer, guns, target.getBoundingClientRect());
    target.animate({ translate: ['0', '-5px', '5px', '-3px', '0'] }, { delay: BOLT_MS, duration: 260 });
  } else if (deed === 'destroy' && ghost && guns) {
    strike(layer, guns, ghost.box);
    show(layer, ghost.copy, [{}, { scale: 0.6, rotate: '12deg', opacity: 0 }], { delay: BOLT_MS, duration: 320 });
  } else if (deed === 'take' && ghost && home) {
    const [[x, y], [toX, toY]] = [centreOf(ghost.box), centreOf(home)];
    const gone = { translate: `${toX - x}px ${toY - y}px`, scale: 0.2, opacity: 0.4 };
    show(layer, ghost.copy, [{}, { translate: '0 0', scale: 1.12, offset: 0.3 }, gone], { duration: 520 });
  } else if (deed === 'fall') {
    find(`[data-seat="${seat}"]`)?.animate({ background: ['#b9332b', '#0000'] }, { delay: BOLT_MS, duration: 900 });
  }
}

const SOUNDS: Readonly<Record<Happening['deed'], { now?: SoundName; onImpact?: SoundName }>> = {
  play: { now: 'play' },
  take: { now: 'purchase' },
  attack: { now: 'attack', onImpact: 'damage' },
  destroy: { now: 'attack', onImpact: 'defeat' },
  fall: { onImpact: 'defeat' },
};

function sound({ deed }: Happening): void {
  const { now, onImpact } = SOUNDS[deed];
  if (now) playSound(now);
  if (onImpact) setTimeout(playSound, BOLT_MS, onImpact);
}

/** A class, since only `getSnapshotBeforeUpdate` sees a card just before React takes it away. */
export class Motions extends Component<{ log: readonly LogLine[] }> {
  private readonly layer = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate(before: { log: readonly LogLine[] }): Cue[] {
    const lines = this.props.log.slice(before.log.length);
    return happeningsIn(lines.length > MOST_LINES ? [] : lines).map((happening) => {
      const { deed, victim, card } = happening;
      const place = deed === 'take' ? `sale ${card}` : deed === 'destroy' ? `play ${victim} ${card}` : undefined;
      const leaving = place && this.layer.current?.parentElement?.querySelector(`[data-place="${place}"]`);
      return { ...happening, ghost: leaving ? ghostOf(leaving) : undefined };
    });
  }

  override componentDidUpdate(_props: unknown, _state: unknown, cues: Cue[]): void {
    const layer = matchMedia('(prefers-reduced-motion: reduce)').matches ? null : this.layer.current;
    for (const cue of cues) {
      sound(cue);
      if (layer) move(layer, cue);
    }
  }

  override render(): ReactNode {
    return <div className="realms-motions" aria-hidden ref={this.layer} />;
  }
}
