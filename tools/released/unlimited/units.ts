/** One side's units: what they are, and what they do while they stay. */
import { add, type Features, Layout } from '../../../src/core/features.ts';
import { type Card, costOf, hasFlag, isLeader, isToken } from '../../../src/unlimited/rules/card.ts';
import { Flag } from '../../../src/unlimited/rules/flags.ts';
import { Keyword } from '../../../src/unlimited/rules/keywords.ts';
import type { Game, Side } from '../../../src/unlimited/rules/state.ts';
import { DEED_NAMES, HABIT_NAMES, profileOf } from './deeds.ts';

export const UNITS = new Layout();
const ARENA_PARTS = ['units', 'power', 'HP left', 'sentinel HP'];
const GROUND = UNITS.each('ground', ARENA_PARTS);
const SPACE = UNITS.each('space', ARENA_PARTS);
const COST = UNITS.one('cost');
const DAMAGE = UNITS.one('damage');
const BULK = UNITS.one('power times HP');
const FRAIL = UNITS.each('with HP left', [1, 2, 3]);
const FRAIL_COST = UNITS.one('cost of frail units');
const HARMLESS = UNITS.one('harmless');
const TOKENS = UNITS.one('tokens');
const LEADER = UNITS.each('leader', ['units', 'HP left']);
const SHIELDS = UNITS.each('shields', ['first', 'further', 'times power']);
const UPGRADES = UNITS.each('upgrades', ['cards', 'cost', 'for one fight']);
const CAPTIVES = UNITS.one('cost of captives');
const ON_LOAN = UNITS.one('on loan');
const RAID = UNITS.one('raid');
const RESTORE = UNITS.one('restore');
const OVERWHELM = UNITS.one('overwhelm power');
const GRIT = UNITS.one('grit HP');
const SABOTEUR = UNITS.one('saboteur');
const BOUNTY = UNITS.one('bounty');
const PREMIUM = UNITS.one('premium');
const IFFY = UNITS.one('conditional');
const HABITS = UNITS.each('has', HABIT_NAMES);
const DEEDS = UNITS.each('in play', DEED_NAMES);

const isShield = (upgrade: Card): boolean => upgrade.now.replaces !== 0 && isToken(upgrade);

export const isShielded = ({ upgrades }: Card): boolean => upgrades.length > 0 && upgrades.some(isShield);

/** A delayed effect is waiting to do it harm, so it is only on loan. */
const isDoomed = (game: Game, unit: Card): boolean =>
  game.lasting.some(
    ({ term, bindings }) =>
      term.kind === 'triggered' && term.delayed && term.effect.intent < 0 && bindings?.outcome.cards.includes(unit),
  );

const isChangedForNow = (game: Game, unit: Card): boolean =>
  game.lasting.some(({ target, until }) => target === unit && until !== 'source' && until !== 'game');

function describeText(x: Features, at: number, card: Card): void {
  if (card.now.blank) return;
  const { inPlay, habits, premium, iffy } = profileOf(card.face);
  if (habits.length === 0) return;
  if (card.role === 'unit') add(x, at + PREMIUM, premium);
  if (iffy) add(x, at + IFFY, 1);
  for (let i = 0; i < habits.length; i++) add(x, at + HABITS + (habits[i] as number), 1);
  for (let i = 0; i < inPlay.length; i++) add(x, at + DEEDS + (inPlay[i] as number), 1);
}

function describeUpgrades(x: Features, at: number, host: Card): void {
  let shields = 0;
  for (const upgrade of host.upgrades) {
    if (isShield(upgrade)) add(x, at + SHIELDS + Math.min(1, shields++), 1);
    else if (isToken(upgrade)) add(x, at + UPGRADES + 2, upgrade.now.listens === 0 ? 0 : 1);
    else if (upgrade.controller === host.controller) {
      add(x, at + UPGRADES, 1);
      add(x, at + UPGRADES + 1, costOf(upgrade));
      describeText(x, at, upgrade);
    }
  }
  if (shields > 0) add(x, at + SHIELDS + 2, host.power);
}

function describeUnit(x: Features, at: number, game: Game, unit: Card): void {
  let { power, hp } = unit;
  let { keywords, raid } = unit.now;
  if (game.lasting.length > 0) {
    if (isDoomed(game, unit)) add(x, at + ON_LOAN, power + hp);
    // What ends with the phase shows in the fights that are open now, and is no part of what the unit is.
    if (isChangedForNow(game, unit)) {
      ({ printedPower: power, printedHp: hp, keywords, raid } = unit.face.printed);
      for (const { definition } of unit.upgrades) {
        power += definition.facts.upgradePower;
        hp += definition.facts.upgradeHp;
      }
    }
  }
  if (hasFlag(unit, Flag.cantAttack | Flag.cantReady)) power >>= 1;
  const left = Math.max(1, hp - unit.damage);
  const arena = at + (unit.arena === 'ground' ? GROUND : SPACE);
  add(x, arena, 1);
  add(x, arena + 1, power);
  add(x, arena + 2, left);
  if (keywords & Keyword.Sentinel) add(x, arena + 3, left);
  add(x, at + COST, costOf(unit));
  add(x, at + DAMAGE, unit.damage);
  add(x, at + BULK, Math.round(2 * Math.sqrt(Math.max(0, power) * left)));
  if (left <= 3) add(x, at + FRAIL + left - 1, 1);
  if (left <= 2) add(x, at + FRAIL_COST, costOf(unit));
  if (power + raid <= 0) add(x, at + HARMLESS, 1);
  if (isToken(unit)) add(x, at + TOKENS, 1);
  if (isLeader(unit)) {
    add(x, at + LEADER, 1);
    add(x, at + LEADER + 1, left);
  }
  if (keywords !== 0) {
    add(x, at + RAID, raid);
    add(x, at + RESTORE, unit.now.restore);
    if (keywords & Keyword.Overwhelm) add(x, at + OVERWHELM, power);
    if (keywords & Keyword.Grit) add(x, at + GRIT, left);
    if (keywords & Keyword.Saboteur) add(x, at + SABOTEUR, 1);
    if (keywords & Keyword.Bounty) add(x, at + BOUNTY, 1);
  }
  if (!isToken(unit)) describeText(x, at, unit);
  if (unit.upgrades.length > 0) describeUpgrades(x, at, unit);
  for (let i = 0; i < unit.captured.length; i++) add(x, at + CAPTIVES, costOf(unit.captured[i] as Card));
}

export function describeUnits(x: Features, at: number, game: Game, { units, base }: Side): void {
  for (let i = 0; i < units.length; i++) describeUnit(x, at, game, units[i] as Card);
  if (base.upgrades.length > 0) describeUpgrades(x, at, base);
}
