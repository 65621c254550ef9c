/** Compares every Star Realms card with the reference table: its facts, and the gains, draws and choices of each ability. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { type Card, factionNames } from '../src/realms/card.ts';
import { ALL_CARDS, CARDS_OF, STARTERS } from '../src/realms/cards/catalogue.ts';
import { SET_IDS, SETS } from '../src/realms/setup.ts';

type Row = Record<'name' | 'set' | 'type', string> &
  Record<'primary' | 'ally' | 'doubleAlly' | 'scrap' | 'other', string | null> &
  Record<'cost' | 'defense' | 'copies', number | null> & { factions: string[] };

const rows: Row[] = JSON.parse(readFileSync(process.argv[2] ?? '../shared/reference/realms/cards.json', 'utf8'));

/** The words that carry an ability's meaning, in order, as both wordings have them. */
function gist(text: string): string[] {
  const words = /\+\d+ (trade|combat|authority)|draw \d|may|up to \d|destroy|discards|\*\*or|\bOR\b|trade row|free/g;
  const even = text.replace(/[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase()).replaceAll('draw a card', 'draw 1');
  return even.replaceAll('**or', 'OR').match(words) ?? [];
}

const textOf = (card: Card, kind: string): string =>
  card.lines.flatMap((line) => (line.kind === kind && card.type !== 'event' ? [line.text] : [])).join(' ');

const confirmed = rows.filter((row) => !row.scrap?.startsWith('UNCONFIRMED'));
assert.deepEqual(ALL_CARDS.map(({ name }) => name).sort(), confirmed.map(({ name }) => name).sort());
for (const row of confirmed) {
  const { name, type, factions, cost, defense, copies } = row;
  const card = ALL_CARDS.find((each) => each.name === name) ?? assert.fail(name);
  assert.deepEqual(
    [name, card.type, factionNames(card.factions), card.cost, card.defense],
    [name, type, factions, cost ?? 0, defense ?? 0],
  );
  if (!STARTERS.includes(card)) {
    const set = SET_IDS.find((id) => CARDS_OF[id].includes(card));
    assert.deepEqual([name, set && SETS[set], card.copies], [name, row.set, copies]);
  }
  const abilities = { primary: row.primary, ally: row.ally, 'double-ally': row.doubleAlly, scrap: row.scrap };
  for (const [kind, text] of Object.entries(abilities)) {
    assert.deepEqual([name, kind, gist(textOf(card, kind))], [name, kind, gist(text ?? '')]);
  }
  assert.equal(type === 'event' || textOf(card, 'passive') !== '', row.other !== null, name);
}
console.log(
  `${confirmed.length} Star Realms cards agree with the reference; ${rows.length - confirmed.length} is left out as unconfirmed`,
);
