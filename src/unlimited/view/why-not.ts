/** For each card that a question leaves out and that its player might have expected in it, the reasons. */
import { PLAIN_ATTACK } from '../rules/attack.ts';
import { type Card, hasFlag } from '../rules/card.ts';
import { Flag } from '../rules/flags.ts';
import { lastingScope } from '../rules/lasting.ts';
import { named } from '../rules/naming.ts';
import { type Instruction, NO_INSTRUCTION } from '../rules/pricing.ts';
import type { ActionQuestion, CardQuestion, Question } from '../rules/questions.ts';
import { worksNow } from '../rules/refresh.ts';
import { type Game, opponentsOf, sideOf } from '../rules/state.ts';
import { knows } from '../rules/zones.ts';
import { type Influences, influencesIn } from './influences.ts';
import type { CardRef, Reason } from './shapes.ts';
import { becauseOf, whyNotAttacking, whyNotDefending, whyUnattackable } from './why-not-attack.ts';
import { whyNotPlayed, whyNotUsed } from './why-not-play.ts';

type Reasons = Iterable<[Card, Reason | undefined]>;

/** Not nested in `unplayed`: V8 would keep each call's game in memory until a full collection. */
function* ofCard(game: Game, { seat, options }: ActionQuestion, card: Card, how: Instruction): Reasons {
  const smuggled = card.zone === 'resources' && how === NO_INSTRUCTION;
  for (const way of [undefined, ...card.now.ways]) {
    if ((way?.name === 'smuggle') !== smuggled) continue;
    const isOffered = options.some((each) => each.kind === 'play' && each.play.card === card && each.play.way === way);
    if (!isOffered) yield [card, whyNotPlayed(game, seat, card, way, how)];
  }
}

function* unplayed(game: Game, question: ActionQuestion): Reasons {
  const { seat } = question;
  const { hand, resources } = sideOf(game, seat);
  for (const card of [...hand, ...resources]) yield* ofCard(game, question, card, NO_INSTRUCTION);
  for (const effect of game.lasting) {
    const { term, target } = effect;
    if (term.kind === 'permission' && effect.seat === seat && target)
      yield* ofCard(game, question, target, { scope: lastingScope(game, effect), changes: term.changes });
  }
}

function* ofActions(game: Game, question: ActionQuestion, influences: Influences): Reasons {
  const { seat, options } = question;
  const { hand, units, leaders } = sideOf(game, seat);
  const attackers = options.flatMap((action) => (action.kind === 'attack' ? action.card : []));
  const forced = attackers.find((unit) => hasFlag(unit, Flag.mustAttack));
  if (forced) {
    const text = `${named(forced)} must attack now${becauseOf(forced, Flag.mustAttack, influences)}.`;
    for (const card of new Set([...hand, ...units, ...leaders]))
      if (!attackers.includes(card)) yield [card, { text, rule: '1.3.3' }];
    return;
  }
  yield* unplayed(game, question);
  for (const unit of units) if (!attackers.includes(unit)) yield [unit, whyNotAttacking(unit, influences)];
  const usable = options.filter((action) => action.kind === 'ability');
  for (const card of game.live) {
    for (const ability of card.now.actions) {
      const isTheirs = ability.users === 'anyone' || (card.controller === seat) !== (ability.users === 'opponents');
      if (isTheirs && worksNow(ability, card) && !usable.some((each) => each.card === card && each.ability === ability))
        yield [card, whyNotUsed(game, seat, card, ability)];
    }
  }
  for (const rival of opponentsOf(game, seat))
    for (const unit of sideOf(game, rival).units) yield [unit, whyUnattackable(game, unit, influences)];
}

function* ofDefenders(game: Game, question: CardQuestion, influences: Influences): Reasons {
  const { seat, source, options, picked, plan = PLAIN_ATTACK } = question;
  if (!source) return;
  for (const { base, units } of opponentsOf(game, seat).map((rival) => sideOf(game, rival))) {
    for (const target of picked ? units : [base, ...units]) {
      if (!options.includes(target) && !picked?.includes(target))
        yield [target, whyNotDefending(game, source, plan, target, influences)];
    }
  }
}

export function whyNot(game: Game, question: Question): Record<CardRef, Reason[]> | undefined {
  if (question.kind !== 'action' && question.kind !== 'defender') return undefined;
  const influences = influencesIn(game);
  const found =
    question.kind === 'action' ? ofActions(game, question, influences) : ofDefenders(game, question, influences);
  const reasons: Record<CardRef, Reason[]> = {};
  for (const [card, reason] of found) {
    if (reason && knows(question.seat, card)) reasons[card.serial] = [...(reasons[card.serial] ?? []), reason];
  }
  return reasons;
}
