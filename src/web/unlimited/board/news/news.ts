/** What has happened between two views. It goes by card, so that turning the table is no news. */
import { faceOf } from '../../../../unlimited/catalogue.ts';
import type { CardRef, CardView, InPlayView, UnitView, View } from '../../../../unlimited/view/shapes.ts';

export interface News {
  /** An attack that has come to blows. */
  readonly strike: View['attack'];
  /** HP gained or, below 0, lost. */
  readonly life: ReadonlyMap<CardRef, number>;
  readonly shieldsLost: readonly CardRef[];
  readonly played: readonly CardRef[];
  readonly deployed: readonly CardRef[];
  readonly defeated: readonly CardRef[];
}

const unitsOf = ({ sides }: View): UnitView[] => sides.flatMap(({ units }) => units);
const byRef = (view: View): Map<CardRef, InPlayView> =>
  new Map([...view.sides.map(({ base }) => base), ...unitsOf(view)].map((card) => [card.ref, card]));
const copiesIn = (cards: readonly CardView[] = [], id: string): number => cards.filter((card) => card.id === id).length;
const leaders = (card: InPlayView | undefined): number =>
  card ? [card, ...card.upgrades].filter(({ id }) => faceOf(id).facts.type === 'leader').length : 0;

/** The last attack, once it is over. */
const struck = ({ attack, lastAttack }: View): View['lastAttack'] => (attack ? undefined : lastAttack);

export function newsBetween(before: View, after: View): News | undefined {
  const [old, now] = [byRef(before), byRef(after)];
  const life = new Map<CardRef, number>();
  const [shieldsLost, played, deployed]: [CardRef[], CardRef[], CardRef[]] = [[], [], []];
  for (const [ref, card] of now) {
    const was = old.get(ref);
    if (leaders(card) > leaders(was)) deployed.push(ref);
    else if (!was) played.push(ref);
    if (was && was.damage !== card.damage) life.set(ref, was.damage - card.damage);
    if (copiesIn(was?.upgrades, 'shield') > copiesIn(card.upgrades, 'shield')) shieldsLost.push(ref);
  }
  // A card that went to a hand or was captured leaves without a bang.
  const fell = ({ id, owner }: UnitView): boolean => {
    const { token, type } = faceOf(id).facts;
    const discarded = ({ sides }: View): number => copiesIn(sides[owner]?.discard.cards, id);
    return token || type === 'leader' || discarded(after) > discarded(before);
  };
  const defeated = unitsOf(before).flatMap((unit) => (!now.has(unit.ref) && fell(unit) ? unit.ref : []));
  const [earlier, latest] = [struck(before), struck(after)];
  const strike = latest?.action === earlier?.action && latest?.attacker === earlier?.attacker ? undefined : latest;
  const news = { strike, life, shieldsLost, played, deployed, defeated };
  return strike || life.size > 0 || [shieldsLost, played, deployed, defeated].flat().length > 0 ? news : undefined;
}
