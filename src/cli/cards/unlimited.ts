import { printedFacts } from '../../api/unlimited-cards.ts';
import { capitalized } from '../../core/text.ts';
import { playableCards } from '../../unlimited/catalogue.ts';
import type { Facts } from '../../unlimited/facts.ts';
import type { Entry } from './entry.ts';

const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

function entryOf(facts: Facts): Entry {
  const json = printedFacts(facts);
  const { type, unique, aspects, traits, arena, cost, power, hp } = json;
  const stats =
    type === 'upgrade'
      ? `${signed(facts.upgradePower)}/${signed(facts.upgradeHp)}`
      : hp && (power === null ? `${hp} HP` : `${power}/${hp}`);
  const kind = capitalized([unique && 'unique', arena, type].filter(Boolean).join(' '));
  return {
    json,
    summary: [kind, cost !== null && `cost ${cost}`, stats, aspects.join(', '), traits.join(', ')]
      .filter(Boolean)
      .join(' · '),
  };
}

export const unlimitedEntries = (): Entry[] => playableCards.filter(({ token }) => !token).map(entryOf);
