/** Changes to a card, for constant abilities and lasting effects. Each is said as a plural verb phrase. */

import { listed } from '../../core/text.ts';
import type { Ability, Modifier } from '../rules/ability.ts';
import { gain, lose, loseTrait, type Worksheet } from '../rules/attributes.ts';
import { EventKind } from '../rules/events.ts';
import { Facet } from '../rules/facets.ts';
import { Flag } from '../rules/flags.ts';
import { Keyword, type KeywordName } from '../rules/keywords.ts';
import { worksheetOf } from '../rules/refresh.ts';
import type { Scope } from '../rules/scope.ts';
import { Voice } from '../rules/voice.ts';
import type { Trait } from '../traits.ts';
import { type AmountLike, toAmount } from './amounts.ts';
import { agreeing, saying, signed, type Wording } from './english.ts';
import { its, power as powerOf } from './measures.ts';
import type { Amount, Subject, Target } from './shapes.ts';

/** An ability stands for gaining it. */
export type Change = Modifier | Ability;

export const toModifiers = (changes: readonly Change[]): Modifier[] =>
  changes.map((change) => (change.kind === 'modifier' ? change : gains(change)));

/** "gets +1/+0 and gains Raid 1 and Sentinel". */
export function sayModifiers(modifiers: readonly Modifier[], voice: Voice, plural: boolean): string {
  const phrases = modifiers.map((modifier) => modifier.say(voice));
  return listed(
    phrases.map((phrase, i) => {
      const [verb] = /^(gain|lose) /.exec(phrase) ?? [];
      return verb && phrases[i - 1]?.startsWith(verb) ? phrase.slice(verb.length) : agreeing(phrase, plural);
    }),
  );
}

/** A change to abilities, traits or flags. Other constant abilities may depend on it. */
export function altering(
  wording: Wording,
  change: (worksheet: Worksheet, scope: Scope, fixed: readonly number[] | undefined) => void,
  independent = false,
): Modifier {
  return {
    kind: 'modifier',
    say: saying(wording),
    // A change that is not given the scope can read nothing.
    reads: change.length > 1 ? undefined : independent ? 0 : Facet.abilities,
    apply: (card, scope, fixed) => change(worksheetOf(scope.game, card), scope, fixed),
  };
}

const harmful = (modifier: Modifier): Modifier => ({ ...modifier, harms: true });

export function gets(writtenPower: AmountLike, writtenHp: AmountLike): Modifier {
  const [power, hp] = [toAmount(writtenPower), toAmount(writtenHp)];
  const varying = [power, hp].find((amount) => amount.fixed === undefined);
  const size = (amount: Amount): number => amount.fixed ?? amount.factor ?? 1;
  const negative = size(power) < 0 || size(hp) < 0;
  return {
    kind: 'modifier',
    harms: negative,
    fix: (scope) => [power.value(scope), hp.value(scope)],
    apply: (card, scope, fixed) => {
      if (card.role !== 'unit' || card.zone !== 'play') return;
      card.powerBonus += fixed?.[0] ?? power.value(scope);
      card.hpBonus += fixed?.[1] ?? hp.value(scope);
    },
    say(voice) {
      const shown = (amount: Amount): string =>
        amount.fixed === undefined && !amount.forEach ? `${negative ? '-' : '+'}X` : signed(size(amount), negative);
      const tail = !varying ? '' : varying.forEach ? ` ${varying.forEach(voice)}` : ` (X is ${varying.say(voice)})`;
      return `get ${shown(power)}/${shown(hp)}${tail}`;
    },
  };
}

/** For a lasting effect, which fixes the amount. */
export const doublesInPower = (unit: Target): Modifier => ({
  ...gets(its(powerOf, unit), 0),
  say: () => 'double in power',
});

