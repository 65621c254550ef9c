/**
 * Compares every Star Realms card with the reference tables: its facts, the gains, draws and choices of each ability,
 * and the figures and factions of whatever else it says.
 */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { type Card, factionNames, printedType } from '../src/realms/card.ts';
import { ALL_CARDS, CARDS_OF, PACK_IDS, PACKS, STARTERS } from '../src/realms/cards/catalogue.ts';

type Row = Record<'name' | 'set' | 'type', string> &
  Record<'primary' | 'ally' | 'doubleAlly' | 'scrap' | 'other', string | null> &
  Record<'cost' | 'defense' | 'copies', number | null> & { factions: string[] };

const TABLES = ['cards.json', 'more-cards.json'].map((file) => `../shared/reference/realms/${file}`);
const files = process.argv.length > 2 ? process.argv.slice(2) : TABLES;
const rows: Row[] = files.flatMap((file) => JSON.parse(readFileSync(file, 'utf8')));

const FACTION = /Blob|Machine Cult|Star Empire|Trade Federation/g;

/** The words that carry an ability's meaning, in order, as both wordings have them. */
function gist(text: string): string[] {
  const words =
    /\+\d+ (trade|combat|authority)|pay \d|draw \d|may|up to \d|any number|destroy|discards|\*\*or|\bOR\b|trade row|free|scrap this card|top of deck|into hand|from hand|discard pile|at most \d|splinter/g;
  const even = text
    .replace(/[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase())
    .replace(/\byour /g, '')
    .replace(/draw (a card|that many)/g, 'draw 1')
    .replaceAll(' to hand', ' into hand')
    .replace(/free (.*?at most \d)/g, '$1 free')
    .replace(/costing (\d) or less/g, 'at most $1');
  return even.replaceAll('**or', 'OR').match(words) ?? [];
}

const textOf = (card: Card, kind: string): string =>
  card.lines.flatMap((line) => (line.kind === kind ? [line.text] : [])).join(' ');

const faults: string[] = [];

function expectSame(card: Card, what: string, ours: unknown, theirs: unknown): void {
  const [here, there] = [JSON.stringify(ours), JSON.stringify(theirs)];
  if (here !== there) faults.push(`${card.name}, ${what}: ${here}, but the reference has ${there}`);
}

function checkFacts(card: Card, row: Row): void {
  const { type, factions, cost, defense, copies } = row;
  const ours = [printedType(card), factionNames(card.factions), card.cost, card.defense];
  expectSame(card, 'facts', ours, [type, factions, cost ?? 0, defense ?? 0]);
  if (STARTERS.includes(card)) return;
  const pack = PACK_IDS.find((id) => CARDS_OF[id].includes(card));
  expectSame(card, 'set and copies', [pack && PACKS[pack], card.copies], [row.set, copies]);
}

function checkAllies(card: Card, { ally }: Row): void {
  const unlocking = (ally?.split(' / ') ?? []).map(
    (text) => /^\[[^\]]+/.exec(text)?.[0].match(FACTION) ?? factionNames(card.factions),
  );
  const ours = card.abilities.filter(({ kind }) => kind === 'ally').map(({ factions }) => factionNames(factions));
  expectSame(card, 'allies', ours.sort(), unlocking.sort());
}

function checkCommander(card: Card, text: string): void {
  const { handSize, authority, deck, gambits, flagship } = card.command ?? assert.fail(card.name);
  const list = [...new Set(deck)].map((each) => [deck.filter((copy) => copy === each).length, each.name] as const);
  const listed = list.sort((a, b) => (a[1] < b[1] ? -1 : 1)).map((entry) => entry.join(' '));
  const [, hand, total, starting, dealt, added] = text.split('; ').map((part) => part.replace(/^[a-z :]+/, ''));
  const ours = [handSize, authority, listed.join(', '), gambits.map(({ name }) => name).sort(), flagship.name];
  expectSame(card, 'Command deck', ours, [Number(hand), Number(total), starting, dealt?.split(', ').sort(), added]);
}

/** The reference files under `other` what we say as an ability of these, and they are compared as that. */
const isFiledApart = (card: Card, row: Row, kind: string): boolean =>
  kind === 'primary' && row.primary === null && ['event', 'gambit', 'scenario'].includes(card.type);

/** Its factions, and its figures above 1, which is as often said "a". */
const outline = (text: string): string[] =>
  [...new Set(text.replace(/\btwo\b/g, '2').match(new RegExp(`${FACTION.source}|\\d\\d+|[2-9]`, 'g')))].sort();

function checkOther(card: Card, row: Row): void {
  const apart = isFiledApart(card, row, 'primary') ? textOf(card, 'primary') : '';
  const ours = [textOf(card, 'passive'), textOf(card, 'splinter'), apart].join(' ').trim();
  if (card.command) checkCommander(card, row.other ?? '');
  else
    expectSame(
      card,
      'other',
      outline(ours.replace('a card of its faction', factionNames(card.factions).join())),
      outline(row.other ?? ''),
    );
  expectSame(card, 'has other text', ours !== '', row.other !== null);
}

const confirmed = rows.filter((row) => !row.scrap?.startsWith('UNCONFIRMED'));
/** The reference describes these in its rules, and has no entries for them. */
const isUnlisted = ({ type, id }: Card): boolean => type === 'boss' || id === 'pod';
const listedCards = ALL_CARDS.filter((card) => !isUnlisted(card));
assert.deepEqual(listedCards.map(({ name }) => name).sort(), confirmed.map(({ name }) => name).sort());
for (const row of confirmed) {
  const card = ALL_CARDS.find((each) => each.name === row.name) ?? assert.fail(row.name);
  checkFacts(card, row);
  checkAllies(card, row);
  checkOther(card, row);
  const abilities = { primary: row.primary, ally: row.ally, 'double-ally': row.doubleAlly, scrap: row.scrap };
  for (const [kind, text] of Object.entries(abilities)) {
    if (!isFiledApart(card, row, kind)) expectSame(card, kind, gist(textOf(card, kind)), gist(text ?? ''));
  }
}
assert.equal(faults.length, 0, faults.join('\n'));
console.log(
  `${confirmed.length} Star Realms cards agree with the reference; ${rows.length - confirmed.length} is left out as unconfirmed`,
);
