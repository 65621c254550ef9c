/** Composes a card's picture as one SVG image: a sky in its palette, a backdrop, an emblem and the figure. */
import { at } from '../../core/at.ts';
import { Random } from '../../core/random.ts';
import type { IconName } from '../kit/icon.tsx';
import { BACKDROPS, type Backdrop, type Palette } from './backdrops.ts';
import type { Figure } from './casting.ts';
import { draw } from './drawing.ts';
import { EMBLEMS, type Emblem } from './emblems.ts';
import { PARTS, type Pose } from './parts/parts.ts';

export interface Scene {
  /** Decides whatever the rest leaves open. */
  readonly seed: string;
  readonly figure: Figure;
  readonly backdrops: readonly Backdrop[];
  readonly emblem: Emblem | undefined;
  /** In degrees. */
  readonly hue: number;
  /** From 0 for night to 1 for day. */
  readonly daylight: number;
}

export interface Picture {
  /** A `data:` address. */
  readonly image: string;
  /** The figure, if it is an icon, which is laid over the image in `ink`. */
  readonly icon?: IconName | undefined;
  readonly ink: string;
}

/** The part of a scene that every box shows whole. */
const FRAMES: Readonly<Record<Pose, string>> = {
  bust: '-33 -38 66 74',
  flying: '-46 -37 92 74',
  oncoming: '-47 -40 94 80',
  driving: '-46 -36 92 72',
  building: '-44 -38 88 74',
  station: '-46 -39 92 78',
  weapon: '-40 -36 80 72',
};

/** Where the members of a group stand, the nearest last, as x, y and scale. */
const GROUPS: Readonly<Record<string, readonly string[]>> = {
  pair: ['24 -12 .6', '-9 5 .85'],
  trio: ['-30 -12 .52', '30 -12 .52', '0 6 .8'],
};

function placed(figure: Figure, pose: Pose, random: Random): string {
  const parts = figure.parts
    .flatMap(([name, ...colours]) => {
      const part = PARTS.get(name);
      return part ? [{ ...part, colours }] : [];
    })
    .sort((a, b) => a.depth - b.depth);
  const lean = { flying: 48 + random.below(34), oncoming: random.below(22), weapon: 35 + random.below(30) };
  const turn = pose in lean ? lean[pose as keyof typeof lean] : 0;
  const [group = ['0 0 1']] = figure.parts.flatMap(([name]) => (GROUPS[name] ? [GROUPS[name]] : []));
  const members = group.map((member) => {
    const [x, y, scale] = member.split(' ');
    return `<use href="#figure" transform="translate(${x} ${pose === 'driving' || pose === 'building' ? 30 - 30 * Number(scale) : y})scale(${scale})"/>`;
  });
  const facing = random.below(2) ? 'scale(-1 1)' : '';
  return `<defs><g id="figure" transform="${facing}rotate(${turn})">${draw(parts, pose !== 'bust' && pose !== 'weapon')}</g></defs>${members.join('')}`;
}

function skyOf({ light, middle, dark }: Palette, daylight: number): string {
  const fade = (id: string, opacity: number): string =>
    `<radialGradient id="${id}"><stop stop-color="${light}" stop-opacity="${opacity}"/><stop offset="1" stop-color="${light}" stop-opacity="0"/></radialGradient>`;
  const stops = [dark, middle, daylight > 0.3 ? light : dark].map(
    (colour, index) => `<stop offset="${index / 2}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="sky" gradientUnits="userSpaceOnUse" x2="0" y1="-64" y2="48">${stops.join('')}</linearGradient>${fade('haze', 0.35)}${fade('halo', 0.7)}<path d="M-400-200H400V200H-400Z" fill="url(#sky)"/>`;
}

export function pictureOf({ seed, figure, backdrops, emblem, hue, daylight }: Scene): Picture {
  const random = Random.from(`scene ${seed}`);
  const shift = random.below(31) - 15;
  const drift = (random.below(2) ? 1 : -1) * (10 + random.below(22));
  const tone = (turn: number, saturation: number, lightness: number): string =>
    `hsl(${hue + shift + turn},${saturation}%,${Math.round(lightness)}%)`;
  const palette = {
    light: tone(drift, 80, 64 + 14 * daylight),
    middle: tone(0, 42 + random.below(20), 24 + 26 * daylight),
    dark: tone(-drift / 2, 48, 8 + 12 * daylight),
  };
  const names = figure.parts.map(([name]) => name);
  const pose = names.map((name) => PARTS.get(name)?.pose).find(Boolean);
  const backdrop = BACKDROPS[at(backdrops, random.below(backdrops.length))](palette, random);
  const sign = emblem
    ? `<path d="${EMBLEMS[emblem]}" fill-rule="evenodd" fill="#fff" opacity=".2" transform="translate(0 -4)scale(3.7)"/>`
    : '';
  const centre = pose
    ? `<circle cy="-4" r="50" fill="url(#halo)" opacity="${pose === 'flying' || pose === 'station' ? 0.45 : 1}"/>${sign}${placed(figure, pose, random)}`
    : `${sign}<circle r="33" fill="${palette.dark}" opacity=".55"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${FRAMES[pose ?? 'weapon']}" stroke-linecap="round" stroke-linejoin="round">${skyOf(palette, daylight)}${backdrop}${centre}</svg>`;
  return {
    image: `data:image/svg+xml,${svg.replaceAll('%', '%25').replaceAll('#', '%23')}`,
    icon: names.find((name): name is IconName => name.startsWith('gi:')),
    ink: tone(drift * 2, 90, 70),
  };
}
