import { type ReactNode, useContext } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, InPlayView } from '../../../unlimited/view/shapes.ts';
import { Icon } from '../../kit/icon.tsx';
import { usePeek } from '../../kit/peek.tsx';
import { artOf, tintOf } from '../card/art.ts';
import { signed } from '../card/card-face.tsx';
import { grouped } from './card-details.tsx';
import { ChoosingContext } from './choosing.ts';

const isToken = ({ id }: CardView): boolean => faceOf(id).facts.token;

/** More strips than this are summed up in the last one. */
const MOST_STRIPS = 3;

export const stripCount = ({ upgrades, captured }: InPlayView): number =>
  Math.min(MOST_STRIPS, upgrades.filter((upgrade) => !isToken(upgrade)).length + captured.length);

export function Tokens({ host }: { host: InPlayView }): ReactNode {
  return (
    <span className="tokens">
      {grouped(host.upgrades.filter(isToken)).map(({ card, count }) => (
        <span key={card.id} className={card.id}>
          <Icon name={artOf(faceOf(card.id).facts)} />
          {count > 1 && count}
        </span>
      ))}
    </span>
  );
}

function Strip({ card }: { card: CardView | InPlayView }): ReactNode {
  const { optionsOn } = useContext(ChoosingContext);
  const { facts } = faceOf(card.id);
  const isUpgrade = 'power' in card;
  const kind = `${isUpgrade ? tintOf(facts) : 'captive'} ${optionsOn(card.ref).length > 0 ? 'offered' : ''}`;
  return (
    <span className={`strip ${kind}`} {...usePeek(card.id)}>
      {!isUpgrade && <Icon name="gi:handcuffs" />}
      <span>{facts.title}</span>
      {isUpgrade && (card.power !== 0 || card.hp !== 0) && (
        <b>
          {signed(card.power)}/{signed(card.hp)}
        </b>
      )}
    </span>
  );
}

/** Upgrades and captured cards, tucked under their host. When one can be picked it is also drawn beside the hand. */
export function Strips({ host }: { host: InPlayView }): ReactNode {
  const cards = [...host.upgrades.filter((upgrade) => !isToken(upgrade)), ...host.captured];
  const shown = cards.length > MOST_STRIPS ? cards.slice(0, MOST_STRIPS - 1) : cards;
  return (
    <>
      {shown.map((card) => (
        <Strip key={card.ref} card={card} />
      ))}
      {shown.length < cards.length && <span className="strip tint-none">and {cards.length - shown.length} more</span>}
    </>
  );
}

export const attachedNames = ({ upgrades, captured }: InPlayView): string[] => [
  ...upgrades.map(({ id }) => `with ${faceOf(id).facts.title}`),
  ...captured.map(({ id }) => `guarding ${faceOf(id).facts.title}`),
];
