/** The colours that a recipe may name. */
const NAMED: Readonly<Record<string, string>> = {
  fair: '#f0c3a0',
  tan: '#d19a6c',
  bronze: '#a86f48',
  deep: '#74492f',
  pale: '#dcd6d2',
  white: '#eef1f5',
  cream: '#e6d8b8',
  sand: '#c9a86e',
  blond: '#d9ac55',
  gold: '#e8b335',
  ginger: '#b8542a',
  orange: '#ee7a2b',
  rust: '#9c4a2c',
  brown: '#6e4a2e',
  umber: '#3f2a20',
  black: '#252833',
  slate: '#4c5668',
  grey: '#8d96a3',
  silver: '#c3cbd6',
  olive: '#66704a',
  moss: '#7fa356',
  green: '#43c463',
  teal: '#2f9c95',
  sky: '#79b4e6',
  blue: '#3a86e8',
  navy: '#2a3f73',
  purple: '#8f56d6',
  pink: '#e083ac',
  red: '#e03a34',
  wine: '#7d2436',
  yellow: '#f6d83e',
};

export const isColour = (name: string): boolean => Object.hasOwn(NAMED, name);

/** A colour as `#rrggbb`, given that or its name. */
export const hexOf = (colour: string): string => NAMED[colour] ?? colour;

export function mix(from: string, to: string, share: number): string {
  const channel = (hex: string, index: number): number => Number.parseInt(hex.slice(index, index + 2), 16);
  const channels = [1, 3, 5].map((index) =>
    Math.round(channel(from, index) * (1 - share) + channel(to, index) * share),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
