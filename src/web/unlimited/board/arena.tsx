import './arena.css';
import { AnimatePresence, motion, useReducedMotion } from 'motion/react';
import type { CSSProperties, ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { Arena as ArenaName } from '../../../unlimited/facts.ts';
import type { UnitView, View } from '../../../unlimited/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';
import { artOf, tintOf } from '../card/art.ts';
import { identityOf } from '../card/card-face.tsx';
import { Printed } from '../card/printed.tsx';
import { attachedNames, Strips, stripCount, Tokens } from './attachments.tsx';
import { DamageFlash } from './damage-flash.tsx';
import { Pickable } from './pickable.tsx';

/** These matter only while a card is being played, so a unit in play does not wear them. */
const SPENT_KEYWORDS = /^(Ambush|Shielded|Smuggle|Exploit|Piloting|Plot|Support)/;

const changeFrom = (printed: number, now: number): string =>
  now > printed ? 'raised' : now < printed ? 'lowered' : '';

function Unit({ unit, attack }: { unit: UnitView; attack: View['attack'] }): ReactNode {
  const { facts } = faceOf(unit.id);
  const { ref, power, hp, damage, exhausted, keywords } = unit;
  const isLeader = facts.type === 'leader';
  const identity = identityOf(facts, isLeader);
  const worn = keywords.filter((keyword) => !SPENT_KEYWORDS.test(keyword));
  const state = [`${power} power`, `${hp - damage} of ${hp} HP`, exhausted ? 'exhausted' : 'ready', ...keywords];
  const role = attack?.attacker === ref ? 'picked' : attack?.defenders.includes(ref) ? 'defending' : '';
  const marks = [exhausted && 'exhausted', isLeader && 'leader', keywords.includes('Sentinel') && 'sentinel'];
  return (
    <>
      <Pickable card={unit} state={[...state, ...attachedNames(unit)].join(', ')} className={role}>
        <span className={`unit ${tintOf(identity)} ${marks.filter(Boolean).join(' ')}`}>
          <span className={`unit-name ${identity.title.length > 16 ? 'long' : ''}`}>{identity.title}</span>
          <span className="art">
            <Icon name={artOf(facts)} />
            <Printed facts={facts} back={isLeader} />
            <span className="unit-marks">
              {isLeader && <Icon name="gi:crown" />}
              {unit.notes.length > 0 && <Icon name="gi:sparkles" />}
            </span>
            <Tokens host={unit} />
            <span className="unit-keywords">
              {unit.blank && <span>No abilities</span>}
              {worn.map((keyword) => (
                <span key={keyword}>{keyword}</span>
              ))}
            </span>
          </span>
          <span className="face-foot">
            <span className={`stat power ${changeFrom(facts.power, power)}`}>{power}</span>
            <span className={`stat health ${damage > 0 ? 'lowered' : changeFrom(facts.hp, hp)}`}>
              {hp - damage}
              {damage > 0 && <i>/{hp}</i>}
            </span>
          </span>
        </span>
      </Pickable>
      <Strips host={unit} />
      <DamageFlash damage={damage} />
    </>
  );
}

function Rank({ units, attack, side }: { units: UnitView[]; attack: View['attack']; side: string }): ReactNode {
  const { length } = units;
  const still = useReducedMotion();
  const fit = {
    '--in-1-row': Math.max(length, 1),
    '--in-2-rows': Math.max(Math.ceil(length / 2), 1),
    '--in-3-rows': Math.max(Math.ceil(length / 3), 1),
    '--strips': Math.max(0, ...units.map(stripCount)),
  };
  const slots = units.map((unit) => (
    <motion.div
      key={unit.ref}
      className="unit-slot"
      layout={!still && 'position'}
      initial={!still && { opacity: 0, y: side === 'near' ? 70 : -70, scale: 1.2 }}
      animate={{ opacity: 1, y: 0, scale: 1 }}
      exit={{ opacity: 0, scale: 0.6, transition: { delay: 0.25, duration: 0.25 } }}
      transition={{ duration: 0.28 }}
    >
      <Unit unit={unit} attack={attack} />
    </motion.div>
  ));
  return (
    <div className={`rank ${side}`}>
      <div style={fit as CSSProperties}>
        {still ? slots : <AnimatePresence initial={false}>{slots}</AnimatePresence>}
      </div>
    </div>
  );
}

interface ArenaProps {
  name: ArenaName;
  /** Shown on a phone, which has no centre column for it. */
  round?: number | undefined;
  far: UnitView[];
  near: UnitView[];
  attack: View['attack'];
}

export function Arena({ name, round = 0, far, near, attack }: ArenaProps): ReactNode {
  return (
    <section className={`arena ${name}`} aria-label={`${name} arena`}>
      <Rank units={far} attack={attack} side="far" />
      <p className="eyebrow">
        {name}
        {round > 0 && <small>Round {round}</small>}
      </p>
      <Rank units={near} attack={attack} side="near" />
    </section>
  );
}
