/** What all the lab's questions are asked about: a deck, a field, and how the bots go about it. */
import { at } from '../../../core/at.ts';
import type { Terms } from '../../../sim/lab/inquiry.ts';
import { toDeck } from '../../../unlimited/decks/to-deck.ts';
import type { Deck } from '../../../unlimited/setup.ts';
import { randomHex } from '../../kit/random-hex.ts';
import { type Candidate, distinctNames, TOURNAMENT, useShelves } from './shelves.ts';
import { Stored, useStored } from './stored.ts';

/** Decks are named by id. */
export interface Choices {
  /** Empty until the player chooses. */
  readonly deck: string;
  /** Other decks to compare it with. */
  readonly rivals: readonly string[];
  /** A deck that is not here has none. */
  readonly weights: Readonly<Record<string, number>>;
  /** For sideboard plans. */
  readonly opponents?: readonly string[];
  /** For opening hands. */
  readonly opponent?: string;
  readonly candidates: string;
  readonly bot: string;
  readonly seconds: number;
  readonly studies: boolean;
}

export interface Opponent {
  readonly id: string;
  readonly name: string;
  readonly deck: Deck;
  readonly weight: number;
}

export interface Bench extends Choices {
  /** Absent if the chosen deck has left the library. */
  readonly own: Candidate | undefined;
  /** Heaviest first. */
  readonly field: readonly Opponent[];
}

/** The share of its thinking that `hard` gets: at full effort a game takes a minute. */
const HARD_EFFORT = 0.05;
const USUAL_OPPONENTS = 3;

export const evenly = (decks: readonly { id: string }[]): Choices['weights'] =>
  Object.fromEntries(decks.map(({ id }) => [id, 1]));

const choices = new Stored<Choices>('choices', {
  deck: '',
  rivals: [],
  weights: evenly(TOURNAMENT),
  candidates: '',
  bot: 'normal',
  seconds: 120,
  studies: false,
});

export const choose = (changes: Partial<Choices>): void => void choices.set({ ...choices.value, ...changes });

export async function chooseDeck(id: string): Promise<void> {
  await choices.loaded;
  choose({ deck: id });
}

export function useBench(): Bench {
  const chosen = useStored(choices);
  const { mine, all } = useShelves();
  const usual = mine.find(({ playable }) => playable) ?? at(TOURNAMENT, 0);
  const members = all.filter(({ id, playable }) => playable && (chosen.weights[id] ?? 0) > 0);
  const names = distinctNames(members);
  const field = members.map(({ id, list }, place) => ({
    id,
    name: at(names, place),
    deck: toDeck(list),
    weight: chosen.weights[id] ?? 0,
  }));
  return {
    ...chosen,
    own: chosen.deck ? all.find(({ id }) => id === chosen.deck) : usual,
    field: field.sort((a, b) => b.weight - a.weight),
  };
}

export const termsOf = ({ bot, seconds }: Pick<Choices, 'bot' | 'seconds'>): Terms => ({
  bot,
  effort: bot === 'hard' ? HARD_EFFORT : undefined,
  seed: randomHex(4),
  budget: { unit: 'seconds', amount: seconds },
});

/** Those that the player has chosen, or else the heaviest of the field. */
export function useOpponents({ opponents, field, own }: Bench): Candidate[] {
  const { all } = useShelves();
  const found = (ids: readonly string[]): Candidate[] =>
    ids.flatMap((id) => all.find((deck) => deck.id === id && deck.playable) ?? []);
  const usual = field.filter(({ id }) => id !== own?.id).slice(0, USUAL_OPPONENTS);
  return opponents ? found(opponents) : found(usual.map(({ id }) => id));
}
