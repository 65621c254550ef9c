/** The items of one side beside its units and hand: its leaders, its base and the effects that it has left waiting. */
import type { Encoder } from '../../../core/encoding.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Card, costOf } from '../../rules/card.ts';
import type { Lasting } from '../../rules/lasting.ts';
import type { Game, Side } from '../../rules/state.ts';
import { knows } from '../../rules/zones.ts';
import { deckSummaryOf } from './deck-list.ts';
import { creditsOf } from './holdings.ts';
import { addOneOf, ENEMY_COMMAND, ITEM } from './items.ts';
import { IN_HAND, IN_PLAY, knownFaceOf } from './known-cards.ts';
import { canStillAct, type Tempo } from './tempo.ts';
import { describeUpgrades } from './units.ts';

const UP_TO_FOUR = [0, 1, 2, 3, 4];
const LEADER = {
  state: ITEM.each('leader', ['can act', 'is done', 'has been deployed']),
  away: ITEM.each('leader, resources to deploying', UP_TO_FOUR),
  size: ITEM.one('leader power and HP'),
  holds: ITEM.each('leader beside', ['credits', 'the Force', 'ready resources', 'units', 'ready units', 'cards']),
  hasAttacked: ITEM.one('leader beside exhausted units'),
};
const BASE = ITEM.each('base', ['with its Epic Action', 'without one']);
const EFFECT = ITEM.each('effect', ['for this phase', 'for later']);
const NAMED = ITEM.each('named', ['hidden copies', 'copies seen in hand', 'cost', 'within reach']);
const SEEN = ITEM.each('seen in the enemy hand', ['playable now', 'next round', 'later']);

function describeLeader(item: Encoder, leader: Card, side: Side, acts: boolean): void {
  const credits = creditsOf(side);
  let ready = 0;
  for (let i = 0; i < side.units.length; i++) if (!(side.units[i] as Card).exhausted) ready++;
  item.addCard(knownFaceOf(leader).place, IN_PLAY);
  item.add(LEADER.state + (acts && !leader.exhausted ? 0 : 1));
  if (leader.epicUsed) item.add(LEADER.state + 2);
  else {
    addOneOf(item, LEADER.away, UP_TO_FOUR.length, Math.max(acts ? 0 : 1, costOf(leader) - side.resources.length));
    item.add(LEADER.size, (leader.definition.facts.power + leader.definition.facts.hp) >> 1);
  }
  item.add(LEADER.holds, credits);
  item.add(LEADER.holds + 1, side.markers.length - credits);
  item.add(LEADER.holds + 2, acts ? Math.min(3, side.ready) : 0);
  item.add(LEADER.holds + 3, Math.min(3, side.units.length));
  item.add(LEADER.holds + 4, acts ? Math.min(3, ready) : 0);
  item.add(LEADER.holds + 5, Math.min(2, side.hand.length));
  if (acts && ready < side.units.length) item.add(LEADER.hasAttacked);
}

/** What naming a title means to the side that it is named against, at `first` and the three features after it. */
export function describeNamed(item: Encoder, first: number, game: Game, title: string, target: Side, seat: Seat): void {
  const named = deckSummaryOf(game, target.base.controller).titles.get(title);
  if (!named) return;
  const isNamed = (card: Card): boolean => card.face.identity.title === title;
  const mayCome = (card: Card): boolean => isNamed(card) && !knows(seat, card);
  const copies = (cards: readonly Card[], test: typeof isNamed): number => cards.filter(test).length;
  // Unknown cards are counted over all three piles together, which an open list gives away.
  const hidden = game.features.secretLists
    ? 1
    : copies(target.deck, mayCome) + copies(target.hand, mayCome) + copies(target.resources, mayCome);
  const seen = copies(target.hand, (card) => isNamed(card) && knows(seat, card));
  if (hidden + seen === 0) return;
  item.add(first, hidden);
  item.add(first + 1, seen);
  item.add(first + 2, named.facts.cost);
  if (Math.abs(target.resources.length + 1 - named.facts.cost) <= 1) item.add(first + 3, hidden + seen);
}

function describeEffect(item: Encoder, { self, until, bindings }: Lasting, game: Game, enemy: Side, seat: Seat): void {
  if (knows(seat, self)) item.addCard(knownFaceOf(self).place, IN_PLAY);
  item.add(EFFECT + (until === 'phase' ? 0 : 1));
  const word = bindings?.outcome.word;
  if (word !== undefined) describeNamed(item, NAMED, game, word, enemy, seat);
}

/** `seat` is whose knowledge it is. */
export function describeCommand(
  position: Encoder,
  pool: number,
  game: Game,
  tempo: Tempo,
  side: Side,
  enemy: Side,
  seat: Seat,
): void {
  const { base, leaders, hand } = side;
  const acts = canStillAct(tempo, base.controller);
  for (let i = 0; i < leaders.length; i++) {
    if ((leaders[i] as Card).role !== 'leader') continue;
    position.begin(pool);
    describeLeader(position, leaders[i] as Card, side, acts);
  }
  const hasAbility = !base.epicUsed && base.now.abilities.length > 0;
  if (hasAbility || base.upgrades.length + base.captured.length > 0) {
    position.begin(pool);
    if (hasAbility) position.addCard(knownFaceOf(base).place, IN_PLAY);
    position.add(BASE + (hasAbility ? 0 : 1));
    describeUpgrades(position, base);
  }
  for (let i = 0; i < game.lasting.length; i++) {
    const effect = game.lasting[i] as Lasting;
    if (effect.seat !== base.controller || (effect.term.kind === 'modifier' && effect.target)) continue;
    if (effect.until === 'phase' && tempo.acting === 0) continue;
    position.begin(pool);
    describeEffect(position, effect, game, enemy, seat);
  }
  for (let i = 0; pool === ENEMY_COMMAND && i < hand.length; i++) {
    const card = hand[i] as Card;
    if (!knows(seat, card)) continue;
    position.begin(pool);
    position.addCard(knownFaceOf(card).place, IN_HAND);
    position.add(SEEN + (acts && costOf(card) <= side.ready ? 0 : costOf(card) <= side.resources.length + 1 ? 1 : 2));
  }
}
