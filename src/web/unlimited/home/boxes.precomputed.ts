import { faceOf, isPlayable } from '../../../unlimited/catalogue.ts';
import { SET_RECORDS } from '../../../unlimited/decks/sets.ts';
import { type ReadyStarter, starters, twinSunsStarters } from '../../../unlimited/decks/starters.ts';
import { type Aspect, SETS } from '../../../unlimited/facts.ts';
import { type Deck, leadersOf } from '../../../unlimited/setup.ts';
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

function boxed({ id, name, deck }: ReadyStarter): BoxedDeck {
  const leader = faceOf(deck.leader).facts;
  const aspects = [...leadersOf(deck), deck.base].flatMap((card) => faceOf(card).facts.aspects);
  return { id, name, deck, art: pictureFor(leader), tint: tintOf(leader), aspects };
}

const isWhollyPlayable = ({ deck }: ReadyStarter): boolean =>
  [...leadersOf(deck), deck.base, ...deck.cards].every(isPlayable);

/** Each set's two-player starter decks, as far as all their cards can be played. Heroes come first. */
export const boxes: readonly Box[] = SETS.map((set) => ({
  name: SET_RECORDS[set].name,
  decks: starters
    .filter((starter) => starter.set === set && isWhollyPlayable(starter))
    .map(boxed)
    .sort((a, b) => +b.aspects.includes('Heroism') - +a.aspects.includes('Heroism')),
})).filter(({ decks }) => decks.length > 0);

export const twinSunsDecks: readonly BoxedDeck[] = twinSunsStarters.filter(isWhollyPlayable).map(boxed);
