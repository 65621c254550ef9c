import { capitalized, plainText } from '../../core/text.ts';
import { faceOf, playableCards } from '../../unlimited/catalogue.ts';
import { type Facts, fullName } from '../../unlimited/facts.ts';
import type { Entry } from './entry.ts';

function textOf({ id, type }: Facts): string {
  const { text, backText } = faceOf(id);
  const back = backText.map((line) => `${type === 'leader' ? 'Other side' : 'Back'}: ${line}`);
  return [...text, ...back].map((line) => plainText(line)).join('\n');
}

const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

function entryOf(facts: Facts): Entry {
  const { id, code, set, type, rarity, unique, aspects, traits, arena = null } = facts;
  const cost = type === 'base' ? null : facts.cost;
  const [power, hp] = {
    leader: [facts.power, facts.hp],
    unit: [facts.power, facts.hp],
    upgrade: [facts.upgradePower, facts.upgradeHp],
    base: [null, facts.hp],
    event: [null, null],
    marker: [null, null],
  }[type];
  const stats =
    type === 'upgrade'
      ? `${signed(facts.upgradePower)}/${signed(facts.upgradeHp)}`
      : hp && (power === null ? `${hp} HP` : `${power}/${hp}`);
  const kind = capitalized([unique && 'unique', arena, type].filter(Boolean).join(' '));
  const name = fullName(facts);
  return {
    json: { id, code, name, set, type, rarity, unique, aspects, traits, arena, cost, power, hp, text: textOf(facts) },
    summary: [kind, cost !== null && `cost ${cost}`, stats, aspects.join(', '), traits.join(', ')]
      .filter(Boolean)
      .join(' · '),
  };
}

export const unlimitedEntries = (): Entry[] => playableCards.filter(({ token }) => !token).map(entryOf);
