/** One side's units: each as an item, and their sums. */
import type { Encoder } from '../../../core/encoding.ts';
import { add, type Features, Layout } from '../../../core/features.ts';
import { type Card, costOf, hasFlag, isLeader, isToken, remainingHp } from '../../rules/card.ts';
import { Flag } from '../../rules/flags.ts';
import { KEYWORD_NAMES, Keyword } from '../../rules/keywords.ts';
import type { Game, Side } from '../../rules/state.ts';
import { isShield } from './fights.ts';
import { addOneOf, ITEM } from './items.ts';
import { IN_PLAY, knownFaceOf } from './known-cards.ts';
import { canStillAct, type Tempo } from './tempo.ts';

export const UNITS = new Layout();
const ARENA_PARTS = ['units', 'power', 'HP left', 'sentinel HP'];
const GROUND = UNITS.each('ground', ARENA_PARTS);
const SPACE = UNITS.each('space', ARENA_PARTS);
const COST = UNITS.one('cost');
const BULK = UNITS.one('power times HP');
const SHIELDED = UNITS.one('shielded');
const RESTORE = UNITS.one('restore');
const CAPTIVES = UNITS.one('cost of captives');

const BUCKETS = [0, 1, 2, 3, 4, 5, 6, 7];
const UNIT = {
  arena: ITEM.each('unit in', ['ground', 'space']),
  power: ITEM.one('unit power'),
  powerIs: ITEM.each('unit power is', BUCKETS),
  left: ITEM.one('unit HP left'),
  leftIs: ITEM.each('unit HP left is', BUCKETS),
  damage: ITEM.one('unit damage'),
  passing: ITEM.each('unit for now', ['more power', 'less power', 'more HP', 'less HP', 'changed']),
  readiness: ITEM.each('unit', ['can attack first', 'can attack second', 'can attack alone', 'done', 'held down']),
  keywords: ITEM.each('unit has', KEYWORD_NAMES),
  raid: ITEM.one('unit raid'),
  shields: ITEM.each('unit shields', ['first', 'further']),
  marks: ITEM.each('unit is', ['leader', 'blank', 'on loan', 'unopposed', 'hard to attack', 'barred from bases']),
  captives: ITEM.one('unit captives cost'),
  upgrades: ITEM.each('unit upgrades', ['own', 'enemy', 'cost']),
  prey: ITEM.each('unit can defeat', ['and fall', 'and live', 'something dearer']),
  peril: ITEM.each('unit falls to', ['a ready enemy', 'an enemy next round', 'one that survives it']),
};

/** Only these matter once a unit is in play. */
const FIGHTING_KEYWORDS =
  Keyword.Grit | Keyword.Overwhelm | Keyword.Restore | Keyword.Saboteur | Keyword.Sentinel | Keyword.Bounty;

/** A delayed effect is waiting to do it harm, so it is only on loan. */
export const isDoomed = (game: Game, unit: Card): boolean =>
  game.lasting.some(
    ({ term, bindings }) =>
      term.kind === 'triggered' && term.delayed && term.effect.intent < 0 && bindings?.outcome.cards.includes(unit),
  );

const isChangedForNow = (game: Game, unit: Card): boolean =>
  game.lasting.some(({ target, until }) => target === unit && until !== 'source' && until !== 'game');

/** Returns how many Shields the card has. */
export function describeUpgrades(item: Encoder, { upgrades, controller, captured }: Card): number {
  let shields = 0;
  for (let i = 0; i < upgrades.length; i++) {
    const upgrade = upgrades[i] as Card;
    if (isShield(upgrade)) item.add(UNIT.shields + Math.min(1, shields++));
    else if (!upgrade.now.blank && (!isToken(upgrade) || upgrade.now.listens !== 0)) {
      item.addCard(knownFaceOf(upgrade).place, IN_PLAY);
      if (isToken(upgrade)) continue;
      item.add(UNIT.upgrades + (upgrade.controller === controller ? 0 : 1));
      item.add(UNIT.upgrades + 2, costOf(upgrade));
    }
  }
  for (let i = 0; i < captured.length; i++) item.add(UNIT.captives, costOf(captured[i] as Card));
  return shields;
}

