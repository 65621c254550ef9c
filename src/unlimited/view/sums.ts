/** What a unit's modified numbers are made of (8.15). */
import type { Text } from '../../core/text.ts';
import type { Ability } from '../rules/ability.ts';
import type { Attributes } from '../rules/attributes.ts';
import { type Card, hasKeyword } from '../rules/card.ts';
import { Keyword } from '../rules/keywords.ts';
import { named } from '../rules/naming.ts';
import type { Game } from '../rules/state.ts';
import { isAttacking } from '../rules/state.ts';
import type { Influences } from './influences.ts';
import type { NamedSum, Sum } from './shapes.ts';

type Part = Sum['parts'][number];

const totalOf = (parts: readonly Part[]): number => parts.reduce((sum, { amount }) => sum + amount, 0);

export const isUnderEffect = (game: Game, card: Card): boolean => game.lasting.some(({ target }) => target === card);

/** Parts of one label become one, and those after the first that come to nothing are dropped. */
function merged(parts: readonly Part[]): Part[] {
  const all: { label: Text; amount: number }[] = [];
  for (const { label, amount } of parts) {
    const earlier = all.find((part) => part.label === label);
    if (earlier) earlier.amount += amount;
    else all.push({ label, amount });
  }
  return all.filter(({ amount }, i) => amount !== 0 || i === 0);
}

/** Adds to `parts`. */
function sumOf(name: string, total: number, parts: Part[]): NamedSum | undefined {
  if (parts.length === 1 && parts[0]?.label === 'printed' && parts[0].amount === total) return undefined;
  // Abilities that double or take away, or that depend on each other without end, leave a remainder.
  parts.push({ label: 'other effects', amount: total - Math.max(0, totalOf(parts)) });
  const all = merged(parts);
  return all.length > 1 || all[0]?.label !== 'printed' ? { name, total, parts: all } : undefined;
}

function statSum(game: Game, unit: Card, stat: 'power' | 'hp', influences: Influences): NamedSum | undefined {
  const isPower = stat === 'power';
  const printedIn = ({ printedPower, printedHp }: Attributes): number => (isPower ? printedPower : printedHp);
  const total = isPower ? unit.power : unit.hp;
  const printed = printedIn(unit.now);
  const isReprinted = printed !== printedIn(unit.face.printed);
  const reprinter = isReprinted ? influences(unit).findLast(({ reprints }) => reprints) : undefined;
  const parts: Part[] = [{ label: reprinter ? `set by ${reprinter.from}` : 'printed', amount: printed }];
  for (const upgrade of unit.upgrades) {
    const { upgradePower, upgradeHp } = upgrade.definition.facts;
    parts.push({ label: named(upgrade), amount: isPower ? upgradePower : upgradeHp });
  }
  if (isPower && hasKeyword(unit, Keyword.Grit)) parts.push({ label: 'Grit', amount: unit.damage });
  if (isPower && isAttacking(game, unit)) parts.push({ label: 'Raid', amount: unit.now.raid });
  if (totalOf(parts) !== total || isUnderEffect(game, unit))
    for (const influence of influences(unit)) parts.push({ label: influence.from, amount: influence[stat] });
  return sumOf(isPower ? 'Power' : 'HP', total, parts);
}

function keywordSum(unit: Card, name: 'Raid' | 'Restore', influences: Influences): NamedSum | undefined {
  const field = name === 'Raid' ? 'raid' : 'restore';
  const total = unit.now[field];
  const printed = unit.face.printed[field];
  if (total === printed || total === 0) return undefined;
  const amountIn = (abilities: readonly Ability[]): number =>
    abilities.reduce((sum, { keyword, amount = 0 }) => sum + (keyword === Keyword[name] ? amount : 0), 0);
  const gains = influences(unit).map(({ from, gained }) => ({ label: from, amount: amountIn(gained) }));
  return sumOf(name, total, [{ label: 'printed', amount: printed }, ...gains]);
}

/** Nothing is attached to it and no effect touches it. */
function isAsPrinted(game: Game, card: Card): boolean {
  const { now, face, power, hp, upgrades } = card;
  const isUnmodified = now === face.printed && power === now.printedPower && hp === now.printedHp;
  return isUnmodified && upgrades.length === 0 && !isUnderEffect(game, card);
}

/** Only the numbers that something has changed. */
export function sumsOf(game: Game, unit: Card, influences: Influences): NamedSum[] {
  if (isAsPrinted(game, unit)) return [];
  return [
    statSum(game, unit, 'power', influences),
    statSum(game, unit, 'hp', influences),
    keywordSum(unit, 'Raid', influences),
    keywordSum(unit, 'Restore', influences),
  ].filter((sum) => sum !== undefined);
}
