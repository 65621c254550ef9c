import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { decodeText } from '../../core/decode-text.ts';
import { printedCards } from '../cards/all-facts.ts';
import { fullName } from '../facts.ts';
import { codesOf } from './lookup.ts';
import { readDeck } from './read-deck.ts';

const LUKE = 'luke-skywalker-faithful-friend';
const CARDS = {
  leaders: [LUKE],
  base: 'administrators-tower',
  main: [
    { id: 'r2-d2-ignoring-protocol', count: 3 },
    { id: 'no-glory-only-results', count: 2 },
  ],
  sideboard: [{ id: 'surprise-strike', count: 1 }],
};
const LEADER = '"leader":{"id":"SOR_005","count":1},"base":{"id":"SOR_029","count":1}';
const PILES = '"deck":[{"id":"SOR_236","count":3},{"id":"JTL_043","count":2}],"sideboard":[{"id":"SOR_220","count":1}]';
const JSON_DECK = `{"metadata":{"name":"Mine"},${LEADER},${PILES}}`;

/** One deck, in each form that players bring. */
const FORMS = {
  'SWUDB JSON': JSON_DECK,
  'swubase JSON': `{${PILES},${LEADER}}`,
  'hand-made JSON': `{"leaders":[{"id":"sor_5"}],"bases":["SOR_29"],"deckID":7,
    "deck":[{"unit":"Unit","id":"SOR_236","count":"3"},{"id":"JTL_305"},{"id":"JTL_777"},],"sideboard":["SHD_231"]}`,
  Melee: `MainDeck\n3 R2-D2 | Ignoring Protocol\n2 No Glory, Only Results\n\nLeader\n1 Luke Skywalker | Faithful Friend\n
Base\n1 Administrator’s Tower\n\nSideboard\n1 Surprise Strike`,
  'Melee’s page': `Leader (1)\n1 Luke Skywalker | Faithful Friend\nBase (1)\n1 Administrator's Tower\nGround Unit (3)
3 R2-D2 | Ignoring Protocol\nEvent (2)\n2 No Glory, Only Results\nSideboard (1)\n1 Surprise Strike`,
  'swubase text': `Leaders\n1 | Luke Skywalker | Faithful Friend\n\nBase\n1 | Administrator's Tower\n\nDeck
3 | R2-D2 | Ignoring Protocol\n2 | No Glory | Only Results\n\nSideboard\n1 | Surprise Strike`,
  'typed by hand': `# a comment\nleader: luke skywalker, faithful friend [SOR-005]\nBASE: administrators tower
## Main deck: 5\n3xSOR_236\n- No Glory Only Results (JTL) x2 # removal\nSB: 1x Surprise Strike (SOR_220)\nTotal: 6`,
  'typed without headings': `1x Luke Skywalker (SOR_005)\nAdministrator's Tower\n3 x R2-D2, Ignoring Protocol
2 JTL 43\nSideboard\nEvents\nSurprise Strike`,
  'CSV with a header': `Section,Qty,Card name,Set,Number\nLeader,1,Luke Skywalker,SOR,5\nBase,1,Administrator's Tower,SOR,29
Deck,3,R2-D2,SOR,236\n,2,"No Glory, Only Results",JTL,43\n,,,,\nSideboard,1,Surprise Strike,,\nTotal,8,,,`,
  'CSV with semicolons': `sep=;\nId;Count;Sideboard\nSOR_005;1;\nSOR_029;1;\nSOR_236;3,0;0\nJTL_043;2;\nSOR_220;0;1`,
  'CSV without a header': `1,"Luke Skywalker, Faithful Friend"\n1,Administrator's Tower\n3,SOR_236
2,"No Glory, Only Results"\nSideboard,\n1,Surprise Strike`,
  'cells copied from a sheet': `Luke Skywalker\tFaithful Friend\t1\nSOR_029\t1\nR2-D2\tIgnoring Protocol\t3
No Glory, Only Results\t\t2\nSurprise Strike\t1\tSideboard`,
  'a Force Table link': `https://forcetable.net/swu/import?svc=swudb&id=${btoa(JSON_DECK)}`,
};

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVINGS = {
  'as it is': (text) => text,
  'under a title': (text) => `My Luke deck\n\n${text}\n`,
  'with a byte-order mark and CR LF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'with blank lines and stray spaces': (text) => `\n ${text.replaceAll('\n', ' \n\n\u00a0')}`,
  'in UTF-16': (text) => utf16(`\ufeff${text}`),
  'in big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'in UTF-16 without a mark': utf16,
  'in big-endian UTF-16 without a mark': (text) => utf16(text).swap16(),
};

