/** For each card that a question leaves out and that its player might have expected in it, the reasons. */
import { gather } from '../../core/lists.ts';
import { PLAIN_ATTACK } from '../rules/attack.ts';
import { type Card, hasFlag, NO_CARDS } from '../rules/card.ts';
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

type Tell = (card: Card, reason: Reason | undefined) => void;

function ofCard(game: Game, { seat, options }: ActionQuestion, card: Card, how: Instruction, tell: Tell): void {
  const smuggled = card.zone === 'resources' && how === NO_INSTRUCTION;
  for (const way of [undefined, ...card.now.ways]) {
    if ((way?.name === 'smuggle') !== smuggled) continue;
    const isOffered = options.some((each) => each.kind === 'play' && each.play.card === card && each.play.way === way);
    if (!isOffered) tell(card, whyNotPlayed(game, seat, card, way, how));
  }
}

function unplayed(game: Game, question: ActionQuestion, tell: Tell): void {
  const { seat } = question;
  const { hand, resources } = sideOf(game, seat);
  for (const card of hand) ofCard(game, question, card, NO_INSTRUCTION, tell);
  for (const card of resources) if (card.now.ways.length > 0) ofCard(game, question, card, NO_INSTRUCTION, tell);
  for (const effect of game.lasting) {
    const { term, target } = effect;
    if (term.kind === 'permission' && effect.seat === seat && target)
      ofCard(game, question, target, { scope: lastingScope(game, effect), changes: term.changes }, tell);
  }
}

function ofActions(game: Game, question: ActionQuestion, influences: Influences, tell: Tell): void {
  const { seat, options } = question;
  const { hand, units, leaders } = sideOf(game, seat);
  const attackers = gather(options, (action) => (action.kind === 'attack' ? [action.card] : NO_CARDS));
  const forced = attackers.find((unit) => hasFlag(unit, Flag.mustAttack));
  if (forced) {
    const text = `${named(forced)} must attack now${becauseOf(forced, Flag.mustAttack, influences)}.`;
    for (const card of new Set([...hand, ...units, ...leaders]))
      if (!attackers.includes(card)) tell(card, { text, rule: '1.3.3' });
    return;
  }
  unplayed(game, question, tell);
  for (const unit of units) if (!attackers.includes(unit)) tell(unit, whyNotAttacking(unit, influences));
  const usable = options.filter((action) => action.kind === 'ability');
  for (const card of game.live) {
    for (const ability of card.now.actions) {
      const isTheirs = ability.users === 'anyone' || (card.controller === seat) !== (ability.users === 'opponents');
      if (isTheirs && worksNow(ability, card) && !usable.some((each) => each.card === card && each.ability === ability))
        tell(card, whyNotUsed(game, seat, card, ability));
    }
  }
  for (const rival of opponentsOf(game, seat))
    for (const unit of sideOf(game, rival).units) tell(unit, whyUnattackable(game, unit, influences));
}

function ofDefenders(game: Game, question: CardQuestion, influences: Influences, tell: Tell): void {
  const { seat, source, options, picked, plan = PLAIN_ATTACK } = question;
  if (!source) return;
  for (const { base, units } of opponentsOf(game, seat).map((rival) => sideOf(game, rival))) {
    for (const target of picked ? units : [base, ...units]) {
      if (!options.includes(target) && !picked?.includes(target))
        tell(target, whyNotDefending(game, source, plan, target, influences));
    }
  }
}

export function whyNot(game: Game, question: Question): Record<CardRef, Reason[]> | undefined {
  if (question.kind !== 'action' && question.kind !== 'defender') return undefined;
  const influences = influencesIn(game);
  const reasons: Record<CardRef, Reason[]> = {};
  const tell: Tell = (card, reason) => {
    if (reason && knows(question.seat, card)) reasons[card.serial] = [...(reasons[card.serial] ?? []), reason];
  };
  if (question.kind === 'action') ofActions(game, question, influences, tell);
  else ofDefenders(game, question, influences, tell);
  return reasons;
}
