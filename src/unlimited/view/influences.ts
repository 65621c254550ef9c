/** Which card does what to which. A refresh keeps only totals, so here each effect is applied again, alone, on a copy. */
import type { Text } from '../../core/text.ts';
import type { Ability } from '../rules/ability.ts';
import { type Card, EVERYONE } from '../rules/card.ts';
import { copyGame } from '../rules/copy.ts';
import { lastingScope } from '../rules/lasting.ts';
import { named } from '../rules/naming.ts';
import { worksNow } from '../rules/refresh.ts';
import { scopeOf } from '../rules/scope.ts';
import { allUnits, type Game } from '../rules/state.ts';

export interface Influence {
  /** The card that it comes from, as anyone may read it. */
  readonly from: Text;
  readonly power: number;
  readonly hp: number;
  readonly flags: number;
  readonly gained: readonly Ability[];
  /** It replaces the printed power or HP. */
  readonly reprints: boolean;
}

export type Influences = (unit: Card) => readonly Influence[];

export const publicName = (card: Card): Text => (card.known === EVERYONE ? named(card) : 'a hidden card');

function trace(original: Game): Map<number, Influence[]> {
  const game = copyGame(original);
  const units = allUnits(game);
  const found = new Map(units.map(({ serial }): [number, Influence[]] => [serial, []]));
  const collect = (source: Card): void => {
    for (const unit of units) {
      const { powerBonus: power, hpBonus: hp, worksheet, face } = unit;
      if (power === 0 && hp === 0 && !worksheet) continue;
      found.get(unit.serial)?.push({
        from: source === unit ? 'its own text' : publicName(source),
        power,
        hp,
        flags: (worksheet?.flags ?? 0) & ~face.printed.flags,
        gained: worksheet?.gained ?? [],
        reprints: worksheet !== undefined && worksheet.powerSince + worksheet.hpSince > 0,
      });
      unit.powerBonus = 0;
      unit.hpBonus = 0;
      unit.worksheet = undefined;
    }
  };
  for (const card of [...game.live]) {
    for (const constant of card.now.constants) {
      if (!worksNow(constant, card)) continue;
      constant.apply(scopeOf(game, card));
      collect(card);
    }
  }
  for (const effect of game.lasting) {
    const { term, target } = effect;
    if (term.kind === 'modifier' && target) term.apply(target, lastingScope(game, effect), effect.fixed);
    else if (term.kind === 'constant') term.apply(lastingScope(game, effect));
    collect(effect.self);
  }
  return found;
}

/** The copy is made only when the first unit is asked about. */
export function influencesIn(game: Game): Influences {
  let traced: Map<number, Influence[]> | undefined;
  return ({ serial }) => {
    traced ??= trace(game);
    return traced.get(serial) ?? [];
  };
}