describe.each(Object.entries(FORMS))('%s', (_, text) => {
  test.each(Object.entries(SAVINGS))('%s', (_, save) => {
    expect(readDeck(decodeText(Buffer.from(save(text))))).toMatchObject({ list: CARDS, problems: [] });
  });
});

const messages = (input) => readDeck(input).problems.map(({ message }) => message);
const idsIn = ({ leaders, base, main }) => [...leaders, ...(base ? [base] : []), ...main.map(({ id }) => id)];

test('every card is found by its name in each style, and by each of its numbers', () => {
  const missed = printedCards.flatMap((facts) => {
    const { title, subtitle, set } = facts;
    const names = [fullName(facts).toUpperCase(), `${[title, subtitle].filter(Boolean).join(' - ')} [${set}]`];
    const lines = [...names, ...codesOf(facts)].map((name) => `1 ${name}`);
    return [...lines, fullName(facts)].filter((line) => idsIn(readDeck(line).list).join() !== facts.id);
  });
  expect(missed).toEqual([]);
});

test.each([
  ['1 Benthic “Two Tubes” | The War Has Just Begun', 'benthic-two-tubes-the-war-has-just-begun'],
  ['1 HMW_273', 'asajj-ventress-no-time-for-regret'],
  ['1 Vanquish (Hyperspace Foil)', 'vanquish'],
  ['Vanquish x2 [foil]', 'vanquish'],
  ['1 Vanquish (Foil) (SOR) 78', 'vanquish'],
  ['[ ] Vanquish (Foil)', 'vanquish'],
  ['3 Vanquish (HMWP_010)', 'vanquish'],
  ['{"deck":[{"id":"HMWP_010","name":"Vanquish"}]}', 'vanquish'],
  ['{"deck":[{"set":"sor","number":78}]}', 'vanquish'],
  ['Set,Number,Count\nSOR,078/252,3', 'vanquish'],
  ['1 LAW_3', 'agent-kallus-reconsider-your-allegiance'],
  ['1 SOROP_09', 'c-3po-protocol-droid'],
  ['1 C-3P0 | Protocol Droid', 'c-3po-protocol-droid'],
  ['1 Zeb Orellios | Spectre Four', 'zeb-orrelios-spectre-four'],
  ['1 chirrut imwe, one with the force', 'chirrut-imwe-one-with-the-force'],
  ['1 Data Vault | Scarif', 'data-vault'],
  ['1 | General Hux | No Terms', 'general-hux-no-terms-no-surrender'],
  ['Leader\n1 Luke Skywalker (SOR)', LUKE],
  [decodeText(Buffer.from('1 Chirrut \xcemwe \x96 One With The Force', 'latin1')), 'chirrut-imwe-one-with-the-force'],
])('%s is %s', (line, id) => {
  expect(idsIn(readDeck(line).list)).toEqual([id]);
});

test('a title may start with a number', () => {
  expect(readDeck(`50 card club list\n${FORMS.Melee}`)).toEqual({
    list: { ...CARDS, name: '50 card club list' },
    problems: [],
  });
});

test('a title may start with a year', () => {
  expect(readDeck('2026 Wampa\n3 Vanquish').list).toMatchObject({ name: '2026 Wampa', main: [{ id: 'vanquish' }] });
});

test('Homeworlds’ Hyperspace cards and their foils follow its numbers', () => {
  const regular = readDeck('1 HMW_012\n1 HMW_019\n6 HMW_156\n1 HMW_096');
  expect(readDeck('1 HMW_284\n1 HMW_291\n3 HMW_428\n3 HMW_666\n1 HMW_606')).toEqual({ ...regular, problems: [] });
});

