import { faceOf, isPlayable } from '../../../unlimited/catalogue.ts';
import { SET_RECORDS } from '../../../unlimited/decks/sets.ts';
import { starters } from '../../../unlimited/decks/starters.ts';
import { type Aspect, SETS } from '../../../unlimited/facts.ts';
import type { Deck } from '../../../unlimited/setup.ts';
import type { Picture } from '../../art/scene.ts';
import { pictureFor, tintOf } from '../card/art.ts';

export interface BoxedDeck {
  readonly id: string;
  readonly name: string;
  readonly deck: Deck;
  readonly art: Picture;
  readonly tint: string;
  readonly aspects: readonly Aspect[];
}

export interface Box {
  readonly name: string;
  readonly decks: readonly BoxedDeck[];
}

/** Each set's two-player starter decks, as far as all their cards can be played. Heroes come first. */
export const boxes: readonly Box[] = SETS.map((set) => ({
  name: SET_RECORDS[set].name,
  decks: starters
    .filter((starter) => starter.set === set)
    .filter(({ deck }) => [deck.leader, deck.base, ...deck.cards].every(isPlayable))
    .map(({ id, name, deck }) => {
      const leader = faceOf(deck.leader).facts;
      const aspects = [...leader.aspects, ...faceOf(deck.base).facts.aspects];
      return { id, name, deck, art: pictureFor(leader), tint: tintOf(leader), aspects };
    })
    .sort((a, b) => +b.aspects.includes('Heroism') - +a.aspects.includes('Heroism')),
})).filter(({ decks }) => decks.length > 0);
