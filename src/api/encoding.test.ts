import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodingColumns, realmsCard, startRealms, startUnlimited, unlimitedCard } from '../index.ts';

/** A row by its columns' names, without its zeros. */
function rowOf(game, encoding, table, row = 0) {
  const names = encodingColumns[game][table];
  const values = [...encoding[table].subarray(row * names.length, (row + 1) * names.length)];
  return Object.fromEntries(values.flatMap((value, column) => (value === 0 ? [] : [[names[column], value]])));
}

test('version 1 keeps its columns and its ids, on which trained models depend', () => {
  expect(createHash('sha256').update(JSON.stringify(encodingColumns)).digest('hex').slice(0, 16)).toBe(
    '504e2e46594ac65d',
  );
  expect([unlimitedCard('wampa').encodingId, realmsCard('scout').encodingId]).toEqual([274991339, 1126345989]);
});

test('the manual names every column', () => {
  const manual = readFileSync('docs/encoding.md', 'utf8');
  const names = Object.values(encodingColumns).flatMap((tables) => Object.values(tables).flat());
  expect(names.filter((name) => !manual.includes(`\`${name.replace(/:.*/, ':*')}\``))).toEqual([]);
});

test('Unlimited: each defender points at its card, and says what the combat would do', () => {
  const side = { base: { card: 'echo-base' }, leader: { card: 'luke-skywalker-faithful-friend' }, deck: ['wampa*9'] };
  const players = [
    { ...side, hand: ['open-fire'], units: [{ card: 'battlefield-marine', damage: 1 }] },
    { ...side, units: [{ card: 'wampa' }] },
  ];
  const game = startUnlimited({ position: { active: 1, initiative: 0, players } });
  game.answer(1, 'attack:wampa');
  const encoding = game.encode(1);
  const option = encoding.optionCardIds.indexOf(unlimitedCard('battlefield-marine').encodingId);
  expect(rowOf('unlimited', encoding, 'position')).toMatchObject({ seats: 2, 'phase:action': 1, 'prompt:defender': 1 });
  expect(rowOf('unlimited', encoding, 'players', 1)).toEqual({ initiative: 1, baseHp: 30, hand: 1, deck: 9, units: 1 });
  expect(rowOf('unlimited', encoding, 'options', option)).toEqual({
    ...{ 'kind:card': 1, seatsAway: 1, attackerDamage: 3 },
    ...{ defenderDamage: 2, defenderDefeated: 1, baseDamage: 2 },
  });
  expect(rowOf('unlimited', encoding, 'cards', encoding.optionCardRows[option])).toEqual({
    ...{ seatsAway: 1, 'zone:ground': 1, hostRow: -1, 'type:unit': 1, 'arena:ground': 1 },
    ...{ 'aspect:Command': 1, 'aspect:Heroism': 1, cost: 2, power: 3, hp: 3, damage: 1 },
  });
  expect([...encoding.cardIds]).not.toContain(unlimitedCard('open-fire').encodingId);
});

test('Star Realms: a purchase has its price, and every option about a card points at it', () => {
  const game = startRealms({ sets: ['all'], missions: true, commanders: true, scenario: true, seed: 1 });
  const bought = [];
  for (let moves = 0; moves < 60 && !game.result; moves++) {
    const [seat] = game.deciding;
    const [options, encoding] = [game.options(seat), game.encode(seat)];
    const pointedAt = [...encoding.optionCardRows].map((row) => encoding.cardIds[row] ?? 0);
    expect(pointedAt).toEqual(options.map(({ card }) => (card ? realmsCard(card).encodingId : 0)));
    const explorer = options.findIndex(({ key, price }) => key === 'buy:explorer' && price === undefined);
    if (explorer >= 0) bought.push(rowOf('realms', encoding, 'options', explorer));
    game.answer(seat, options[0]);
  }
  expect(bought[0]).toMatchObject({ 'kind:buy': 1, price: 2 });
});
