import { type ReactNode, useContext } from 'react';
import { at } from '../../../core/at.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, UnitView } from '../../../unlimited/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';
import type { Size } from '../../kit/use-size.ts';
import { tintOf } from '../card/art.ts';
import { CardArt } from '../card/card-art.tsx';
import { identityOf } from '../card/card-face.tsx';
import { attachedNames, Badge, CardBadges, Strips, stripCount, TokenBadges } from './badges.tsx';
import { ChoosingContext } from './choosing.ts';
import { Flashes } from './news/flashes.tsx';
import { Outcome, useExchange } from './outcome.tsx';
import { Pickable } from './pickable.tsx';
import { TileName } from './tiles.tsx';
import { formOf } from './tiling.ts';

/** These matter only while a card is being played, so a unit in play does not wear them. */
const SPENT_KEYWORDS = /^(Ambush|Shielded|Smuggle|Exploit|Piloting|Plot|Support)/;
/** The height of a large tile's name, badges and numbers, and of each line of keywords or upgrades between them. */
const [FRAME, LINE] = [84, 16];

/** The height of its name and numbers alone, and of each line of an attack's outcome. */
const [ENDS, OUTCOME_LINE] = [60, 21];

/** A narrower tile has no room for that word between its numbers. */
const ROOM_FOR_BASE = 120;

const isLeaderCard = ({ id }: CardView): boolean => faceOf(id).facts.type === 'leader';

const changeFrom = (printed: number, now: number): string =>
  now > printed ? 'raised' : now < printed ? 'lowered' : '';

/** Spares a mouse the second click of the commonest attack. Keys reach the base as they do any defender. */
function BaseAttack({ unit, width }: { unit: UnitView; width: number }): ReactNode {
  const attack = useContext(ChoosingContext).baseAttackOf(unit.ref);
  if (!attack) return null;
  return (
    <div className="base-attack" data-once>
      <button
        type="button"
        tabIndex={-1}
        aria-label={`Attack the base with ${faceOf(unit.id).facts.title}`}
        title="Attack the base"
        onClick={attack}
      >
        <Icon name="gi:crossed-swords" /> {width >= ROOM_FOR_BASE && 'Base'}
      </button>
    </div>
  );
}

/** A unit in play, or a stack of like tokens, of which the last is the one that acts. */
export function Unit({ stack, size }: { stack: readonly UnitView[]; size: Size }): ReactNode {
  const unit = at(stack, stack.length - 1);
  const { facts } = faceOf(unit.id);
  const { power, hp, damage, exhausted, keywords } = unit;
  const exchange = useExchange(unit.ref);
  const identity = identityOf(facts, isLeaderCard(unit));
  const crowned = [unit, ...unit.upgrades].some(isLeaderCard);
  const sentinel = keywords.includes('Sentinel');
  const form = formOf(size);
  const worn = [...(unit.blank ? ['No abilities'] : []), ...keywords.filter((word) => !SPENT_KEYWORDS.test(word))];
  const lines = form === 'large' && !exchange ? Math.floor((size.height - FRAME) / LINE) : 0;
  const hasStrips = stripCount(unit) <= lines;
  const wornShown = worn.slice(0, lines - (hasStrips ? stripCount(unit) : 0));
  const state = [
    ...(stack.length > 1 ? [`${stack.length} alike`] : []),
    `${power} power`,
    `${hp - damage} of ${hp} HP`,
    exhausted ? 'exhausted' : 'ready',
    ...keywords,
    ...attachedNames(unit),
  ];
  const marks = [exhausted && 'exhausted', crowned && 'crowned', sentinel && 'sentinel', stack.length > 1 && 'stacked'];
  return (
    <Pickable
      card={unit}
      alike={stack.slice(0, -1)}
      state={state.join(', ')}
      className={`unit ${tintOf(identity)} ${marks.filter(Boolean).join(' ')}`}
      over={
        <>
          {form === 'large' && <BaseAttack unit={unit} width={size.width} />}
          <Flashes refs={stack.map(({ ref }) => ref)} />
        </>
      }
    >
      <span className={`card-tile ${form}`}>
        <CardArt id={unit.id} side={isLeaderCard(unit) ? 'back' : 'front'} />
        <TileName name={stack.length > 1 ? `${stack.length}× ${identity.title}` : identity.title} size={size} />
        {(form === 'large' || !exchange) && (
          <span className="tile-badges">
            {crowned && <Badge icon="gi:crown" kind="crown" />}
            {sentinel && !wornShown.includes('Sentinel') && <Badge icon="gi:guarded-tower" kind="guard" />}
            <TokenBadges host={unit} />
            {!hasStrips && <CardBadges host={unit} />}
            {unit.notes.length > 0 && <Badge icon="gi:sparkles" kind="effect" />}
          </span>
        )}
        <span className="tile-lines">
          {exchange && (
            <Outcome exchange={exchange} lines={form === 'large' ? (size.height - ENDS) / OUTCOME_LINE : 0} />
          )}
          {wornShown.map((keyword) => (
            <span key={keyword} className="worn">
              {keyword}
            </span>
          ))}
          {hasStrips && <Strips host={unit} />}
        </span>
        <span className={`tile-stat power ${changeFrom(facts.power, power)}`}>{power}</span>
        <span className={`tile-stat health ${damage > 0 ? 'lowered' : changeFrom(facts.hp, hp)}`}>
          {hp - damage}
          {damage > 0 && form === 'large' && <i>/{hp}</i>}
        </span>
      </span>
    </Pickable>
  );
}
