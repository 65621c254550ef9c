import type { ReactNode } from 'react';
import type { Text } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, InPlayView, Reason, Sum, UnitView, UnlimitedOption } from '../../../unlimited/view/shapes.ts';
import { RichText } from '../../kit/rich-text.tsx';
import { WhyNot } from '../../table/why-not.tsx';
import { signed } from '../card/card-face.tsx';
import { LargeCard } from '../card/large-card.tsx';
import { captivesOf } from './places.ts';

/** "Costs 5: Printed cost 3, Aspect penalty +2". */
export const priceText = (price: Sum): Text =>
  price.parts.length > 1 ? sumText('Costs', price) : `**Costs ${price.total}**`;

function sumText(name: string, { total, parts }: Sum): Text {
  const sum = parts.map(({ label, amount }, index) => `${label} ${index === 0 ? amount : signed(amount)}`);
  return `**${name} ${total}**: ${sum.join(', ')}`;
}

/** Equal cards once each, with how many there are. */
export function grouped<T extends CardView>(cards: readonly T[]): { card: T; count: number }[] {
  const groups = new Map<string, { card: T; count: number }>();
  for (const card of cards) groups.set(card.id, { card, count: (groups.get(card.id)?.count ?? 0) + 1 });
  return [...groups.values()];
}

function upgradeText({ card, count }: { card: InPlayView; count: number }): Text {
  const { facts, text, backText } = faceOf(card.id);
  const adds = card.power || card.hp ? ` ${signed(card.power * count)}/${signed(card.hp * count)}` : '';
  const lines = facts.type === 'leader' ? backText : text;
  return `**${facts.title}${count > 1 ? ` ×${count}` : ''}${adds}** ${lines.join(' ')}`;
}

function stateOf(card: InPlayView | UnitView): Text[] {
  const { damage, power, hp, keywords } = card;
  const captured = captivesOf(card);
  const upgrades = grouped(card.upgrades).map(upgradeText);
  const life = `${hp - damage} of ${hp} HP`;
  const now = [
    'arena' in card && `${power} power`,
    hp > 0 && !('deployed' in card && !card.deployed) && life,
    card.exhausted && 'exhausted',
    ...keywords,
  ];
  return [
    now.some(Boolean) && `**Now** ${now.filter(Boolean).join(', ')}`,
    ...(('arena' in card && card.sums) || []).map((sum) => sumText(sum.name, sum)),
    card.blank && '**It has lost its abilities.**',
    'epicUsed' in card && card.epicUsed === true && 'Its Epic Action has been used.',
    card.owner !== card.controller && `Owned by {${card.owner}}.`,
    ...card.notes,
    ...upgrades,
    captured.length > 0 && `**Guards** ${captured.map(({ id }) => faceOf(id).facts.title).join(', ')}`,
  ].filter((line) => line !== false);
}

interface CardDetailsProps {
  card: CardView | InPlayView;
  price?: Sum | undefined;
  reasons: readonly Reason[];
  options?: readonly UnlimitedOption[] | undefined;
}

/** The large view of a card on the table: what is printed, and what is so now. */
export function CardDetails({ card, price, reasons, options = [] }: CardDetailsProps): ReactNode {
  const state = 'damage' in card ? stateOf(card) : [];
  const outcomes = options.flatMap(({ label, preview }) => (preview ? [`${label}: ${preview}`] : []));
  const lines = [...(price && price.parts.length > 1 ? [priceText(price)] : []), ...state, ...outcomes];
  return (
    <LargeCard id={card.id} gained={state}>
      <WhyNot game="unlimited" reasons={reasons} />
      {[...new Set(lines)].map((line) => (
        <p key={line}>
          <RichText text={line} />
        </p>
      ))}
    </LargeCard>
  );
}
