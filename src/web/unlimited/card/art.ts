/** A card's scene: its figure from its title and traits, its palette from its aspects, and the rest from its id. */
import type { Aspect, Facts, Identity } from '../../../unlimited/facts.ts';
import type { Backdrop } from '../../art/backdrops.ts';
import { type Figure, figureIn, lookUp } from '../../art/casting.ts';
import type { Emblem } from '../../art/emblems.ts';
import { type Picture, pictureOf } from '../../art/scene.ts';
import type { IconName } from '../../kit/icon.tsx';
import { FIGURES } from './looks/figures.precomputed.ts';
import { LANDS } from './looks/places.ts';

const land = lookUp(LANDS);
const emblem = lookUp<Emblem>({
  jedi: 'star',
  'sith|inquisitor|night': 'fangs',
  'imperial|first order': 'cog',
  'rebel|resistance|new republic': 'wings',
  separatist: 'hexagon',
  republic: 'sun',
  'mandalorian|bounty hunter': 'chevrons',
});

const HUES: Readonly<Record<Aspect | 'none', number>> = {
  Vigilance: 212,
  Command: 148,
  Aggression: 4,
  Cunning: 42,
  Heroism: 192,
  Villainy: 272,
  none: 228,
};

const SPACE: readonly Backdrop[] = ['planet', 'orbit', 'nebula', 'asteroids', 'hyperspace'];
const OUTDOORS: readonly Backdrop[] = ['dunes', 'peaks', 'mesas', 'forest', 'towers'];

const isFighter = ({ type }: Facts): boolean => type === 'unit' || type === 'leader';

export const figureOf = (id: string): Figure => figureIn(FIGURES[id] ?? []);

function backdropsOf(facts: Facts): readonly Backdrop[] {
  const { type, title, traits, arena } = facts;
  if (type === 'upgrade') return ['blueprint'];
  if (type !== 'base' && !isFighter(facts)) return ['rays', 'ripples', 'slashes', 'hyperspace'];
  if (arena === 'space') return SPACE;
  const suggested = land(`${title} ${traits.join(' ')}`);
  const isPerson = type !== 'base' && !traits.includes('Vehicle') && !traits.includes('Creature');
  if (isPerson) return suggested ?? [...OUTDOORS, 'corridor', 'clouds'];
  const ground = suggested?.filter((backdrop) => OUTDOORS.includes(backdrop)) ?? [];
  return ground.length > 0 ? ground : OUTDOORS;
}

const colourOf = (aspects: readonly Aspect[]): Aspect | 'none' =>
  aspects.find((aspect) => aspect !== 'Heroism' && aspect !== 'Villainy') ?? aspects[0] ?? 'none';

const pictures = new Map<string, Picture>();

/** A deployed leader stands in a blaze of light. */
export function pictureFor(facts: Facts, back = false): Picture {
  const { id, aspects, traits, arena, type } = facts;
  const key = back ? `${id} back` : id;
  const daylight = aspects.includes('Villainy') ? 0.35 : aspects.includes('Heroism') ? 0.95 : 0.65;
  const picture =
    pictures.get(key) ??
    pictureOf({
      seed: id,
      figure: figureOf(id),
      backdrops: back ? ['rays'] : backdropsOf(facts),
      emblem: isFighter(facts) && !traits.includes('Vehicle') ? emblem(traits.join(' ')) : undefined,
      hue: HUES[colourOf(aspects)],
      daylight: arena === 'space' || type === 'upgrade' ? daylight * 0.3 : type === 'event' ? daylight * 0.6 : daylight,
    });
  pictures.set(key, picture);
  return picture;
}

/** The sign of a token that is not a unit, for where there is no room for a scene. */
export const artOf = (facts: Facts): IconName => pictureFor(facts).icon ?? 'gi:card-draw';

/** The class that colours a card: its first aspect, which is its colour unless it has only a side. */
export const tintOf = ({ aspects }: Pick<Identity, 'aspects'>): `tint-${Aspect | 'none'}` =>
  `tint-${colourOf(aspects)}`;
