/** What an attack would come to, found by dealing its combat damage on a copy. Triggers are not run, as they could show hidden cards. */
import { at } from '../../core/at.ts';
import type { Host } from '../../core/rules.ts';
import { capitalized, type Text } from '../../core/text.ts';
import { type AttackPlan, beginAttack } from '../rules/attack.ts';
import { type Card, isInPlay, remainingHp } from '../rules/card.ts';
import { dealCombatDamage } from '../rules/combat-damage.ts';
import { copyGame } from '../rules/copy.ts';
import { Keyword } from '../rules/keywords.ts';
import type { Question } from '../rules/questions.ts';
import { cardsInPlay, type Game, NO_HOST, sideOf } from '../rules/state.ts';
import { resolveTrigger } from '../rules/triggers.ts';
import { Shield } from '../terms/tokens.ts';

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

export function previewAttack(game: Game, attacker: Card, defenders: readonly Card[], plan: AttackPlan): Text {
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

  const parts: string[] = [];
  if (target !== base) {
    const dealt = theirs.damage - target.damage;
    if (!isInPlay(theirs)) parts.push('defeats it');
    else if (dealt > 0) parts.push(`${dealt} damage (${remainingHp(theirs)} left)`);
    else parts.push(shieldsOn(theirs) < shieldsOn(target) ? 'breaks its Shield' : 'no damage');
  }
  const toBase = theirBase.damage - base.damage;
  if (remainingHp(theirBase) === 0) parts.push('wins the game');
  else if (target === base) parts.push(`${toBase} damage (${remainingHp(theirBase)} left)`);
  else if (toBase > 0) parts.push(`${toBase} to the base`);
  if (!isInPlay(mine)) parts.push('yours is defeated');
  else if (mine.damage > attacker.damage) parts.push(`yours takes ${mine.damage - attacker.damage}`);
  else if (shieldsOn(mine) < shieldsOn(attacker)) parts.push('you lose a Shield');
  const footnoted = triggers.some(({ ability }) => !ability.keyword);
  return `${capitalized(parts.join(' · '))}${footnoted ? FOOTNOTE_MARK : ''}`;
}
