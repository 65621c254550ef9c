/** Opens 100,000 packs of each set, and holds every slot against the reference's lists of cards and its odds. */
import { readFileSync } from 'node:fs';
import { Random } from '../src/core/random.ts';
import { factsOf } from '../src/unlimited/decks/lookup.ts';
import type { Aspect } from '../src/unlimited/facts.ts';
import type { BoosterSet } from '../src/unlimited/limited/booster-sets.ts';
import { openPack, readBoosterSet } from '../src/unlimited/limited/boosters.ts';
import { sharedFolder } from './reference.ts';

type Weights = Record<string, number>;
type Lists = Record<string, string[]>;

interface Reference {
  readonly odds: Record<string, Record<string, Weights>>;
  readonly sets: Record<string, Lists & { odds: string }>;
}

const PACKS = 100_000;
/** In standard deviations. Of some 6,000 counts, an honest one lies so far out once in 300 seeds. */
const FARTHEST = 5;
const COLOURS: readonly Aspect[] = ['Vigilance', 'Command', 'Aggression', 'Cunning'];
const SLOTS = [
  ...['leader', 'base', ...Array<string>(9).fill('commons'), 'uncommons', 'uncommons'],
  ...['thirdUncommon', 'rare', 'foil'],
];

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);

/** How often each card came in each slot. */
function tally(set: BoosterSet, faults: Set<string>, uncommons: readonly string[]): Map<string, Map<string, number>> {
  const random = Random.from(`check ${set}`);
  const counts = new Map(SLOTS.map((slot) => [slot, new Map<string, number>()]));
  for (let opened = 0; opened < PACKS; opened++) {
    const { leader, base, cards } = openPack(set, random);
    if (cards.length !== 14) faults.add('a pack has not 16 cards');
    const plain = cards.slice(0, uncommons.includes(cards[11] ?? '') ? 12 : 11);
    if (new Set(plain).size < plain.length) faults.add('a Common or a plain Uncommon is repeated');
    const aspects = cards.slice(0, 9).flatMap((id) => factsOf(id).aspects);
    if (!COLOURS.every((colour) => aspects.includes(colour))) faults.add('the Commons lack an aspect');
    [leader, base, ...cards].forEach((id, place) => {
      const slot = counts.get(SLOTS[place] ?? '');
      slot?.set(id, 1 + (slot.get(id) ?? 0));
    });
  }
  return counts;
}

function check(set: BoosterSet, lists: Lists, odds: Record<string, Weights>): boolean {
  const faults = new Set<string>();
  let farthest = 0;
  for (const [slot, counts] of tally(set, faults, lists.uncommon ?? [])) {
    const weights = { commons: { common: 1 }, uncommons: { uncommon: 1 }, ...odds }[slot as 'commons'];
    const drawn = sum([...counts.values()]);
    const compare = (name: string, count: number, chance: number): void => {
      const deviations = Math.abs(count - drawn * chance) / Math.sqrt(drawn * chance * (1 - chance) || 1);
      farthest = Math.max(farthest, deviations);
      if (deviations > FARTHEST) faults.add(`${slot}: ${name} came ${count} times, not ${Math.round(drawn * chance)}`);
    };
    const strangers = new Set(counts.keys());
    for (const [list, weight] of Object.entries(weights)) {
      const ids = [list, ...(slot === 'rare' && list === 'rare' ? ['rareBases'] : [])].flatMap(
        (each) => lists[each] ?? [],
      );
      const chance = weight / sum(Object.values(weights));
      compare(list, sum(ids.map((id) => counts.get(id) ?? 0)), chance);
      for (const id of ids) {
        strangers.delete(id);
        // That every pack has four aspects makes the Commons slightly uneven.
        if (slot !== 'commons') compare(id, counts.get(id) ?? 0, chance / ids.length);
        else if (Math.abs(((counts.get(id) ?? 0) * ids.length) / drawn - 1) > 0.2) faults.add(`${id} is uneven`);
      }
    }
    for (const id of strangers) faults.add(`${slot}: ${id} cannot be opened`);
  }
  console.log(`${set}: ${PACKS} packs, at most ${farthest.toFixed(1)} standard deviations out, ${faults.size} faults`);
  for (const fault of faults) console.log(`  ${fault}`);
  return faults.size === 0;
}

const file = sharedFolder('reference/unlimited/boosters.json');
if (file) {
  const { odds, sets }: Reference = JSON.parse(readFileSync(file, 'utf8'));
  for (const [code, lists] of Object.entries(sets))
    if (!check(readBoosterSet(code), lists, odds[lists.odds] ?? {})) process.exitCode = 1;
}
