/** What lies behind a figure. Each reaches far to either side, so that a picture can fill a box of any shape. */
import type { Random } from '../../core/random.ts';

export interface Palette {
  readonly light: string;
  readonly middle: string;
  readonly dark: string;
}

type Paint = (palette: Palette, random: Random) => string;

const between = (random: Random, low: number, high: number): number => low + random.below(high - low + 1);
const repeat = (count: number, piece: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => piece(index)).join('');
const filled = (path: string, ink: string, opacity = 1): string =>
  `<path d="${path}" fill="${ink}" opacity="${opacity}"/>`;
const lined = (path: string, ink: string, width: number, opacity: number): string =>
  `<path d="${path}" fill="none" stroke="${ink}" stroke-width="${width}" opacity="${opacity}"/>`;
const disc = (x: number, y: number, radius: number, ink: string, opacity = 1): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${ink}" opacity="${opacity}"/>`;
const aside = (random: Random): number => between(random, 30, 58) * (random.below(2) ? 1 : -1);

const stars: Paint = (_, random) =>
  [0.7, 1.3]
    .map((size) => {
      const dots = repeat(28, () => `M${between(random, -110, 110)} ${between(random, -60, 60)}h0`);
      return lined(dots, '#fff', size, 0.75);
    })
    .join('');

/** A sun over two ranges, each a row of `step`s that are 20 wide. */
const landscape =
  (step: (height: number, random: Random) => string): Paint =>
  ({ light, middle, dark }, random) => {
    const range = (y: number, height: number): string =>
      `M${-200 - random.below(20)} 200V${y}${repeat(21, () => step(between(random, height >> 2, height), random))}V200Z`;
    const sun = disc(aside(random), between(random, -26, -8), between(random, 6, 14), '#fff6e0', 0.8);
    return `${sun}${filled(range(14, 30), middle, 0.75)}${filled(range(28, 18), dark, 0.85)}${filled('M-200 30H200V200H-200Z', dark)}${lined('M-200 30H200', light, 0.4, 0.3)}`;
  };

const spokes = (count: number, random: Random, spoke: (at: (radius: number, turn?: number) => string) => string) => {
  const start = random.below(60);
  return repeat(count, (index) =>
    spoke((radius, turn = 0) => {
      const angle = start + ((index + turn) * 2 * Math.PI) / count;
      return `${Math.round(radius * Math.cos(angle))} ${Math.round(radius * Math.sin(angle))}`;
    }),
  );
};

export const BACKDROPS = {
  dunes: landscape((height) => `q10 ${-height * 0.6} 20 0`),
  peaks: landscape((height, random) => {
    const top = between(random, 6, 14);
    return `l${top} ${-height}l${20 - top} ${height}`;
  }),
  mesas: landscape((height) => `h3l3 ${-height}h9l5 ${height}`),
  forest: landscape((height) => `l5 ${-height * 1.5}l5 ${height * 1.5}l5 ${-height}l5 ${height}`),
  towers: landscape((height) => `v${-height * 1.4}h7v${height * 0.6}h8v${height * 0.8}h5`),
  clouds: ({ light, middle }, random) =>
    repeat(12, (index) => {
      const cloud = `M${between(random, -130, 90)} ${index * 8 - 40}h${between(random, 24, 60)}`;
      return lined(cloud, index % 2 ? light : middle, between(random, 4, 10), 0.45);
    }),
  corridor: ({ light, dark }, random) => {
    const width = between(random, 30, 40);
    const frame = (scale: number): string => {
      const [x, y] = [width * scale, 34 * scale];
      return `M${-x} ${y}l-8 ${-y}l8 ${-y}H${x}l8 ${y}l-8 ${y}`;
    };
    return repeat(
      4,
      (i) => lined(frame(1.15 + i * 0.6), dark, 7 + i * 3, 0.6) + lined(frame(1 + i * 0.6), light, 1, 0.6),
    );
  },
  viewport: (palette, random) => {
    const struts = repeat(9, (index) => `M${(index - 4) * 46 - 23}-70L${(index - 4) * 30 - 15} 26`);
    return (
      stars(palette, random) + lined(struts, palette.dark, 4, 0.9) + filled('M-200 22H200V200H-200Z', palette.dark)
    );
  },
  planet: (palette, random) => {
    const [x, y, radius] = [aside(random), between(random, -24, 24), between(random, 14, 30)];
    const ring = random.below(2)
      ? lined(`M${x - radius * 1.6} ${y + 8}l${radius * 3.2}-16`, palette.light, 1.6, 0.7)
      : '';
    const night = `M${x} ${y - radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}q${radius * 0.7} ${-radius} 0 ${-2 * radius}`;
    return stars(palette, random) + disc(x, y, radius, palette.middle) + filled(night, palette.dark, 0.6) + ring;
  },
  orbit: (palette, random) => {
    const x = between(random, -40, 40);
    const air = disc(x, 190, 174, palette.light, 0.25) + disc(x, 190, 171, palette.light, 0.8);
    return stars(palette, random) + air + disc(x, 191, 171, palette.middle) + disc(x, 204, 172, palette.dark, 0.45);
  },
  nebula: (palette, random) =>
    repeat(7, () => disc(between(random, -90, 90), between(random, -40, 40), between(random, 22, 46), 'url(#haze)')) +
    stars(palette, random),
  asteroids: (palette, random) =>
    stars(palette, random) +
    repeat(12, (index) => {
      const size = between(random, 2, 6);
      const rock = `M${between(random, -100, 100)} ${between(random, -45, 45)}l${size}-${size} ${size * 1.4} 1 2 ${size}-${size} ${size}-${size}-1Z`;
      return filled(rock, index % 2 ? palette.dark : palette.middle);
    }),
  hyperspace: ({ light }, random) =>
    lined(
      spokes(40, random, (at) => `M${at(between(random, 22, 60))}L${at(between(random, 64, 150))}`),
      light,
      0.7,
      0.7,
    ),
  rays: ({ light }, random) =>
    filled(
      spokes(between(random, 7, 16), random, (at) => `M0 0L${at(240)}L${at(240, 0.45)}Z`),
      light,
      0.2,
    ),
  ripples: ({ light }, random) => {
    const gap = between(random, 11, 19);
    return repeat(7, (index) => disc(0, 0, 28 + index * gap, light, 0.07));
  },
  slashes: ({ light, dark }, random) =>
    repeat(9, (index) => {
      const band = `M${between(random, -150, 90)} 70l70-140`;
      return lined(band, index % 2 ? light : dark, between(random, 2, 16), 0.28);
    }),
  blueprint: ({ light }, random) => {
    const gap = between(random, 9, 15);
    const grid = repeat(25, (index) => `M${(index - 12) * gap}-90V90M-190 ${(index - 12) * gap}H190`);
    return lined(grid, light, 0.4, 0.35) + lined('M0-35a35 35 0 1 0 .1 0', light, 1, 0.6);
  },
} as const satisfies Record<string, Paint>;

export type Backdrop = keyof typeof BACKDROPS;
