/** A card's picture is an icon, chosen by its title if that says enough, else by its traits, else by its type. */
import { at } from '../../../core/at.ts';
import { Random } from '../../../core/random.ts';
import type { Aspect, Facts, Identity } from '../../../unlimited/facts.ts';
import type { IconName } from '../../kit/icon.tsx';
import { PLACES, THING_TRAITS, THINGS, TOKENS } from './thing-art.ts';
import { CHARACTERS, CREATURES, ROLES, UNIT_TRAITS, VEHICLES } from './unit-art.ts';

/** Each key is a pattern for the start of a word. A title always draws the same one of its row's icons. */
export type ArtTable = Readonly<Record<string, readonly IconName[]>>;

const PEOPLE: readonly IconName[] = ['gi:hood', 'gi:cloak', 'gi:alien-stare', 'gi:poncho'];
const CITIES: readonly IconName[] = ['gi:modern-city', 'gi:habitat-dome', 'gi:space-needle', 'gi:ringed-planet'];
const STARS: readonly IconName[] = ['gi:galaxy', 'gi:star-swirl', 'gi:orbital', 'gi:comet-spark'];

function rowFor(table: ArtTable, words: string): readonly IconName[] | undefined {
  return Object.entries(table).find(([pattern]) => new RegExp(`\\b(${pattern})`, 'i').test(words))?.[1];
}

function candidates({ type, token, title, traits }: Facts): readonly IconName[] {
  const allTraits = traits.join(' ');
  if (type === 'base') return rowFor(PLACES, title) ?? CITIES;
  if (type !== 'unit' && type !== 'leader') {
    return rowFor(token ? TOKENS : THINGS, title) ?? rowFor(THING_TRAITS, allTraits) ?? STARS;
  }
  const byTrait = rowFor(UNIT_TRAITS, allTraits) ?? PEOPLE;
  if (traits.includes('Vehicle')) return rowFor(VEHICLES, title) ?? byTrait;
  if (traits.includes('Creature')) return rowFor(CREATURES, title) ?? byTrait;
  const looksTheJob = !traits.some((trait) => ['Droid', 'Jedi', 'Sith', 'Wookiee', 'Ewok'].includes(trait));
  return rowFor(CHARACTERS, title) ?? (looksTheJob ? rowFor(ROLES, title) : undefined) ?? byTrait;
}

const chosen = new Map<string, IconName>();

export function artOf(facts: Facts): IconName {
  let icon = chosen.get(facts.id);
  if (!icon) {
    const icons = candidates(facts);
    icon = at(icons, Random.from(facts.title).below(icons.length));
    chosen.set(facts.id, icon);
  }
  return icon;
}

/** The class that colours a card: its first aspect, which is its colour unless it has only a side. */
export function tintOf({ aspects }: Pick<Identity, 'aspects'>): `tint-${Aspect | 'none'}` {
  return `tint-${aspects.find((aspect) => aspect !== 'Heroism' && aspect !== 'Villainy') ?? aspects[0] ?? 'none'}`;
}
