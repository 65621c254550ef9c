import './card-face.css';
import type { ReactNode } from 'react';
import { capitalized } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { Facts, Identity } from '../../../unlimited/facts.ts';
import { SceneArt } from '../../art/scene-art.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import { pictureFor, tintOf } from './art.ts';
import { Aspects } from './aspects.tsx';
import { Printed } from './printed.tsx';

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const identityOf = (facts: Facts, back: boolean): Identity => (back && facts.back) || facts;

/** What goes in the two bottom corners. */
function cornersOf(facts: Facts, back: boolean): [power?: string | undefined, hp?: string] {
  const { type, power, hp, upgradePower, upgradeHp } = facts;
  if (type === 'base') return [undefined, `${hp}`];
  if (type === 'upgrade')
    return facts.traits.includes('Fortification') ? [] : [signed(upgradePower), signed(upgradeHp)];
  return type === 'unit' || (back && hp > 0) ? [`${power}`, `${hp}`] : [];
}

function kindOf({ type, arena, hp, token }: Facts, back: boolean): string {
  if (type === 'marker') return 'Token';
  const kind = type === 'unit' || (back && hp > 0) ? (arena ?? 'ground') : type;
  return capitalized(token ? `${kind} token` : kind);
}

interface CardFaceProps {
  id: string;
  /** A leader's other side. */
  back?: boolean;
  /** What it would cost now, if that is known. */
  price?: number | undefined;
}

/** A whole card, as wide as the CSS variable `--card`. A long text ends in an ellipsis, and below 110 px there is none. */
export function CardFace({ id, back = false, price }: CardFaceProps): ReactNode {
  const { facts, text, backText } = faceOf(id);
  const { title, subtitle, aspects, traits } = identityOf(facts, back);
  const lines = back ? backText : text;
  const [power, hp] = cornersOf(facts, back);
  const cost = price ?? facts.cost;
  const hasCost = !facts.token && facts.type !== 'base' && (facts.type !== 'leader' || back);
  const change = cost > facts.cost ? 'dearer' : cost < facts.cost ? 'cheaper' : '';
  return (
    <span className={`card-face ${tintOf({ aspects })} ${hp ? '' : 'footless'}`}>
      <span className="face-head">
        {hasCost && <span className={`face-cost ${change}`}>{cost}</span>}
        <span className={`face-name ${title.length > 17 ? 'long' : ''}`}>
          <span>{title}</span>
          {subtitle && <small>{subtitle}</small>}
        </span>
      </span>
      <span className="art">
        <SceneArt picture={pictureFor(facts, back)} />
        <Aspects aspects={aspects} />
      </span>
      <span className="face-kind">
        <b>{kindOf(facts, back)}</b>
        <span>
          {facts.unique && facts.type !== 'leader' && ' · Unique'}
          {traits.length > 0 && ` · ${traits.join(', ')}`}
        </span>
      </span>
      <span className="face-text">
        {lines.map((line) => (
          <span key={line}>
            <RichText text={line} />
          </span>
        ))}
      </span>
      {hp && (
        <span className="face-foot">
          {power && <span className="stat power">{power}</span>}
          {facts.type !== 'upgrade' && facts.upgradePower + facts.upgradeHp > 0 && (
            <small>
              Pilot {signed(facts.upgradePower)}/{signed(facts.upgradeHp)}
            </small>
          )}
          <span className="stat health">{hp}</span>
        </span>
      )}
      <Printed facts={facts} back={back} />
    </span>
  );
}
