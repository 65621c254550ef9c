import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadPosition } from '../positions/load-position.ts';
import { readPosition } from '../positions/read-position.ts';
import { unlimited } from '../unlimited.ts';

const sample = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const seatsIn = ({ sides }) =>
  sides.map(({ eliminated, leaders }) => (eliminated ? 'out' : leaders.map(({ deployed }) => deployed)));
const SEATS = [[false, false], 'out', [false, true], [false, false]];

it('opens a stored checkpoint of Twin Suns', () => {
  const view = unlimited.view(unlimited.restore(sample('samples/checkpoint-3.json')), 'all');
  expect([view.format, seatsIn(view)]).toEqual(['twin-suns', SEATS]);
});

it('opens a stored position of Twin Suns', () => {
  const view = unlimited.view(
    loadPosition(readPosition(sample('../positions/samples/position-1-twin-suns.json'))),
    'all',
  );
  expect(seatsIn(view)).toEqual(SEATS);
  expect(view).toMatchObject({ format: 'twin-suns', counters: { blast: 0 }, lastPhase: true, active: 2 });
});