function describeEnemies(item: Encoder, unit: Card, enemies: readonly Card[], enemyActs: boolean): void {
  const [blow, left] = [unit.power + unit.now.raid, remainingHp(unit)];
  let prey = 0;
  let peril = 0;
  let isOpposed = false;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i] as Card;
    if (enemy.arena !== unit.arena) continue;
    isOpposed = true;
    const enemyLeft = remainingHp(enemy);
    if (blow >= enemyLeft) prey |= (enemy.power >= left ? 1 : 2) | (costOf(enemy) > costOf(unit) ? 4 : 0);
    if (enemy.power + enemy.now.raid >= left)
      peril |= (enemyActs && !enemy.exhausted ? 1 : 2) | (unit.power < enemyLeft ? 4 : 0);
  }
  if (!isOpposed) item.add(UNIT.marks + 3);
  for (let bit = 0; bit < 3; bit++) {
    item.add(UNIT.prey + bit, (prey >> bit) & 1);
    item.add(UNIT.peril + bit, (peril >> bit) & 1);
  }
}

function describeUnit(item: Encoder, x: Features, at: number, game: Game, unit: Card): void {
  let { power, hp } = unit;
  let { keywords, raid } = unit.now;
  if (game.lasting.length > 0) {
    if (isDoomed(game, unit)) item.add(UNIT.marks + 2);
    // What ends with the phase shows in the fights that are open now, and is no part of what the unit is.
    if (isChangedForNow(game, unit)) {
      ({ printedPower: power, printedHp: hp, keywords, raid } = unit.face.printed);
      for (const { definition } of unit.upgrades) {
        power += definition.facts.upgradePower;
        hp += definition.facts.upgradeHp;
      }
      item.add(UNIT.passing + (unit.power > power ? 0 : 1), Math.abs(unit.power - power));
      item.add(UNIT.passing + (unit.hp > hp ? 2 : 3), Math.abs(unit.hp - hp));
      item.add(UNIT.passing + 4);
    }
  }
  if (unit.now.blank) item.add(UNIT.marks + 1);
  else item.addCard(knownFaceOf(unit).place, IN_PLAY);
  const left = Math.max(1, hp - unit.damage);
  item.add(UNIT.arena + (unit.arena === 'ground' ? 0 : 1));
  item.add(UNIT.power, power);
  addOneOf(item, UNIT.powerIs, BUCKETS.length, power);
  item.add(UNIT.left, left);
  addOneOf(item, UNIT.leftIs, BUCKETS.length, left);
  item.add(UNIT.damage, unit.damage);
  item.add(UNIT.raid, raid);
  for (let bits = keywords & FIGHTING_KEYWORDS; bits !== 0; bits &= bits - 1)
    item.add(UNIT.keywords + 31 - Math.clz32(bits & -bits));
  if (unit.now.flags !== 0) {
    if (isLeader(unit)) item.add(UNIT.marks);
    if (hasFlag(unit, Flag.cantBeAttacked)) item.add(UNIT.marks + 4);
    if (hasFlag(unit, Flag.cantAttackBases)) item.add(UNIT.marks + 5);
    if (hasFlag(unit, Flag.cantAttack | Flag.cantReady | Flag.skipsRegroupReady)) {
      item.add(UNIT.readiness + 4);
      power >>= 1;
    }
  }
  if (describeUpgrades(item, unit) > 0) add(x, at + SHIELDED, 1);
  const arena = at + (unit.arena === 'ground' ? GROUND : SPACE);
  add(x, arena, 1);
  add(x, arena + 1, power);
  add(x, arena + 2, left);
  if (keywords & Keyword.Sentinel) add(x, arena + 3, left);
  add(x, at + COST, costOf(unit));
  add(x, at + BULK, Math.round(2 * Math.sqrt(Math.max(0, power) * left)));
  add(x, at + RESTORE, unit.now.restore);
  for (let i = 0; i < unit.captured.length; i++) add(x, at + CAPTIVES, costOf(unit.captured[i] as Card));
}

export function describeUnits(
  position: Encoder,
  at: number,
  pool: number,
  game: Game,
  tempo: Tempo,
  { units, base }: Side,
  enemy: Side,
): void {
  const acts = canStillAct(tempo, base.controller);
  const enemyActs = canStillAct(tempo, enemy.base.controller);
  const order = !enemyActs ? 2 : tempo.mover === base.controller ? 0 : 1;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i] as Card;
    position.begin(pool);
    describeUnit(position, position.counts, at, game, unit);
    position.add(UNIT.readiness + (acts && !unit.exhausted ? order : 3));
    describeEnemies(position, unit, enemy.units, enemyActs);
  }
}