/** In a gained ability "this unit" is the card that gained it (7.1.8), so it cannot use the references around it. */
export function gains(ability: Ability, bearer = 'this unit'): Modifier {
  const say = (): string => {
    const text = ability.say(new Voice(bearer));
    return /^\*\*[\w ]+\*\*$/.test(text) ? `gain ${text}` : `gain "${text}"`;
  };
  const gained = [ability];
  return {
    ...altering(say, (worksheet) => gain(worksheet, gained), ability.kind !== 'constant'),
    keywords: ability.keyword ?? 0,
    grants: ability,
    harms: ability.keyword === Keyword.Bounty,
  };
}

/** Raid or Restore with a number that is worked out. */
export function gainsEach(keyword: (amount: number) => Ability, amount: Amount): Modifier {
  const byValue: Ability[] = [];
  const modifier = altering(
    (voice) =>
      `gain ${keyword(amount.factor ?? 1).say(voice)} ${amount.forEach?.(voice) ?? `times ${amount.say(voice)}`}`,
    (worksheet, scope, fixed) => {
      const value = fixed?.[0] ?? amount.value(scope);
      if (value <= 0) return;
      byValue[value] ??= keyword(value);
      gain(worksheet, [byValue[value]]);
    },
    true,
  );
  return { ...modifier, fix: (scope) => [amount.value(scope)] };
}

/** The keywords that those cards have now, or only the named ones of them. */
export function gainsKeywordsOf(source: Subject, ...only: KeywordName[]): Modifier {
  const bits = only.length > 0 ? only.reduce((all, name) => all | Keyword[name], 0) : -1;
  return altering(
    (voice) =>
      only.length > 0
        ? `gain each of ${listed(only)} that ${source.say(voice)} has`
        : `gain the keywords of ${source.say(voice)}`,
    (worksheet, scope) => {
      for (const card of source.all(scope))
        gain(
          worksheet,
          card.now.abilities.filter(({ keyword = 0 }) => keyword & bits),
        );
    },
  );
}

/** The abilities that those cards have, or had when they last moved. */
export function gainsAbilitiesOf(source: Subject): Modifier {
  const modifier = altering(
    (voice) => `gain the abilities of ${source.say(voice)}`,
    (worksheet, scope) => {
      for (const card of source.all(scope)) gain(worksheet, card.now.abilities);
    },
  );
  return { ...modifier, borrows: true };
}

/** An ability with further conditions, such as When Played/On Attack, comes without them. */
export const gainsWhenPlayedOf = (source: Target): Modifier =>
  altering(
    (voice) => `gain the When Played abilities of ${source.say(voice)}`,
    (worksheet, scope) => {
      for (const ability of source.all(scope).flatMap(({ now }) => now.triggers))
        if (ability.timings.includes('When Played'))
          gain(worksheet, [{ ...ability, events: EventKind.played, timings: ['When Played'] }]);
    },
  );

/** One keyword, or with no name all of them. It cannot be gained meanwhile (8.14.1). */
export function loses(name?: KeywordName): Modifier {
  const bits = name ? Keyword[name] : -1;
  const isLost = ({ keyword = 0 }: Ability): boolean => (keyword & bits) !== 0;
  return harmful(altering(name ? `lose **${name}**` : 'lose all keywords', (worksheet) => lose(worksheet, isLost)));
}

export function losesAbilities(except?: 'except Epic Actions'): Modifier {
  const isLost = (ability: Ability): boolean => !(except && ability.kind === 'action' && ability.epic);
  return harmful(
    altering(`lose all abilities${except ? ` ${except}` : ''}`, (worksheet) => {
      worksheet.blank ||= !except;
      lose(worksheet, isLost);
    }),
  );
}

const isAny = (): boolean => true;

/** It gains this ability, and neither keeps nor can gain any other: not even a second copy's, unless it is a keyword. */
export function hasOnly(ability: Ability): Modifier {
  const { say } = gains(ability);
  const isLost = (other: Ability): boolean => other !== ability;
  return altering(
    (voice) => `${say(voice)} in place of all other abilities`,
    (worksheet) => {
      gain(worksheet, [ability]);
      lose(worksheet, worksheet.losses.includes(isLost) && !ability.keyword ? isAny : isLost);
    },
  );
}

