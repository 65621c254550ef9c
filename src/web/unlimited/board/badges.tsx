/** What is on a unit or a base: tokens, upgrades and captured cards. */
import { type ReactNode, useContext } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, InPlayView } from '../../../unlimited/view/shapes.ts';
import { Icon, type IconName } from '../../kit/icon.tsx';
import { artOf, tintOf } from '../card/art.ts';
import { grouped } from './card-details.tsx';
import { ChoosingContext } from './choosing.ts';
import { captivesOf } from './places.ts';

const isToken = ({ id }: CardView): boolean => faceOf(id).facts.token;
const upgradeCards = ({ upgrades }: InPlayView): InPlayView[] => upgrades.filter((upgrade) => !isToken(upgrade));

export function Badge({ icon, kind, count = 1 }: { icon: IconName; kind: string; count?: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className={`tile-badge ${kind}`}>
      <Icon name={icon} />
      {count > 1 && count}
    </span>
  );
}

export function TokenBadges({ host }: { host: InPlayView }): ReactNode {
  return grouped(host.upgrades.filter(isToken)).map(({ card, count }) => (
    <Badge key={card.id} icon={artOf(faceOf(card.id).facts)} kind={card.id} count={count} />
  ));
}

/** Upgrades and captured cards as counts, where there is no room for `Strips`. */
export function CardBadges({ host }: { host: InPlayView }): ReactNode {
  return (
    <>
      <Badge icon="gi:cog" kind="upgrades" count={upgradeCards(host).length} />
      <Badge icon="gi:handcuffs" kind="captives" count={captivesOf(host).length} />
    </>
  );
}

export const stripCount = (host: InPlayView): number => upgradeCards(host).length + captivesOf(host).length;

/** Upgrades and captured cards by name. One that can be picked is also drawn beside the hand. */
export function Strips({ host }: { host: InPlayView }): ReactNode {
  const { optionsOn } = useContext(ChoosingContext);
  return [...upgradeCards(host), ...captivesOf(host)].map((card) => {
    const { facts } = faceOf(card.id);
    const isCaptive = captivesOf(host).includes(card);
    const kind = `${isCaptive ? 'captive' : tintOf(facts)} ${optionsOn(card.ref).length > 0 ? 'offered' : ''}`;
    return (
      <span key={card.ref} className={`strip ${kind}`}>
        <Icon name={isCaptive ? 'gi:handcuffs' : 'gi:cog'} />
        <span>{facts.title}</span>
      </span>
    );
  });
}

export const attachedNames = (host: InPlayView): string[] => [
  ...host.upgrades.map(({ id }) => `with ${faceOf(id).facts.title}`),
  ...captivesOf(host).map(({ id }) => `guarding ${faceOf(id).facts.title}`),
];