test('rows with a blank quantity are none, and share one warning', () => {
  const { list, problems } = readDeck(`Name,Quantity\nVanquish,3\n${'Waylay,\nWampa,0\n'.repeat(100)}`);
  expect(list.main).toEqual([{ id: 'vanquish', count: 3 }]);
  expect(problems).toEqual([{ severity: 'warning', message: 'Left out 200 rows whose quantity is blank or 0.' }]);
});

test('a link is read in a browser that lacks URL.canParse', () => {
  vi.stubGlobal(
    'URL',
    class extends URL {
      static canParse = undefined;
    },
  );
  onTestFinished(() => vi.unstubAllGlobals());
  expect(readDeck('swudb.com/deck/abc').link).toEqual({ site: 'swudb.com', id: 'abc' });
  expect(messages('https://')).toEqual([expect.stringContaining('not a whole link')]);
});

test('a brief reading takes the same decks, and refuses a bad one by its first fault', () => {
  for (const text of Object.values(FORMS)) expect(readDeck(`Mine\n${text}`, { brief: true }).list).toMatchObject(CARDS);
  for (const text of ['some words of prose\n', '3 Vanqish\n', 'Name,Count\nVanqish,3\n']) {
    const { problems } = readDeck(text.repeat(100), { brief: true });
    expect(problems).toEqual([expect.objectContaining({ message: expect.stringMatching(/is not a known card\.$/) })]);
  }
});

test('a sheet’s empty rows count toward no limit, and keep the numbers of the lines', () => {
  const rows = `Name,Count\n${',,\n'.repeat(3000)}Vanquish,3\n;;\nZzyzx,1`;
  expect(readDeck(rows)).toMatchObject({ list: { main: [{ id: 'vanquish', count: 3 }] }, problems: [{ line: 3004 }] });
});

test('a list of too many cards is refused before any is looked up', () => {
  expect(messages('1 Zzyzx\n'.repeat(1900))).toEqual([expect.stringContaining('it has more than 1000 cards')]);
});

test('a cell may run over lines, but a stray quote swallows no row', () => {
  const rows = 'Name,Count,Note\nVanquish,3E+00,"for\nbig units"\nWaylay,2,"oops\nRepair,1,"cheap"';
  expect(idsIn(readDeck(rows).list)).toEqual(['vanquish', 'waylay', 'repair']);
});

test('a count is read in the format of its cell', () => {
  expect(readDeck('Name;Count\nJTL_256;1,2E+01').list.main).toEqual([{ id: 'swarming-vulture-droid', count: 12 }]);
});

test('TCGplayer entries on one line or in a link', () => {
  const entries =
    '1 Luke Skywalker - Faithful Friend [SOR]||3 R2-D2 - Ignoring Protocol [SOR]||2 No Glory - Only Results [JTL]';
  for (const input of [entries, `https://www.tcgplayer.com/massentry?c=${encodeURIComponent(entries)}`]) {
    expect(readDeck(input)).toMatchObject({ list: { leaders: [LUKE], main: CARDS.main }, problems: [] });
  }
});

test.each(['secondleader', 'leader2', 'secondLeader'])('a second leader under "%s" is kept', (key) => {
  const { list } = readDeck(`{"${key}":{"id":"SOR_003"},${LEADER}}`);
  expect(list.leaders).toEqual([LUKE, 'chewbacca-walking-carpet']);
});

describe('a picklist', () => {
  const top = "[ ]  Luke Skywalker | Faithful Friend\n  SOR 005\n\n[ ]  Administrator's Tower\n  SOR 029, SOR 295\n";
  const main = '[ ] [ ] [ ]  R2-D2 | Ignoring Protocol\n P99 1, SOR 236\n[ ] [ ]  No Glory, Only Results\n JTL 043\n';
  const spare = '[ ]  Surprise Strike\n SOR 220, SOR 482\n';

  test('has a name, and a sideboard after its last line of dashes', () => {
    const { list } = readDeck(`Picklist: Mine\n${[top, main, spare, 'Needed tokens: Shield'].join('-----\n')}`);
    expect(list).toEqual({ name: 'Mine', ...CARDS });
  });

  test('that mixes in its sideboard is one deck, with a warning', () => {
    const { list, problems } = readDeck(top + main + spare);
    expect(list.main).toEqual([...CARDS.main, ...CARDS.sideboard]);
    expect(problems).toEqual([{ severity: 'warning', message: expect.stringContaining('sideboard') }]);
  });
});