export function gainsTrait(trait: Trait): Modifier {
  return altering(`gain the ${trait} trait`, (worksheet) => {
    if (!worksheet.traits.includes(trait)) worksheet.traits = [...worksheet.traits, trait];
  });
}

export const losesTrait = (trait: Trait): Modifier =>
  harmful(altering(`lose the ${trait} trait`, (worksheet) => loseTrait(worksheet, trait)));

/** The newest such effect wins. A constant one dates from its card's arrival, unless `since` gives a later serial. */
export function printedAs(
  { power, hp }: { readonly power?: number; readonly hp?: number },
  since = toAmount(0),
): Modifier {
  const parts = [power !== undefined && `a printed power of ${power}`, hp !== undefined && `a printed HP of ${hp}`];
  const modifier = altering(`have ${parts.filter(Boolean).join(' and ')}`, (worksheet, scope, fixed) => {
    const began = fixed?.[0] ?? Math.max(scope.self.serial, since.value(scope));
    if (power !== undefined && began >= worksheet.powerSince)
      [worksheet.printedPower, worksheet.powerSince] = [power, began];
    if (hp !== undefined && began >= worksheet.hpSince) [worksheet.printedHp, worksheet.hpSince] = [hp, began];
  });
  return {
    ...modifier,
    harms: Math.max(power ?? 0, hp ?? 0) <= 1,
    fix: ({ game }) => [game.serials],
  };
}

export function flagging(flags: number, text: string): Modifier {
  const modifier = altering(
    text,
    (worksheet) => {
      worksheet.flags |= flags;
    },
    flags !== Flag.leader,
  );
  return { ...modifier, flags };
}

export const isALeader = flagging(Flag.leader, 'count as a leader unit');
export const cantAttack = harmful(flagging(Flag.cantAttack, "can't attack"));
export const cantAttackBases = harmful(flagging(Flag.cantAttackBases, "can't attack bases"));
export const cantBeAttacked = flagging(Flag.cantBeAttacked, "can't be attacked");
export const attacksEitherArena = flagging(Flag.attacksEitherArena, 'can attack units in either arena');
export const strikesFirst = flagging(Flag.strikesFirst, 'deal combat damage first');
export const strikesLast = harmful(flagging(Flag.strikesLast, 'deal combat damage last'));
export const dealsNoCombatDamage = harmful(flagging(Flag.dealsNoCombatDamage, "can't deal combat damage"));
export const cantReady = harmful(flagging(Flag.cantReady, "can't ready"));
export const skipsRegroupReady = harmful(flagging(Flag.skipsRegroupReady, "don't ready in the regroup phase"));
export const cantBeHealed = harmful(flagging(Flag.cantBeHealed, "can't be healed"));
export const survivesWithoutHp = flagging(Flag.survivesWithoutHp, "can't be defeated by having no remaining HP");
export const showsTopCard = flagging(Flag.showsTopCard, 'let you look at the top card of your deck at any time');

const HARMS = {
  defeated: EventKind.defeated,
  damaged: EventKind.damaged,
  captured: EventKind.captured,
  exhausted: EventKind.exhausted,
  'returned to hand': EventKind.returned,
  'taken control of': EventKind.controlTaken,
};

export function cantBe(...harms: (keyof typeof HARMS)[]): Modifier {
  const bits = harms.reduce((all, harm) => all | HARMS[harm], 0);
  return altering(
    `can't be ${listed(harms, 'or')} by enemy card abilities`,
    (worksheet) => {
      worksheet.immunities |= bits;
    },
    true,
  );
}

export const takesAnotherPilot = altering(
  'can have 1 more Pilot played or deployed on it',
  (worksheet) => {
    worksheet.extraPilots++;
  },
  true,
);

/** In place of Overwhelm's base, if the attacker has both and its controller likes. */
export function excessGoesTo(unit: 'an enemy unit' | 'another unit'): Modifier {
  const flags = Flag.excessToUnit | (unit === 'another unit' ? Flag.excessToAnyUnit : 0);
  return flagging(flags, `may deal excess combat damage to ${unit} in the same arena while attacking`);
}
