import './command.css';
import { type ReactNode, useContext } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { BaseView, LeaderView, SideView } from '../../../unlimited/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';
import { usePeek } from '../../kit/peek.tsx';
import { tintOf } from '../card/art.ts';
import { Aspects } from '../card/aspects.tsx';
import { CardArt } from '../card/card-art.tsx';
import { identityOf } from '../card/card-face.tsx';
import { attachedNames, CardBadges, Strips, stripCount, TokenBadges } from './badges.tsx';
import { ChoosingContext } from './choosing.ts';
import { Flashes } from './news/flashes.tsx';
import { Outcome, useExchange } from './outcome.tsx';
import { Pickable } from './pickable.tsx';

/** The share of its HP at which a base is drawn as in danger. */
const DANGER = 0.25;
const MOST_STRIPS = 2;

function Base({ base, roomy }: { base: BaseView; roomy: boolean }): ReactNode {
  const { facts, hasEpicAction } = faceOf(base.id);
  const exchange = useExchange(base.ref);
  const left = Math.max(0, base.hp - base.damage);
  const hasStrips = roomy && !exchange && stripCount(base) <= MOST_STRIPS;
  return (
    <Pickable
      card={base}
      state={[`base, ${left} of ${base.hp} HP`, ...attachedNames(base)].join(', ')}
      className={`base ${tintOf(facts)} ${left <= base.hp * DANGER ? 'failing' : ''}`}
      over={<Flashes refs={[base.ref]} />}
    >
      <span className="command-plate">
        <CardArt id={base.id} />
        <span className="command-name">
          <span>{facts.title}</span>
          <Aspects aspects={facts.aspects} />
        </span>
        {hasStrips && <Strips host={base} />}
        <span className="base-foot">
          <span className="base-life">
            <b>{left}</b>/{base.hp}
          </span>
          {exchange ? (
            <Outcome exchange={exchange} onBase lines={roomy ? 2 : 0} />
          ) : (
            <span className="tile-badges">
              <TokenBadges host={base} />
              {!hasStrips && <CardBadges host={base} />}
              {hasEpicAction && <span className="tile-badge epic">{base.epicUsed ? <s>Epic</s> : 'Epic'}</span>}
            </span>
          )}
        </span>
        <span className="base-meter">
          <span style={{ width: `${(100 * left) / base.hp}%` }} />
        </span>
      </span>
    </Pickable>
  );
}

function leaderState({ deployed, epicUsed, exhausted, id }: LeaderView): string {
  const { deploysAt } = faceOf(id);
  if (deployed) return 'Deployed';
  if (epicUsed) return exhausted ? 'Exhausted' : 'Deploy used';
  return deploysAt ? `Deploys at ${deploysAt}` : exhausted ? 'Exhausted' : 'Ready';
}

const LEADER_BUTTONS: Readonly<Record<string, string>> = { ability: 'Use ability', deploy: 'Deploy' };

function Leader({ leader, roomy }: { leader: LeaderView; roomy: boolean }): ReactNode {
  const { optionsOn, choose } = useContext(ChoosingContext);
  const { facts } = faceOf(leader.id);
  const { deployed, exhausted, flipped } = leader;
  const identity = identityOf(facts, flipped && !deployed);
  const state = leaderState(leader);
  const peek = usePeek(leader.id);
  const options = deployed ? [] : optionsOn(leader.ref);
  // Two abilities cannot be told apart by a word, so they are left to the card's sheet.
  const words = new Set(options.flatMap(({ kind }) => LEADER_BUTTONS[kind] ?? []));
  const hasButtons = roomy && options.length > 0 && words.size === options.length;
  const className = `leader-plate ${tintOf(identity)} ${deployed ? 'away' : exhausted ? 'exhausted' : ''}`;
  const plate = (
    <span className="command-plate">
      <CardArt id={leader.id} side={flipped && !deployed ? 'back' : 'front'} />
      <span className="command-name">
        <span>{identity.title}</span>
        <Aspects aspects={identity.aspects} />
      </span>
      {!(hasButtons && options.some(({ kind }) => kind === 'deploy')) && (
        <small>
          <Icon name="gi:crown" /> {state}
        </small>
      )}
    </span>
  );
  // Once deployed it is picked where it stands.
  if (deployed) {
    return (
      <div className={className} {...peek}>
        {plate}
      </div>
    );
  }
  const buttons = hasButtons && (
    <span className="leader-buttons">
      {options.map((option) => (
        <button
          key={option.key}
          type="button"
          className={option.futile ? 'futile' : option.kind}
          aria-label={`${LEADER_BUTTONS[option.kind]}: ${identity.title}`}
          data-option={option.kind}
          data-answer={option.key}
          onClick={() => choose(option)}
        >
          {LEADER_BUTTONS[option.kind]}
        </button>
      ))}
    </span>
  );
  return (
    <Pickable
      card={leader}
      state={`${exhausted ? 'exhausted' : 'ready'} leader, ${state}`}
      className={className}
      buttons={buttons}
    >
      {plate}
    </Pickable>
  );
}

interface CommandProps {
  side: SideView;
  place: 'near' | 'far';
  /** There is room for buttons and strips on the plates. */
  roomy: boolean;
}

/** A player's leaders and base. */
export function Command({ side, place, roomy }: CommandProps): ReactNode {
  return (
    <div className={`command ${place}`}>
      <div className="command-leaders">
        {side.leaders.map((leader) => (
          <Leader key={leader.id} leader={leader} roomy={roomy && side.leaders.length === 1} />
        ))}
      </div>
      <Base base={side.base} roomy={roomy} />
    </div>
  );
}
