/** A card's text, said by its terms. */
import { joinedKey } from '../core/joined-key.ts';
import { onceEach } from '../core/once-each.ts';
import type { Text } from '../core/text.ts';
import type { Ability } from './rules/ability.ts';
import type { Card } from './rules/card.ts';
import type { Definition, Face } from './rules/definition.ts';
import { Keyword } from './rules/keywords.ts';
import { type Sayable, Voice } from './rules/voice.ts';

export const voiceFor = ({ role, face }: Card): Voice =>
  new Voice(`this ${role === 'marker' ? 'token' : role}`, face.cost);

/** Says a term as a card would. It remembers, since every view and prompt says the same few terms again. */
export function remembering<Words>(say: (voice: Voice) => Words): (card: Card) => Words {
  const said = new Map<string, Words>();
  return (card) => {
    const speaker = joinedKey(card.role, card.face.cost);
    const words = said.get(speaker) ?? say(voiceFor(card));
    said.set(speaker, words);
    return words;
  };
}

const sayingOf = onceEach((term: Sayable) => remembering((voice) => term.say(voice)));

export const saidBy = (card: Card, term: Sayable): Text => sayingOf(term)(card);

export interface Said {
  /** One paragraph an ability, except that keywords in a row share one. */
  readonly text: Text[];
  /** A leader's other side, and what a card has as a pilot. */
  readonly backText: Text[];
}

const WORDY = Keyword.Bounty | Keyword.Coordinate | Keyword.Smuggle | Keyword.Piloting;

/** It is said as its name alone, or with a number. */
export const isBareKeyword = (ability: Ability | undefined): boolean => ((ability?.keyword ?? 0) & ~WORDY) !== 0;

export function sayCard({ facts, front, back, pilot }: Definition): Said {
  const paragraphs = (face: Face, noun: string): Text[] => {
    const said: Text[] = [];
    const { abilities } = face.printed;
    for (const [i, ability] of abilities.entries()) {
      const before = isBareKeyword(ability) && isBareKeyword(abilities[i - 1]) ? `${said.pop()}, ` : '';
      said.push(before + ability.say(new Voice(`this ${noun}`, facts.cost)));
    }
    return said;
  };
  const text = paragraphs(front, facts.type === 'marker' ? 'token' : facts.type);
  const backText = back === front ? [] : paragraphs(back, facts.arena ? 'unit' : 'leader');
  const attached = pilot === front ? [] : paragraphs(pilot, 'upgrade');
  const heading = `**As ${facts.traits.includes('Pilot') ? 'a pilot' : 'an upgrade'}:**`;
  if (attached.length > 0) (facts.type === 'leader' ? backText : text).push(`${heading} ${attached.join('\n')}`);
  return { text, backText };
}
