/** The options that open a move: plays, attacks, abilities, and doing none of those. */
import type { Encoder } from '../../../../core/encoding.ts';
import { type Action, isCardAction } from '../../../rules/actions.ts';
import { type Card, hasKeyword, isSentinel, remainingHp } from '../../../rules/card.ts';
import { Keyword } from '../../../rules/keywords.ts';
import type { Play } from '../../../rules/pricing.ts';
import type { ActionQuestion } from '../../../rules/questions.ts';
import { type Game, sideOf } from '../../../rules/state.ts';
import { bestTrade } from '../fights.ts';
import { gainFrom, lossFrom } from '../hand.ts';
import { creditsOf } from '../holdings.ts';
import { addOneOf } from '../items.ts';
import { knownFaceOf } from '../known-cards.ts';
import {
  ABILITY,
  ACTIONS,
  ASKING,
  ATTACK,
  addIf,
  describeCard,
  enemyOf,
  FEW,
  PICKED,
  PLAY,
  RESTING,
} from './features.ts';

export function describePlay(
  item: Encoder,
  game: Game,
  { seat, card, price, way, host }: Play,
  others: readonly Action[],
): void {
  const side = sideOf(game, seat);
  const left = side.ready + creditsOf(side) - price;
  const gain = gainFrom(card, enemyOf(game, seat));
  let further = 0;
  for (const other of others)
    if (other.kind === 'play' && other.card !== card && other.play.price <= left)
      further = Math.max(further, other.play.price);
  describeCard(item, game, card, seat);
  item.add(PLAY.price, price);
  addOneOf(item, PLAY.left, FEW.length, left - further);
  item.add(PLAY.further + (further > 0 ? 0 : 1), further || 1);
  addIf(item, PLAY.way, way !== undefined);
  if (host) item.add(PLAY.host + (host.controller === seat ? 0 : 1));
  if (gain < 0) return;
  item.add(PLAY.takes + (gain > 0 ? 0 : 2));
  item.add(PLAY.takes + 1, (gain + 2) >> 2);
  item.add(PLAY.takes + 3, (lossFrom(card, side) + 2) >> 2);
}

function describeAttacker(item: Encoder, game: Game, unit: Card): void {
  const { units, base } = enemyOf(game, unit.controller);
  const blow = unit.power + unit.now.raid;
  const near = units.filter((enemy) => enemy.arena === unit.arena);
  const guarded = !hasKeyword(unit, Keyword.Saboteur) && near.some(isSentinel);
  describeCard(item, game, unit, unit.controller);
  item.add(ATTACK, (bestTrade(unit, blow, near, guarded) + 2) >> 2);
  addIf(item, ATTACK + 1, guarded);
  addIf(item, ATTACK + 2, !guarded && blow >= remainingHp(base));
  addIf(
    item,
    ATTACK + 3,
    near.some((enemy) => !enemy.exhausted && enemy.power >= remainingHp(unit)),
  );
}

export function describeAction(item: Encoder, game: Game, { seat, options }: ActionQuestion, action: Action): void {
  // The policy knows no counter but the initiative, which ends a player's round as the others do.
  item.addNamed(ACTIONS, action.kind === 'blast' || action.kind === 'plan' ? 'initiative' : action.kind);
  if (action.kind === 'play') describePlay(item, game, action.play, options);
  else if (action.kind === 'attack') describeAttacker(item, game, action.card);
  else if (action.kind === 'ability') {
    const { card, ability } = action;
    const side = sideOf(game, seat);
    // The other vector, since using a card's ability is quite unlike playing it or attacking with it.
    item.addCard(knownFaceOf(card).place, ability.deploys ? PICKED : ASKING);
    addIf(item, ABILITY, ability.deploys === true);
    addIf(item, ABILITY + 1, ability.epic === true);
    addIf(item, ABILITY + 2, card.now.actions[0] !== ability);
    addIf(
      item,
      ABILITY + 3,
      options.some(({ kind }) => kind === 'attack'),
    );
    item.add(ABILITY + 4, side.ready);
  } else {
    for (const other of options)
      if (isCardAction(other)) item.add(RESTING + (other.kind === 'play' ? 0 : other.kind === 'attack' ? 1 : 2));
    addIf(item, RESTING + 3, game.initiativeTaken);
    item.add(RESTING + 4, enemyOf(game, seat).units.filter(({ exhausted }) => !exhausted).length);
  }
}
