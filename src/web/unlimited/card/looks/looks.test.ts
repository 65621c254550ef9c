import { expect, test } from 'vitest';
import { factsById } from '../../../../unlimited/cards/all-facts.ts';
import { STARTER_ROWS } from '../../../../unlimited/decks/starter-rows.ts';
import { TOURNAMENT_ROWS } from '../../../../unlimited/field/tournament-rows.ts';
import { isColour } from '../../../art/colours.ts';
import { PARTS } from '../../../art/parts/parts.ts';
import { figureOf, pictureFor } from '../art.ts';

const cards = [...factsById.values()];
const partsOf = (id) => figureOf(id).parts.map(([name]) => name);

test('no two cards of a starter or tournament list have the same figure, whatever its colours', () => {
  const repeats = Object.values({ ...STARTER_ROWS, ...TOURNAMENT_ROWS }).flatMap(({ leaders, base, copies }) => {
    const ids = new Set([...leaders, base, ...Object.values(copies).join(' ').split(/\s+/)]);
    const seen = new Map();
    return [...ids].flatMap((id) => {
      const { outline } = figureOf(id);
      const twin = seen.get(outline);
      seen.set(outline, id);
      return twin ? [`${twin} and ${id}: ${outline}`] : [];
    });
  });
  expect([...new Set(repeats)]).toEqual([]);
});

test('every card has a figure, of parts and colours that exist', () => {
  const isKnown = ([name, ...colours]) =>
    (PARTS.has(name) || /^(gi:.+|pair|trio)$/.test(name)) && colours.every(isColour);
  const faulty = cards.filter(({ id }) => partsOf(id).length === 0 || !figureOf(id).parts.every(isKnown));
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

test('bases are buildings, and nothing else is', () => {
  const isBuilding = ({ id }) => partsOf(id).some((name) => PARTS.get(name)?.pose === 'building');
  expect(cards.filter(isBuilding)).toEqual(cards.filter(({ type }) => type === 'base'));
});

test('figures follow what a card is', () => {
  expect(partsOf('owen-lars-devoted-uncle')).toContain('human');
  expect(partsOf('tie-fighter')).toContain('twinpanel');
  expect(partsOf('gladiator-star-destroyer').join()).toMatch(/wedge|dagger/);
  expect(partsOf('death-star-stormtrooper')).toContain('trooper');
});

test('cards of one person have different pictures', () => {
  const lukes = cards.filter(({ title }) => title === 'Luke Skywalker');
  expect(new Set(lukes.map(({ id }) => figureOf(id).outline)).size).toBeGreaterThan(9);
  expect(new Set(lukes.map((facts) => pictureFor(facts).image)).size).toBe(lukes.length);
});
