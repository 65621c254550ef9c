/** Terms that only one card of this set needs. */

import { listed } from '../../../core/text.ts';
import type { Arena, Aspect } from '../../facts.ts';
import type { Ability, Limit, Replacement } from '../../rules/ability.ts';
import { lose } from '../../rules/attributes.ts';
import type { Card } from '../../rules/card.ts';
import { admit, announceEntry, placeUnit } from '../../rules/entering-play.ts';
import { EventKind, eventsThisPhase } from '../../rules/events.ts';
import { spendUse, withinLimit } from '../../rules/limits.ts';
import { named } from '../../rules/naming.ts';
import { means, pay as payResources } from '../../rules/payment.ts';
import { PENALTY, unmatchedAspects } from '../../rules/pricing.ts';
import { askCard, askWord, askYesNo } from '../../rules/questions.ts';
import { actingAs, NOTHING, type Scope, scopeOf } from '../../rules/scope.ts';
import { opponentsOf, sideOf } from '../../rules/state.ts';
import { renew } from '../../rules/zones.ts';
import { effect } from '../../terms/effect.ts';
import { happening } from '../../terms/happenings.ts';
// biome-ignore format: the names fill their lines
import {
  always, and, attacker, base, cantReady, chooseOne, damageDealt, does, each, eachPlayer, enemy, returnToHand, reveal,
  self, unit, yourBase,
} from '../../terms/index.ts';
import { altering } from '../../terms/modifiers.ts';
import type { Description, Effect, Filter, Player } from '../../terms/shapes.ts';
import { term } from '../../terms/tree.ts';

const isWhenDefeated = (ability: Ability): boolean =>
  ability.kind === 'triggered' && ability.timings.includes('When Defeated');

export const losesWhenDefeated = term(
  'losesWhenDefeated',
  altering('lose all When Defeated abilities', (worksheet) => lose(worksheet, isWhenDefeated)),
);

export const youHealYourBase = term(
  'youHealYourBase',
  happening(
    EventKind.healed,
    () => 'you heal damage from your base',
    ({ card, seat }, scope) => seat === scope.seat && yourBase.includes(card, scope),
  ),
);

export const youResourceACard = term(
  'youResourceACard',
  happening(
    EventKind.resourced,
    () => 'you resource a card',
    ({ seat }, scope) => seat === scope.seat,
  ),
);

export const eachPlayerHolding = term(
  'eachPlayerHolding',
  (least: number): Player => ({
    form: 'player',
    say: () => `each player with ${least} or more cards in hand`,
    all: (scope) => eachPlayer.all(scope).filter((seat) => sideOf(scope.game, seat).hand.length >= least),
  }),
);

const ONCE_EACH_PHASE: Limit = { times: 1, period: 'phase' };

/** Each mode is counted as an ability with a limit of its own. */
export const chooseOneNotYetChosen = term('chooseOneNotYetChosen', (...modes: Effect[]): Effect => {
  const words = modes.map((mode, i) => ({ key: `mode:${i + 1}`, label: mode, ability: does(mode) }));
  return effect({
    intent: 1,
    say: (voice) =>
      chooseOne(...modes)
        .say(voice)
        .replace(':', " that hasn't been chosen this phase:"),
    act(scope) {
      const { game, self } = scope;
      const open = words.filter(({ ability }) => withinLimit(game, ability, self, ONCE_EACH_PHASE));
      const word = open.length > 0 ? askWord(scope, 'option', 'choose one', open) : undefined;
      const chosen = open.find((one) => one === word);
      if (!chosen) return NOTHING;
      spendUse(game, chosen.ability, self, ONCE_EACH_PHASE);
      return chosen.label.run(scope);
    },
  });
});

/** The one face-down copy of this card that asks, so that the pause is the same whether or not any is in hand. */
function copyThatAsks({ game, seat, self: own }: Scope): Card | undefined {
  const { hand, resources, deck } = sideOf(game, seat);
  if (hand.length === 0) return undefined;
  return [...hand, ...resources, ...deck].find(({ definition }) => definition === own.definition);
}

