import { expect, it } from 'vitest';
import { cardsIn, namesIn } from './sources.ts';

const ownTerms = { name: 'own-terms.ts', text: 'export const juggle = effect({ act });\n' };
const phrases = { name: 'phrases.ts', text: 'export const showOff = may(\n  juggle,\n);\n' };
const cards = {
  name: 'cunning.ts',
  text: `import { juggle } from './own-terms.ts';

const encore = whenPlayed(showOff);

export const cunning: Declarations<typeof facts> = {
  juggle: [Sentinel],
  'long-one': [
    whenPlayed(
      draw(),
    ),
  ],
  'through-phrases': [encore],
  'by-hand': [does(reworded('draw', draw()))],
  inline: [does({ ...draw(), say: () => 'draw' })],
};
`,
};

it("measures each card, and follows phrases to a set's own terms", () => {
  expect(cardsIn([ownTerms, phrases, cards]).map(({ id, lines, isOwn }) => [id, lines, isOwn])).toEqual([
    ['juggle', 1, false],
    ['long-one', 5, false],
    ['through-phrases', 1, true],
    ['by-hand', 1, true],
    ['inline', 1, true],
  ]);
});

it('takes no name from an import, a comment, a string or a property', () => {
  expect([...namesIn("import { a } from './b.ts';\n// c\nd('e', f.g, ...h);")]).toEqual(['d', 'f', 'h']);
});
