import './command.css';
import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { BaseView, LeaderView, SideView, View } from '../../../unlimited/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';
import { usePeek } from '../../kit/peek.tsx';
import { artOf, tintOf } from '../card/art.ts';
import { Aspects } from '../card/aspects.tsx';
import { identityOf } from '../card/card-face.tsx';
import { attachedNames, Strips, Tokens } from './attachments.tsx';
import { DamageFlash } from './damage-flash.tsx';
import { Pickable } from './pickable.tsx';

function Base({ base, defending }: { base: BaseView; defending: boolean }): ReactNode {
  const { facts, text } = faceOf(base.id);
  const left = Math.max(0, base.hp - base.damage);
  const state = [`base, ${left} of ${base.hp} HP`, ...attachedNames(base)].join(', ');
  const epic = text.some((line) => line.includes('Epic Action'));
  return (
    <div className="base-slot">
      <Pickable card={base} state={state} className={defending ? 'defending' : ''}>
        <span className={`base ${tintOf(facts)}`}>
          <Icon name={artOf(facts)} />
          <span className="command-name">{facts.title}</span>
          <span className="base-life">
            <b>{left}</b>/{base.hp}
          </span>
          <span className="base-marks">
            {epic && (base.epicUsed ? <s>Epic</s> : 'Epic')}
            <Aspects aspects={facts.aspects} />
          </span>
          <span className="base-meter">
            <span style={{ width: `${(100 * left) / base.hp}%` }} />
          </span>
          <Tokens host={base} />
        </span>
      </Pickable>
      <Strips host={base} />
      <DamageFlash damage={base.damage} />
    </div>
  );
}

function leaderState({ deployed, epicUsed, exhausted, id }: LeaderView): string {
  const { cost, hp } = faceOf(id).facts;
  if (deployed) return 'Deployed';
  if (epicUsed) return exhausted ? 'Exhausted' : 'Deploy used';
  return cost > 0 && hp > 0 ? `Deploys at ${cost}` : exhausted ? 'Exhausted' : 'Ready';
}

function Leader({ leader }: { leader: LeaderView }): ReactNode {
  const { facts } = faceOf(leader.id);
  const { deployed, exhausted, flipped } = leader;
  const identity = identityOf(facts, flipped && !deployed);
  const state = leaderState(leader);
  const peek = usePeek(leader.id);
  const plate = (
    <span className={`leader-plate ${tintOf(identity)} ${deployed ? 'away' : exhausted ? 'exhausted' : ''}`}>
      <Icon name={artOf(facts)} />
      <span className="command-name">{identity.title}</span>
      <Aspects aspects={identity.aspects} />
      <small>{state}</small>
    </span>
  );
  // Once deployed it is picked where it stands.
  if (deployed) return <div {...peek}>{plate}</div>;
  return (
    <Pickable card={leader} state={`${exhausted ? 'exhausted' : 'ready'} leader, ${state}`}>
      {plate}
    </Pickable>
  );
}

interface CommandProps {
  side: SideView;
  place: 'near' | 'far';
  attack: View['attack'];
}

/** A player's base and leader. */
export function Command({ side, place, attack }: CommandProps): ReactNode {
  return (
    <div className={`command ${place}`}>
      {side.leaders.map((leader) => (
        <Leader key={leader.id} leader={leader} />
      ))}
      <Base base={side.base} defending={attack?.defenders.includes(side.base.ref) ?? false} />
    </div>
  );
}
