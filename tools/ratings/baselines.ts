/** The simple ways of building and drafting that the learned ones are measured against. */
import { at } from '../../src/core/at.ts';
import type { Random } from '../../src/core/random.ts';
import { type DeckList, EMPTY_LIST } from '../../src/unlimited/decks/deck-list.ts';
import { leastCards } from '../../src/unlimited/decks/legality.ts';
import { factsOf } from '../../src/unlimited/decks/lookup.ts';
import { type Command, priceOf, unmatchedAspects } from '../../src/unlimited/decks/statistics.ts';
import type { BoosterSet } from '../../src/unlimited/limited/booster-sets.ts';
import { rarityIn } from '../../src/unlimited/limited/boosters.ts';
import { LEADER_PICKS } from '../../src/unlimited/limited/draft.ts';
import { basesFor, deckCardsIn, entriesOf, leadersIn, type Pool } from '../../src/unlimited/limited/pool.ts';

const iconsAmiss = (id: string, command: Command): number => unmatchedAspects(factsOf(id), command).length;

/** The leader and base that leave the most cards without a penalty. */
function widestCommand(pool: Pool): Command {
  const cards = deckCardsIn(pool);
  const bases = basesFor(pool).filter((base) => leastCards(base, 'limited') === 30);
  const commands = leadersIn(pool).flatMap((leader) => bases.map((base) => ({ leaders: [leader], base })));
  const widths = commands.map((command) => cards.filter((id) => iconsAmiss(id, command) === 0).length);
  return at(commands, widths.indexOf(Math.max(...widths)));
}

/**
 * Under that leader and base, the 30 cards with the most power and HP for their price, penalty included. With
 * `aspectsFirst`, every card without a penalty comes before any with one.
 */
export function deckByStats(pool: Pool, aspectsFirst: boolean): DeckList {
  const command = widestCommand(pool);
  const merit = (id: string): number => {
    const facts = factsOf(id);
    const stats = facts.type === 'upgrade' ? facts.upgradePower + facts.upgradeHp : facts.power + facts.hp;
    return stats / Math.max(1, priceOf(facts, command)) - (aspectsFirst ? 100 * iconsAmiss(id, command) : 0);
  };
  const cards = deckCardsIn(pool).sort((a, b) => merit(b) - merit(a));
  return { ...EMPTY_LIST, ...command, main: entriesOf(cards.slice(0, 30)) };
}

const RARITIES = ['common', 'uncommon', 'special', 'rare', 'legendary'];
/** Until then, its base is not chosen, and any one aspect beyond its leader's counts as its own. */
const OPEN_PICKS = 6;

/** The rarest card on its aspects, which are those of the leader and base that suit most of its picks so far. */
export function rarestOnAspects(
  set: BoosterSet,
  pack: readonly string[],
  picks: readonly string[],
  random: Random,
): string {
  const command = picks.length < LEADER_PICKS ? undefined : widestCommand({ set, cards: picks });
  const isOwn = (id: string): boolean => {
    if (!command) return true;
    if (picks.length >= OPEN_PICKS) return iconsAmiss(id, command) === 0;
    return basesFor({ set, cards: [] }).some((base) => iconsAmiss(id, { ...command, base }) === 0);
  };
  const merits = pack.map((id) => 10 * Number(isOwn(id)) + RARITIES.indexOf(rarityIn(set, factsOf(id)) ?? ''));
  const best = pack.filter((_, place) => merits[place] === Math.max(...merits));
  return at(best, random.below(best.length));
}