/** From hand, as such a unit is about to deal combat damage to the base that it attacks. */
export const replacesAttacker = term(
  'replacesAttacker',
  (attackers: Description, price: number, ...aspects: Aspect[]): Replacement => {
    const blow = damageDealt({ by: attackers, kind: 'combat', to: base() });
    const priceIn = ({ game, seat }: Scope): number => price + PENALTY * unmatchedAspects(game, seat, aspects).length;
    const swap = and(reveal(self), returnToHand(attacker));
    return {
      kind: 'replacement',
      zone: 'anywhere',
      events: EventKind.damaged,
      prevents: false,
      matches: (hit, scope) =>
        blow.matches(hit, scope) &&
        hit.attack?.defenders.includes(hit.card) === true &&
        priceIn(scope) <= means(scope.game, scope.seat, false) &&
        scope.self === copyThatAsks(scope),
      replace(hit, scope) {
        const { game, seat } = scope;
        if (!hit.attack) return;
        if (scope.self.zone !== 'hand') {
          const idle = `you could put ${named(scope.self)} in this attacker's place, but hold none`;
          askYesNo(scopeOf(game, hit.attack.attacker, seat), idle, 1, false);
          return;
        }
        const offer = `reveal ${named(scope.self)} and pay ${priceIn(scope)} to put it into play in place of the attacker`;
        if (!askYesNo(scope, offer, 1)) return;
        payResources(game, seat, priceIn(scope), scope.self, false);
        game.holding++;
        swap.run(scope);
        game.holding--;
        const arrived = renew(game, scope.self, 'play', seat);
        placeUnit(game, arrived, true);
        game.log?.(`${named(arrived)} enters play as the attacker.`);
        hit.attack.attacker = arrived;
        admit(game, [arrived]);
        announceEntry(game, [arrived]);
        hit.source = arrived;
        hit.amount = arrived.power;
      },
      say: (voice) =>
        `If ${attackers.say(voice)} would deal combat damage while attacking a base, you may reveal ${voice.self} from your hand and pay [${price}, ${listed(aspects).replace(' and', '')}]. If you do, return the attacker to its owner's hand and put ${voice.self} into play as the attacker, which deals the combat damage instead.`,
    };
  },
);

const ARENAS: readonly Arena[] = ['ground', 'space'];

const readiedThisRegroup = ({ game }: Scope): Card[] =>
  game.phase === 'regroup'
    ? eventsThisPhase(game).flatMap(({ kind, card, others }) =>
        kind === EventKind.readied ? [card] : kind === EventKind.cardsReadied ? others : [],
      )
    : [];

const isBeside = (one: Card, seat: number, arena: Arena | undefined): boolean =>
  one.role === 'unit' && one.controller === seat && one.arena === arena;

const tooLateToReady: Filter = {
  form: 'filter',
  verb: () => 'are in an arena where their controller has readied a unit in this regroup phase',
  test: (one, scope) => readiedThisRegroup(scope).some((other) => isBeside(other, one.controller, one.arena)),
};

/** The first part is for the step in which cards are readied; the second counts what abilities ready in that phase. */
export const limitsEnemyReadying: readonly Ability[] = [
  term<Ability>('limitsEnemyReadying', {
    kind: 'replacement',
    events: EventKind.cardsReadied,
    prevents: false,
    matches: () => true,
    replace(step, scope) {
      for (const seat of opponentsOf(scope.game, scope.seat)) {
        for (const arena of ARENAS) {
          const rivals = step.others.filter((one) => isBeside(one, seat, arena));
          if (rivals.length < 2) continue;
          const kept = askCard(actingAs(scope, seat), `choose the one ${arena} unit that you ready`, rivals, 1);
          step.others = step.others.filter((one) => one === kept || !rivals.includes(one));
        }
      }
    },
    say: () => 'In the regroup phase, each opponent readies no more than 1 ground unit and 1 space unit.',
  }),
  term('countsAbilityReadying', {
    ...always(each(unit(enemy, tooLateToReady)), cantReady),
    say: () => 'Units that abilities ready in that phase count toward this.',
  }),
];
