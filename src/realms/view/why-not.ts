/** For what a turn's options leave out, the reason: cards on sale, abilities, and the bases and players of the other side. */
import { at } from '../../core/at.ts';
import { listed, possessive, subject, type Text } from '../../core/text.ts';
import { type Card, factionNames } from '../card.ts';
import { defenseOf, isExposed, isGuarded } from '../rules/combat.ts';
import { named } from '../rules/context.ts';
import { spendable } from '../rules/pools.ts';
import { priceOf } from '../rules/prices.ts';
import { opponents } from '../rules/seating.ts';
import type { Player, State } from '../rules/state.ts';
import type { Obstacle } from './shapes.ts';

type Reason = Pick<Obstacle, 'text' | 'rule'>;

function tooDear(state: State, player: Player): Obstacle[] {
  const trade = spendable(state, player, 'trade');
  const reason = (card: Card | undefined, place: Pick<Obstacle, 'zone' | 'seat' | 'index'>): Obstacle[] => {
    const price = card ? priceOf(state, player, card, place.zone === 'row' ? place.index : undefined) : 0;
    return price > trade ? [{ ...place, text: `It costs ${price}, and you have ${trade} trade.`, rule: 'buying' }] : [];
  };
  return [
    ...state.row.flatMap((card, index) => reason(card, { zone: 'row', index })),
    ...player.reserved.flatMap((card, index) => reason(card, { zone: 'reserved', seat: player.seat, index })),
    ...reason(state.seating.explorer, { zone: 'explorers' }),
  ];
}

function lockedAllies({ seat, inPlay }: Player): Obstacle[] {
  return inPlay.flatMap(({ face, unlocked }, index) =>
    face.abilities
      .filter(({ bit }) => bit & face.allyAbilities & ~unlocked)
      .map(({ kind, factions }): Obstacle => {
        const faction = factionNames(factions).join(' or ');
        const needed = kind === 'double-ally' ? `two other ${faction} cards` : `another ${faction} card`;
        const text = `Its ${kind.replace('-', ' ')} ability needs ${needed} of yours in play.`;
        return { zone: 'play', seat, index, text, rule: 'allies' };
      }),
  );
}

function unmetNeeds(state: State, player: Player): Obstacle[] {
  return player.inPlay.flatMap((entry, index) =>
    entry.face.abilities.flatMap(({ kind, bit, effect: { needs, price } }): Obstacle[] => {
      if (!needs || !(bit & entry.unlocked & ~entry.used) || needs.holds({ state, player, entry })) return [];
      const rule = kind === 'splinter' ? 'splinter' : price > 0 ? 'tech' : 'playing-cards';
      return [{ zone: 'play', seat: player.seat, index, text: `You can use it only if ${needs.text}.`, rule }];
    }),
  );
}

function behindOutposts(state: State, { seat }: Player): Reason {
  const outposts = at(state.seating.sharing, seat).flatMap((sharer) =>
    at(state.players, sharer).inPlay.flatMap(({ card }) => (card.type === 'outpost' ? named(card) : [])),
  );
  const text = `The outpost${outposts.length > 1 ? 's' : ''} ${listed(outposts)} must be destroyed first.`;
  return { text, rule: 'outposts' };
}

function outOfReach(state: State, what: Text): Reason {
  return {
    text: `In this format you can attack only ${what}.`,
    rule: state.seating.setup.format === 'emperor' ? 'emperor' : 'hunter',
  };
}

function whyNotBase(state: State, player: Player, owner: Player, card: Card): Reason | undefined {
  const { bases } = player.reach;
  const combat = spendable(state, player, 'combat');
  if (!bases.includes(owner.seat)) return outOfReach(state, `${listed(bases.map(possessive))} bases`);
  if (!isExposed(card, isGuarded(state, owner.seat))) return behindOutposts(state, owner);
  const defense = defenseOf(card, owner);
  const text = `Destroying it takes ${defense} combat at once, and you have ${combat}.`;
  return defense > combat ? { text, rule: 'bases' } : undefined;
}

function whyNotPlayer(state: State, player: Player, target: Player): Reason | undefined {
  const { players } = player.reach;
  if (!players.includes(target.seat)) return outOfReach(state, listed(players.map(subject)));
  if (isGuarded(state, target.seat)) return behindOutposts(state, target);
  return spendable(state, player, 'combat') === 0
    ? { text: 'You have no combat to attack with.', rule: 'attacking' }
    : undefined;
}

export function obstaclesFor(state: State, player: Player): Obstacle[] {
  const obstacles = [...tooDear(state, player), ...lockedAllies(player), ...unmetNeeds(state, player)];
  for (const rival of opponents(state, player.seat)) {
    const { seat, inPlay } = rival;
    const reason = whyNotPlayer(state, player, rival);
    if (reason) obstacles.push({ seat, ...reason });
    for (const [index, { card }] of inPlay.entries()) {
      const reason = card.isBase && whyNotBase(state, player, rival, card);
      if (reason) obstacles.push({ zone: 'play', seat, index, ...reason });
    }
  }
  return obstacles;
}
