/** On a small screen, every rival in brief, above the cards of the one who is forward. */
import { type ReactNode, useContext } from 'react';
import { at } from '../../../../core/at.ts';
import type { Seat } from '../../../../core/rules.ts';
import { counted } from '../../../../core/text.ts';
import type { View } from '../../../../unlimited/view/shapes.ts';
import { Icon } from '../../../kit/icon.tsx';
import { ChoosingContext } from '../choosing.ts';
import { HeldCounters } from '../counters.tsx';
import { pickableOn } from './forward.ts';
import './rivals.css';

interface RivalTabsProps {
  view: View;
  rivals: readonly Seat[];
  names: readonly string[];
  deciding: readonly Seat[];
  forward: Seat;
  onForward: (seat: Seat) => void;
}

function Tab({ view, seat, names, deciding, forward, onForward }: RivalTabsProps & { seat: Seat }): ReactNode {
  const { prompt, optionsOn, click } = useContext(ChoosingContext);
  const side = at(view.sides, seat);
  const { base, units, hand, eliminated } = side;
  const targets = pickableOn(side, optionsOn).length;
  // The commonest attack of all should not need the panel first.
  const [onBase] = prompt?.kind === 'defender' && seat !== forward ? optionsOn(base.ref) : [];
  const classes = [seat === forward && 'forward', deciding.includes(seat) && 'deciding', eliminated && 'eliminated'];
  return (
    <li className={`rival-tab ${classes.filter(Boolean).join(' ')}`}>
      <button
        type="button"
        aria-pressed={seat === forward}
        data-targets={targets || undefined}
        onClick={() => onForward(seat)}
      >
        <span className="rival-name">{names[seat]}</span> <HeldCounters view={view} seat={seat} />{' '}
        <span className="rival-life">
          {eliminated ? 'Out' : <b>{Math.max(0, base.hp - base.damage)}</b>}
          {!eliminated && <span className="visually-hidden"> HP,</span>}
        </span>{' '}
        {!eliminated && !onBase && (
          <span className="rival-counts">
            {targets > 0 ? (
              <b>{counted(targets, 'target')}</b>
            ) : (
              <>
                {counted(units.length, 'unit')} <Icon name="gi:poker-hand" />
                {hand.count}
                <span className="visually-hidden"> in hand</span>
              </>
            )}
          </span>
        )}
      </button>
      {onBase && (
        <button
          type="button"
          className="rival-base"
          aria-label={`Attack the base of ${names[seat]}`}
          data-option={onBase.kind}
          data-answer={onBase.key}
          data-once
          onClick={() => click({ card: base })}
        >
          Base −{onBase.exchange?.defender.damage}
        </button>
      )}
    </li>
  );
}

export function RivalTabs(props: RivalTabsProps): ReactNode {
  return (
    <ul className="rival-tabs" aria-label="Rivals, in the order of play">
      {props.rivals.map((seat) => (
        <Tab key={seat} {...props} seat={seat} />
      ))}
    </ul>
  );
}