describe('nothing is dropped or guessed', () => {
  test('an unknown line is shown with its number and the nearest names, and the rest is read', () => {
    const { list, problems } = readDeck('Deck\n\n3 Vanqish\n2 Waylay');
    expect(problems).toMatchObject([{ line: 3, text: '3 Vanqish', choices: ['vanquish'] }]);
    expect(problems[0].message).toBe('Line 3: "3 Vanqish" is not a known card. Did you mean "Vanquish" (SOR_078)?');
    expect(list.main).toEqual([{ id: 'waylay', count: 2 }]);
  });

  test('a title of several cards asks which, and takes the answer', () => {
    const text = '1 Luke Skywalker';
    const { list, problems } = readDeck(text);
    expect(idsIn(list)).toEqual([]);
    expect(problems[0].choices).toEqual(expect.arrayContaining([LUKE, 'luke-skywalker-jedi-knight']));
    expect(readDeck(text, { picks: new Map([[text, LUKE]]) })).toMatchObject({
      list: { leaders: [LUKE] },
      problems: [],
    });
  });

  test('a title that is also a card is said to be the name', () => {
    const { list, problems } = readDeck(`Aggression\n${FORMS.Melee}`);
    expect(list).toEqual({ name: 'Aggression', ...CARDS });
    expect(problems).toMatchObject([{ severity: 'warning', line: 1 }]);
  });

  test.each([
    ['3 Vanquish (SOR_220)', 'the name of one card and the number of another'],
    ['3 SOR_999', 'not the number of any known card'],
    ['3 HMWP_010', 'is a promo number'],
    ['3 HMW_783', 'not the number of any known card'],
    ['999999999 Wampa', 'needs a count that is a whole number from 1 to 99'],
    ['Wampa x1000', 'needs a count'],
    ['1 SOR_005\n1 SOR_029\n2 Wampa\n1 SOR_009\n1 SOR_026\n3 Vanqish', 'a collection or a sealed pool'],
    ['Name,Count\nSOR_001,2\nSOR_002,4\nSOR_003,1\nSOR_004,3', 'a collection or a sealed pool'],
    [Array.from({ length: 20 }, (_, card) => `60 SOR_${40 + card}`).join('\n'), 'a collection or a sealed pool'],
    ['1 SOR_T02', 'is a token'],
    ['Leader\n1 Vanquish', 'stands as the leader, but is an event'],
    ['1 SOR_029\n1 SOR_023', 'second base'],
    ['3 SOR_005', 'one copy'],
    ['60 Vanquish\n60 TWI_077', 'more than 99 copies'],
    ['0 Vanquish', 'count of 0'],
    ['{"deck":[{"id":"SOR_078","count":-1}]}', 'whole number'],
    ['{"deck":[{"id":"SOR_078","count":1.5}]}', 'whole number'],
    ['{"deck":[{"count":3}]}', 'Entry 1 of "deck" has no card "id"'],
    ['{"deck":["SOR_078"],"maybe":[{"id":"SOR_220","count":1}]}', '"maybe" were left out'],
    ['{"deck":[{"id":"4203363893","count":3}]}', 'with set numbers'],
    [JSON_DECK.slice(0, -9), 'not valid JSON'],
    ['{"name":"stardeck"}', 'not a deck'],
    ['Board,Count,Name\nMaybe,1,Vanquish', 'in no section'],
    ['hello there, friend', 'Line 1'],
    [' \n', 'no cards'],
    ['PK\x03\x04', 'not a plain text file'],
    ['https://melee.gg/Decklist/View/1', 'paste the list'],
    ['https://swudb.com.invalid/deck/abc', 'paste the list'],
  ])('%j: %s', (input, cause) => {
    expect(messages(input)).toEqual([expect.stringContaining(cause)]);
  });

  test('input over 256 KB is refused', () => {
    expect(messages(JSON_DECK.padEnd(256 * 1024))).toEqual([]);
    expect(messages(JSON_DECK.padEnd(256 * 1024 + 1))).toEqual([expect.stringContaining('256 KB')]);
  });
});
