/** Why a card cannot be played (6.2) or an ability used (6.4). The rules decide that it cannot; this only finds the cause. */
import { onceEach } from '../../core/once-each.ts';
import type { Seat } from '../../core/rules.ts';
import { capitalized, counted, type Text } from '../../core/text.ts';
import { saidBy } from '../card-text.ts';
import type { ActionAbility, Way } from '../rules/ability.ts';
import type { Card } from '../rules/card.ts';
import { canAfford } from '../rules/discounts.ts';
import { withinLimit } from '../rules/limits.ts';
import { means } from '../rules/payment.ts';
import { type Instruction, type Play, pricePlay } from '../rules/pricing.ts';
import { insisting, scopeOf } from '../rules/scope.ts';
import { type Game, sideOf } from '../rules/state.ts';
import { eligibleHosts } from '../rules/upgrades.ts';
import { sentence } from '../terms/english.ts';
import { Exhaust } from '../terms/index.ts';
import { nodeOf, walk } from '../terms/tree.ts';
import { publicName } from './influences.ts';
import type { Reason } from './shapes.ts';

const WAYS = { smuggle: 'With **Smuggle**, ', piloting: 'As a pilot, ', alternative: 'For its alternative cost, ' };

function purse(game: Game, seat: Seat): Text {
  const { ready } = sideOf(game, seat);
  const most = means(game, seat);
  return most === ready ? `you have ${counted(ready, 'ready resource')}` : `you can pay ${most} in all`;
}

function tooDear(game: Game, { seat, price, penalties, discounts, exploit }: Play): Text {
  const penalty = penalties.length > 0 ? ` with the aspect penalty for ${[...new Set(penalties)].join(' and ')}` : '';
  const discount = discounts.length > 0 ? ` ${exploit > 0 ? '**Exploit**' : 'Its discount'} cannot close the gap.` : '';
  return `it costs ${price}${penalty}, and ${purse(game, seat)}.${discount}`;
}

function obstacleTo(game: Game, unhosted: Play): Reason {
  const { seat, card, way, instruction } = unhosted;
  const plays =
    unhosted.as.role === 'upgrade'
      ? eligibleHosts(game, card, seat).map((host) => pricePlay(game, seat, card, way, instruction, host))
      : [unhosted];
  const [play] = plays.sort((a, b) => a.price - b.price);
  const barredBy = (play ?? unhosted).barredBy;
  if (barredBy) return { text: `it cannot be played, because of ${publicName(barredBy)}.`, rule: '6.2.2' };
  if (!play && way?.name === 'piloting')
    return { text: 'it needs a friendly Vehicle with a free seat.', rule: '7.5.17' };
  if (!play) return { text: 'there is no unit that it can be attached to.', rule: '6.2.2' };
  if (!canAfford(game, play)) return { text: tooDear(game, play), rule: play.penalties.length > 0 ? '8.1' : '6.2.4' };
  const unpaid = play.extras.find(({ cost, scope }) => !cost.can(insisting(scope)));
  const cost = unpaid ? ` (${saidBy(card, unpaid.cost)})` : '';
  return { text: `you cannot pay its additional cost${cost}.`, rule: '6.2.4' };
}

export function whyNotPlayed(game: Game, seat: Seat, card: Card, way: Way | undefined, how: Instruction): Reason {
  const { text, rule } = obstacleTo(game, pricePlay(game, seat, card, way, how));
  return { text: way ? `${WAYS[way.name]}${text}` : capitalized(text), rule };
}

const countsResources = onceEach((ability: ActionAbility): boolean =>
  [...walk(nodeOf(ability))].some(([{ op }]) => /^deploysAs|[rR]esource/.test(op)),
);

export function whyNotUsed(game: Game, seat: Seat, card: Card, ability: ActionAbility): Reason {
  const { epic, deploys, limit, costs, effect } = ability;
  const name = epic ? 'Its Epic Action' : 'Its action';
  if (epic && card.epicUsed) return { text: `${name} has been used: it works once a game.`, rule: '7.2.4' };
  if (limit && !withinLimit(game, ability, card, limit))
    return { text: `${name} has been used up for this ${limit.period}.`, rule: '6.4.2' };
  const scope = insisting(scopeOf(game, card, seat));
  const cost = costs.find((each) => !each.can(scope));
  if (cost === Exhaust) return { text: `It is exhausted, and ${name.toLowerCase()} needs it ready.`, rule: '6.4.3' };
  if (cost) {
    const lack = nodeOf(cost).op === 'pay' ? purse(game, seat) : 'you cannot';
    return { text: `${name} needs you to ${saidBy(card, cost)}, and ${lack}.`, rule: '6.4.3' };
  }
  if (!deploys) return { text: `${name} would change nothing.`, rule: '6.4.2' };
  const terms = sentence(saidBy(card, effect));
  const held = countsResources(ability) ? ` You control ${sideOf(game, seat).resources.length}.` : '';
  return { text: `It cannot deploy yet. ${terms}${held}`, rule: '3.4.4' };
}
