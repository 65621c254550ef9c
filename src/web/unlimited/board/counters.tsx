/** The initiative and Twin Suns' two other counters: who holds each, and what taking it does. */
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../core/rules.ts';
import { does, type Text } from '../../../core/text.ts';
import type { Counter } from '../../../unlimited/rules/counters.ts';
import type { View } from '../../../unlimited/view/shapes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Icon } from '../../kit/icon.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import './counters.css';

export const COUNTERS = {
  initiative: {
    name: 'Initiative',
    icon: 'gi:power-lightning',
    briefly: 'go first next',
    does: 'You act first in the next round.',
  },
  blast: {
    name: 'Blast',
    icon: 'gi:bright-explosion',
    briefly: '1 to each rival',
    does: 'You deal 1 damage to each enemy base.',
  },
  plan: {
    name: 'Plan',
    icon: 'gi:card-exchange',
    briefly: 'swap a card',
    does: 'You draw a card, then put one from your hand under your deck.',
  },
} as const;

export const isCounter = (kind: string): kind is Counter => Object.hasOwn(COUNTERS, kind);

const countersIn = (view: View): Counter[] => (view.counters ? ['initiative', 'blast', 'plan'] : ['initiative']);

/** Who has taken it this round. */
function takerOf(view: View, counter: Counter): Seat | undefined {
  if (counter !== 'initiative') return view.counters?.[counter];
  return view.initiativeTaken ? view.initiative : undefined;
}

function stateOf(view: View, counter: Counter): Text {
  const taker = takerOf(view, counter);
  if (taker !== undefined) return `${does(taker, 'have', 'has')} taken it.`;
  const isHeld = counter === 'initiative' && !view.sides[view.initiative]?.eliminated;
  return isHeld ? `${does(view.initiative, 'hold')} it, but it is still available.` : 'It is available.';
}

/** Those that nobody has taken, in the centre of the table. A click explains them all. */
export function FreeCounters({ view }: { view: View }): ReactNode {
  const [open, setOpen] = useState(false);
  const free = countersIn(view).filter((counter) => takerOf(view, counter) === undefined);
  return (
    <>
      <button type="button" className="free-counters" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="visually-hidden">Counters available: </span>
        {free.map((counter) => (
          <span key={counter} className="counter-chip" data-counter={counter} title={COUNTERS[counter].does}>
            <Icon name={COUNTERS[counter].icon} /> <span className="counter-name">{COUNTERS[counter].name} </span>
          </span>
        ))}
        {free.length === 0 && <span className="counter-chip">No counter left</span>}
      </button>
      {open && (
        <Dialog title="The counters" onClose={() => setOpen(false)}>
          <p>
            Taking a counter ends your round, so each player takes at most one. Nobody may pass while one is available.
          </p>
          {countersIn(view).map((counter) => (
            <p key={counter}>
              <span className="counter-chip" data-counter={counter}>
                <Icon name={COUNTERS[counter].icon} /> {COUNTERS[counter].name}
              </span>{' '}
              {COUNTERS[counter].does} <RichText text={stateOf(view, counter)} />
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** The initiative shows from the deal on, even while it can be taken from its holder. */
export function HeldCounters({ view, seat }: { view: View; seat: Seat }): ReactNode {
  const side = view.sides[seat];
  const isDealt = view.round > 0 || (side !== undefined && side.resources.count + side.hand.count > 0);
  const holds = (counter: Counter): boolean =>
    counter === 'initiative'
      ? view.initiative === seat && isDealt && !side?.eliminated
      : takerOf(view, counter) === seat;
  return countersIn(view)
    .filter(holds)
    .map((counter) => {
      const isTaken = takerOf(view, counter) === seat;
      return (
        <span
          key={counter}
          className={`held-counter ${isTaken ? 'taken' : ''}`}
          data-counter={counter}
          title={COUNTERS[counter].does}
        >
          <Icon name={COUNTERS[counter].icon} />
          <span className="pile-word">
            {COUNTERS[counter].name}
            {isTaken && ' taken'}
          </span>
        </span>
      );
    });
}
