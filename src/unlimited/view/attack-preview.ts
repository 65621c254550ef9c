/** What an attack would come to, found by dealing its combat damage on a copy. Triggers are not run, as they could show hidden cards. */
import { at } from '../../core/at.ts';
import type { Host } from '../../core/rules.ts';
import { capitalized, type Text } from '../../core/text.ts';
import type { Writable } from '../../core/writable.ts';
import { type AttackPlan, beginAttack } from '../rules/attack.ts';
import { type Card, isInPlay, remainingHp } from '../rules/card.ts';
import { dealCombatDamage } from '../rules/combat-damage.ts';
import { copyGame } from '../rules/copy.ts';
import { Keyword } from '../rules/keywords.ts';
import type { Question } from '../rules/questions.ts';
import { cardsInPlay, type Game, isOut, NO_HOST, sideOf } from '../rules/state.ts';
import { resolveTrigger } from '../rules/triggers.ts';
import { Shield } from '../terms/tokens.ts';
import type { Exchange, Harm } from './shapes.ts';

/** The last option is the one that declines, where there is one. */
const DECLINING: Host<Question> = {
  ...NO_HOST,
  choose: ({ options }) => options.length - 1,
  chance: { below: () => 0, shuffle() {} },
};

const FOOTNOTE_MARK = '*';

/** What the mark at the end of a preview means, if any of these has one. */
export function footnoteFor(previews: readonly (Text | undefined)[]): Text | undefined {
  const marked = previews.some((preview) => preview?.endsWith(FOOTNOTE_MARK));
  return marked ? `${FOOTNOTE_MARK}Abilities that trigger first may change this.` : undefined;
}

const shieldsOn = (card: Card): number => card.upgrades.filter(({ definition }) => definition === Shield).length;

function harmTo(before: Card, after: Card): Harm {
  const defeated = before.role === 'base' ? remainingHp(after) === 0 : !isInPlay(after);
  const losesShield = !defeated && shieldsOn(after) < shieldsOn(before);
  return { damage: Math.max(0, after.damage - before.damage), defeated, losesShield };
}

/** `left` is the HP that the defender would have. */
function inWords({ attacker, defender, base, eliminates, uncertain }: Exchange, onBase: boolean, left: number): Text {
  const parts: string[] = [];
  if (!onBase) {
    if (defender.defeated) parts.push('defeats it');
    else if (defender.damage > 0) parts.push(`${defender.damage} damage (${left} left)`);
    else parts.push(defender.losesShield ? 'breaks its Shield' : 'no damage');
  }
  if (base.defeated) parts.push(eliminates ? 'eliminates that player' : 'wins the game');
  else if (onBase) parts.push(`${base.damage} damage (${left} left)`);
  else if (base.damage > 0) parts.push(`${base.damage} to the base`);
  if (attacker.defeated) parts.push('yours is defeated');
  else if (attacker.damage > 0) parts.push(`yours takes ${attacker.damage}`);
  else if (attacker.losesShield) parts.push('you lose a Shield');
  return `${capitalized(parts.join(' · '))}${uncertain ? FOOTNOTE_MARK : ''}`;
}

export function previewAttack(
  game: Game,
  attacker: Card,
  defenders: readonly Card[],
  plan: AttackPlan,
): { preview: Text; exchange: Exchange } {
  const copy = copyGame(game);
  copy.host = DECLINING;
  const twin = (card: Card): Card => cardsInPlay(copy).find(({ serial }) => serial === card.serial) ?? card;
  const target = at(defenders, defenders.length - 1);
  const base = sideOf(game, target.controller).base;
  const [mine, theirs, theirBase] = [twin(attacker), twin(target), twin(base)];
  const attack = beginAttack(copy, mine, defenders.map(twin), plan);
  const triggers = copy.waiting.filter(({ self }) => self.zone === 'play');
  for (const trigger of triggers) if (trigger.ability.keyword === Keyword.Saboteur) resolveTrigger(copy, trigger);
  dealCombatDamage(copy, attack);

  const exchange: Writable<Exchange> = {
    attacker: harmTo(attacker, mine),
    defender: harmTo(target, theirs),
    base: harmTo(base, theirBase),
    uncertain: triggers.some(({ ability }) => !ability.keyword),
  };
  if (isOut(copy, base.owner) && !copy.result) exchange.eliminates = true;
  return {
    preview: inWords(exchange, target === base, remainingHp(theirs)),
    exchange,
  };
}
