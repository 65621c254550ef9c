/** The readers of positions, links and cases, on input that is too large or spoilt. */
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../core/input-error.ts';
import { loadPosition } from '../positions/load-position.ts';
import { unpackPosition } from '../positions/position-link.ts';
import { readPosition } from '../positions/read-position.ts';
import { positionOf, writePosition } from '../positions/write-position.ts';
import { readCase } from './case.ts';
import { refuseTooManyLines } from './entries.ts';
import { positionsInFile } from './positions-in-file.ts';
import { checkFile, emptyReport } from './report.ts';

const sample = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').trim();
const POSITION = sample('../positions/samples/position-1.json');
const CASES = sample('samples/cases-1.jsonl').split('\n');
const linkTo = (text) => deflateSync(text).toString('base64url');

function withUnits(count, upgrades) {
  const json = JSON.parse(POSITION);
  json.players[1].units = new Array(count).fill({ card: 'wampa', upgrades });
  return json;
}

function reportOf(text) {
  const report = emptyReport();
  checkFile(report, 'file', text);
  return report;
}

it.each([
  ['500 runs on each of 500 units', withUnits(500, new Array(500).fill('a*999')), 'the limit is 1 MB'],
  ['50 runs on each of 500 units', withUnits(500, new Array(50).fill('a*999')), 'at most 30,000 cards'],
  ['500 tokens on each of 500 units', withUnits(500, ['experience*500']), 'at most 30,000 cards'],
  ['500 tokens on each of 5 units', withUnits(5, ['experience*500']), 'at most 2000 cards in its arenas'],
])('refuses a link with %s', (_, json, message) =>
  expect(unpackPosition(linkTo(JSON.stringify(json)))).rejects.toThrow(message),
);

it('refuses a link that is too long', () => expect(unpackPosition('A'.repeat(20_001))).rejects.toThrow('too long'));

it('reads the largest position that is promised', () => {
  const json = withUnits(500, ['experience*3']);
  const piles = {
    hand: ['wampa*500'],
    deck: ['wampa*500'],
    discard: ['wampa*500'],
    resources: { cards: ['wampa*500'] },
  };
  const position = positionOf(
    loadPosition(readPosition({ ...json, players: json.players.map((side) => ({ ...side, ...piles })) })),
  );
  expect(readPosition(writePosition(position)).players[1].units).toHaveLength(500);
});

it('refuses a case whose steps are small only as written', () => {
  const side = { hand: ['wampa*500'], deck: ['wampa*500'] };
  const steps = new Array(2000).fill({ do: 'edit', after: { players: [side, side] } });
  expect(() => readCase({ id: 'large', start: JSON.parse(POSITION), steps })).toThrow('at most two million');
});

it('refuses endless blank lines, and stops at endless malformed ones', () => {
  for (const read of [reportOf, positionsInFile]) expect(() => read('\n'.repeat(1_000_001))).toThrow('a million lines');
  expect(() => refuseTooManyLines(Buffer.alloc(1_000_001, '\n'))).toThrow('a million lines');
  const { malformed } = reportOf('x\n'.repeat(5000));
  expect([malformed.length, malformed.at(-1).message]).toEqual([200, expect.stringContaining('the rest was not read')]);
});

function* placesIn(json) {
  for (const [key, value] of Object.entries(json)) {
    yield [json, key];
    if (value instanceof Object) yield* placesIn(value);
  }
}

const likely = fc.constantFrom(
  undefined,
  0,
  1,
  true,
  [],
  {},
  'wampa',
  'shield*3',
  'wampa*0',
  'the-force',
  'echo-base',
  'luke-skywalker-faithful-friend',
);
const spoilt = (...texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.nat(), fc.oneof(likely, likely, fc.jsonValue({ maxDepth: 2 }))), {
        minLength: 1,
        maxLength: 2,
      }),
    )
    .map(([text, edits]) => {
      const json = JSON.parse(text);
      const places = [...placesIn(json)];
      for (const [index, value] of edits) {
        const [holder, key] = places[index % places.length];
        holder[key] = value;
      }
      return JSON.stringify(json);
    });

it('a spoilt position or link either loads and can be written again, or is refused with a message', () => {
  const links = fc.oneof(
    spoilt(POSITION).map(linkTo),
    spoilt(sample('../positions/samples/position-1-lasting.json')).map(linkTo),
    fc.base64String(),
    fc.string().map(linkTo),
  );
  const property = fc.asyncProperty(links, async (link) => {
    const game = await unpackPosition(link)
      .then((position) => loadPosition(position))
      .catch((error) => void expect(error).toBeInstanceOf(InputError));
    if (game) expect(positionOf(loadPosition(readPosition(writePosition(positionOf(game)))))).toEqual(positionOf(game));
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

it('a spoilt case gets a verdict that is no stack trace', () => {
  const property = fc.property(spoilt(...CASES), (text) => {
    const { passed, failures, unsupported, malformed } = reportOf(text);
    expect([...passed, ...failures, ...unsupported, ...malformed]).toHaveLength(1);
    for (const { reason } of failures) expect(reason).not.toMatch(/\n +at /);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
