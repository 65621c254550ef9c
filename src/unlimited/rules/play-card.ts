/** Play a Card (6.2), for the action and for every ability that plays one. Its triggers are left waiting. */

import { at } from '../../core/at.ts';
import { does } from '../../core/text.ts';
import { type Card, isInPlay, isPresent, isUnique, NO_CARDS } from './card.ts';
import { putInResources } from './card-flow.ts';
import { topOfDeck } from './deck-cards.ts';
import { buyDiscounts } from './discounts.ts';
import { admit, announceEntry, placeUnit } from './entering-play.ts';
import { EventKind, eventOf, Tag } from './events.ts';
import { keywordRule } from './keywords.ts';
import { spendLasting } from './lasting.ts';
import { settle } from './maintenance.ts';
import { named } from './naming.ts';
import { means, pay } from './payment.ts';
import { fullPrice, type Play, playsByHost } from './pricing.ts';
import { askIndex, askYesNo } from './questions.ts';
import { refresh } from './refresh.ts';
import { during, insisting, scopeOf } from './scope.ts';
import { type Game, isOut } from './state.ts';
import { noteTriggers } from './triggers.ts';
import { fasten } from './upgrades.ts';
import { move, renew } from './zones.ts';

/** Returns the card as it arrived, unless paying for it ended the game or took it away. */
export function playCard(game: Game, offered: Play): Card | undefined {
  const play = offered.as.role === 'upgrade' ? chooseHost(game, offered) : offered;
  const { seat, card } = play;
  if (play.free === 'optional') offerToPay(game, play);
  game.log?.(describe(play), play.penalties.length > 0 ? '8.1' : keywordRule(play.way?.keyword ?? 0));
  const depth = game.depth++;
  for (const effect of play.spends) spendLasting(game, effect);
  const givenUp = play.discounts.length > 0 ? buyDiscounts(game, play) : NO_CARDS;
  if (givenUp.length > 0) settle(game);
  const payment = pay(game, seat, play.price, card, true, play);
  for (const { cost, scope } of play.extras) cost.run(insisting(scope));
  if (game.result || !isPresent(card) || isOut(game, seat)) {
    game.depth = depth;
    return undefined;
  }

  const tags = originTags(play) | (payment.credits > 0 ? Tag.withCredit : 0);
  const arrived = place(game, play);
  if (tags & (Tag.smuggled | Tag.plotted)) putInResources(game, seat, topOfDeck(game, seat, 1), false);
  const event = eventOf(game, EventKind.played, seat, arrived, payment.resources, tags);
  event.others = givenUp;
  // It counts as played from the moment it arrives, for its own abilities too (6.2.5d).
  game.history.push(event);
  game.holding++;
  for (const { change, scope } of play.applied)
    change.arrive?.(arrived, during(event, scope, scope.self.serial === card.serial ? arrived : scope.self));
  game.holding--;
  if (arrived.zone === 'play') admit(game, [arrived]);
  else refresh(game);
  noteTriggers(game, event);
  if (arrived.zone === 'play') announceEntry(game, [arrived]);
  settle(game);
  if (arrived.role === 'event' && !play.blank) resolveEvent(game, play, arrived);
  game.depth = depth;
  return arrived;
}

function offerToPay(game: Game, play: Play): void {
  const price = fullPrice(play);
  if (price === 0 || price > means(game, play.seat)) return;
  if (askYesNo(scopeOf(game, play.card, play.seat), `play it for free, rather than for ${price}`, 1)) return;
  play.free = false;
  play.price = price;
}

function chooseHost(game: Game, play: Play): Play {
  const plays = playsByHost(game, play);
  const options = plays.map(({ host }) => host as Card);
  const { upgradePower, upgradeHp } = play.card.definition.facts;
  const intent = upgradePower + upgradeHp > 0 ? 1 : upgradePower + upgradeHp < 0 ? -1 : 0;
  return at(
    plays,
    askIndex(game, {
      kind: 'card',
      seat: play.seat,
      source: play.card,
      term: 'choose what to attach it to',
      intent,
      play,
      options,
    }),
  );
}

function describe({ seat, card, way, host, price, discounts }: Play): string {
  const how = way?.name === 'smuggle' ? ' using Smuggle' : card.zone === 'discard' ? ' from the discard pile' : '';
  const onto = host ? `${way?.name === 'piloting' ? ' as a pilot' : ''} on ${named(host)}` : '';
  return `${does(seat, 'play')} ${named(card)}${how}${onto} for ${price}${discounts.length > 0 ? ', less what is given up' : ''}.`;
}

function originTags({ card, way, instruction }: Play): number {
  const zone = card.zone === 'hand' ? Tag.fromHand : card.zone === 'resources' ? Tag.fromResources : 0;
  return zone | (way?.name === 'smuggle' ? Tag.smuggled : 0) | (instruction.tags ?? 0);
}

function place(game: Game, { seat, card, as, host, ready }: Play): Card {
  if (as.role === 'event' || (host && !isInPlay(host))) return move(game, card, 'discard');
  const arrived = renew(game, card, 'play', seat);
  if (host) fasten(arrived, host);
  else placeUnit(game, arrived, !ready);
  game.mayHaveDuplicates ||= isUnique(arrived);
  return arrived;
}

function resolveEvent(game: Game, play: Play, event: Card): void {
  for (const ability of event.now.abilities) {
    if (ability.kind === 'event' && !game.result) ability.effect.run(scopeOf(game, event, play.seat));
  }
}
