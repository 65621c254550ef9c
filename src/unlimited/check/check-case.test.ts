import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { writeChanges, writePosition } from '../positions/write-position.ts';
import { given } from '../testing/given.ts';
import { readCase } from './case.ts';
import { checkCase } from './check-case.ts';
import { describeFailure } from './describe.ts';
import { checkFile, emptyReport } from './report.ts';

const SAMPLES = readFileSync(new URL('samples/cases-1.jsonl', import.meta.url), 'utf8');
const [OVERWHELM, SEARCH] = SAMPLES.trim().split('\n');

function check(line, change = () => {}, options = {}) {
  const json = JSON.parse(line);
  change(json);
  return checkCase(readCase(json), options);
}

/** A case of what our own engine does, without any picks. */
function recorded(game, moves) {
  const start = writePosition(game.position);
  const steps = moves.map(([step, make]) => {
    const before = game.position;
    return { player: before.active, ...step, after: writeChanges(before, make(game).position) };
  });
  return JSON.stringify({ id: 'recorded/1', start, steps });
}

function reportOf(text, selection = {}) {
  const report = emptyReport();
  checkFile(report, 'cases.jsonl', text, selection);
  return report;
}

it('passes the cases of version 1', () => {
  expect(reportOf(SAMPLES)).toEqual({ ...emptyReport(), passed: ['overwhelm/1', 'search/1'] });
});

describe('fails a case spoilt in', () => {
  const luke = { card: 'luke-skywalker-faithful-friend' };
  const base = { card: 'echo-base' };
  const owned = { card: 'at-st', owner: 1 };
  const failsIn = (field, change) => {
    const { failure } = check(OVERWHELM, ({ steps: [step] }) => change(step));
    expect(failure.step).toBe(1);
    expect(failure.differences.map((difference) => difference.field).join()).toContain(field);
  };

  it.each(
    Object.entries({ phase: 'regroup', active: 0, initiative: 1, initiativeTaken: true, passed: true, winner: 0 }),
  )('%s', (field, value) => failsIn(field, ({ after }) => Object.assign(after, { [field]: value })));

  it.each([
    ['base', { base: { card: 'command-center' } }],
    ['base.damage', { base: { ...base, damage: 1 } }],
    ['base.epicUsed', { base: { ...base, epicUsed: true } }],
    ['base.upgrades', { base: { ...base, upgrades: ['resilient'] } }],
    ['base.captured', { base: { ...base, captured: [owned] } }],
    ['leader', { leader: { card: 'leia-organa-alliance-general' } }],
    ['leader.exhausted', { leader: { ...luke, exhausted: true } }],
    ['leader.deployed', { leader: { ...luke, deployed: true } }],
    ['leader.epicUsed', { leader: { ...luke, epicUsed: true } }],
    ['leader.flipped', { leader: { ...luke, flipped: true } }],
    ['hand', { hand: ['repair*2'] }],
    ['discard', { discard: ['repair'] }],
    ['deck', { deck: ['at-st'] }],
    ['deck, from card 1', { deck: ['vanquish', 'at-st'] }],
    ['force', { force: true }],
    ['credits', { credits: 1 }],
    ['resources.ready', { resources: { ready: 5, cards: ['repair*6'] } }],
    ['resources.cards', { resources: { ready: 6, cards: ['repair*5', 'at-st'] } }],
    ['resources.cards', { resources: { ready: 6, cards: ['repair*5', { card: 'repair', owner: 1 }] } }],
    ['units', { units: [] }],
  ])("a side's %s", (field, changes) =>
    failsIn(`player 0 ${field}`, ({ after }) => Object.assign(after.players[0], changes)),
  );

  it.each(
    Object.entries({
      card: 'at-st',
      arena: 'space',
      owner: 1,
      damage: 2,
      exhausted: false,
      power: 5,
      hp: 4,
      upgrades: ['shield'],
      captured: [owned],
    }),
  )("a unit's %s", (field, value) =>
    failsIn('player 0 units', ({ after }) => Object.assign(after.players[0].units[0], { [field]: value })),
  );

  it.each(['owner', 'controller'])("an upgrade's %s", (field) => {
    const game = given({ hand: ['resilient'] }, { units: ['wampa'] });
    const line = recorded(game, [[{ do: 'play', card: 'resilient' }, () => game.play('resilient')]]);
    const spoil = ({ steps }) => Object.assign(steps[0].after.players[1].units[0].upgrades[0], { [field]: 1 });
    expect([check(line).kind, check(line, spoil).kind]).toEqual(['passed', 'failed']);
  });

  it('legal.play', () => failsIn('legal.play', ({ legal }) => legal.play.pop()));
  it('legal.attack', () => failsIn('legal.attack', ({ legal }) => legal.attack.wampa.pop()));

  it.each([{ player: 1 }, { do: 'pass', card: undefined }, { card: 'at-st' }])('its action, %o', (change) => {
    expect(check(OVERWHELM, ({ steps }) => Object.assign(steps[0], change)).kind).toBe('failed');
  });

  it('the way a card is played', () => {
    expect(check(SEARCH, ({ steps }) => Object.assign(steps[0], { via: 'smuggle' })).kind).toBe('failed');
  });

  it('its start', () => {
    const { failure } = check(OVERWHELM, ({ start }) => Object.assign(start.players[1].units[0], { power: 2 }));
    expect(failure.step).toBe(0);
  });

  it('a later step', () => {
    const { failure } = check(SEARCH, ({ steps }) => Object.assign(steps[3].after.players[0], { deck: ['vanquish'] }));
    expect(failure.step).toBe(4);
  });

  it('whether chance was consulted', () => {
    expect(check(SEARCH, ({ steps }) => Object.assign(steps[0], { random: false })).kind).toBe('failed');
  });
});

it('treats picks as hints only', () => {
  const mislead = ({ steps }) => Object.assign(steps[0], { picks: [{ player: 0, cards: ['1:base'] }] });
  expect(check(OVERWHELM, mislead).kind).toBe('passed');
});

describe('a strict check', () => {
  const strictly = (line, picks) =>
    check(line, ({ steps }) => Object.assign(steps[0], picks && { picks }), { strict: true });
  const droid = '2-1b-surgical-droid';
  const healing = (answer) => {
    const game = given({ units: [droid, { card: 'wampa', damage: 2 }] });
    return recorded(game, [[{ do: 'attack', card: droid }, () => game.attack(droid, answer)]]);
  };

  it('passes the cases of version 1', () => expect(reportOf(SAMPLES, { strict: true }).passed).toHaveLength(2));

  it('binds a pick, and says which answer the outcome needs', () => {
    const { failure } = strictly(OVERWHELM, [{ player: 0, cards: ['1:base'] }]);
    expect(failure.reason).toBe(
      'the outcome is reached only by leaving the picks: player 0 picks 1:Battlefield Marine for Wampa',
    );
  });

  it('declines nothing that the case was not asked', () => {
    expect(check(healing('done')).kind).toBe('passed');
    expect(strictly(healing('done')).failure.reason).toContain('player 0 declines for 2-1B');
    expect(strictly(healing('done'), [{ player: 0, declined: true }]).kind).toBe('passed');
    expect(strictly(healing('done'), [{ player: 1, declined: true }]).kind).toBe('failed');
  });

  it('accepts what no pick declines, and nothing that one does', () => {
    expect(strictly(healing('wampa')).kind).toBe('passed');
    expect(strictly(healing('wampa'), [{ player: 0, declined: true, from: ['0:wampa'] }]).kind).toBe('failed');
  });

  it('needs a refusal from each who declines', () => {
    const game = given(
      { units: [{ card: 'vanguard-infantry', damage: 1 }, 'wampa'] },
      { units: [{ card: 'vanguard-infantry', damage: 1 }] },
    );
    const attack = () => game.attack('vanguard-infantry', 'vanguard-infantry', 'player:0', 'done', 'done');
    const line = recorded(game, [[{ do: 'attack', card: 'vanguard-infantry' }, attack]]);
    const declines = (...players) =>
      strictly(
        line,
        players.map((player) => ({ player, declined: true })),
      ).kind;
    expect([declines(0), declines(0, 1)]).toEqual(['failed', 'passed']);
  });
});

describe('"never"', () => {
  const NEVER = readFileSync(new URL('samples/cases-1-never.jsonl', import.meta.url), 'utf8');
  const withoutSentinel = ({ start }) => Object.assign(start.players[1].units[0], { card: 'battlefield-marine' });

  it('passes while the outcome is out of reach', () => expect(check(NEVER).kind).toBe('passed'));

  it('fails once any way reaches it, whatever the picks, and shows that way', () => {
    const { failure } = check(
      NEVER,
      (json) => {
        withoutSentinel(json);
        json.steps[0].picks = [{ player: 0, cards: ['1:battlefield-marine'] }];
      },
      { strict: true },
    );
    expect(failure.reason).toBe('outcome 1 of "never" can be reached');
    expect(failure.log[0]).toContain("attacks Player 1's base");
  });

  it('stands beside "after"', () => {
    const forbid =
      (damage) =>
      ({ steps }) =>
        Object.assign(steps[0], { never: [{ players: [{}, { base: { card: 'echo-base', damage } }] }] });
    expect([check(OVERWHELM, forbid(2)).kind, check(OVERWHELM, forbid(4)).kind]).toEqual(['passed', 'failed']);
  });

  it('refuses a base that the player does not have', () => {
    const forbid = ({ steps }) => steps[0].never.push({ players: [{ base: { card: 'kestro-city' } }, {}] });
    expect(() => check(NEVER, forbid)).toThrow('another base or leader');
  });

  it('refuses a unit without its HP, which nothing could match', () => {
    const forbid = ({ steps }) => steps[0].never.push({ players: [{ units: [{ card: 'wampa' }] }, {}] });
    expect(() => check(NEVER, forbid)).toThrow('a unit needs its "power" and "hp"');
  });
});

it('searches over the outcomes of chance', () => {
  const game = given({ hand: ['repair', 'lothal-insurgent'] }, { hand: ['wampa', 'at-st'], deck: ['vanquish'] });
  const line = recorded(game, [
    [{ do: 'play', card: 'repair' }, () => game.play('repair', '0:base')],
    [{ do: 'pass' }, () => game.pass()],
    [{ do: 'play', card: 'lothal-insurgent', random: true }, () => game.play('lothal-insurgent')],
  ]);
  const cards = ['wampa', 'at-st', 'vanquish'];
  for (const card of cards) {
    const piles = { discard: [card], hand: cards.filter((other) => other !== card) };
    expect(check(line, ({ steps }) => Object.assign(steps[2].after.players[1], piles)).kind).toBe('passed');
  }
});

it('goes back to an earlier step whose choice shows only later', () => {
  const game = given({ hand: ['specforce-soldier'], units: ['wampa'] }, { units: ['at-st', 'cell-block-guard'] });
  const line = recorded(game, [
    [{ do: 'play', card: 'specforce-soldier' }, () => game.play('specforce-soldier', 'cell-block-guard')],
    [{ do: 'pass' }, () => game.pass()],
    [{ do: 'attack', card: 'wampa' }, () => game.attack('wampa', 'base')],
  ]);
  expect(check(line).kind).toBe('passed');
});

it('reports a target that only one side offers', () => {
  const { offers } = check(OVERWHELM, ({ steps }) => steps[0].picks[0].from.splice(0, 1, '1:at-st'));
  expect(offers[0].differences).toEqual([{ field: 'offered by Wampa', expected: ['1:AT-ST'], actual: ['1:base'] }]);
});

it('never passes a case with a card that is not playable, even one that only an edit brings', () => {
  const bring = ({ steps }) => steps[1].after.players[0].hand.push('card-of-a-later-set');
  expect(check(SEARCH, bring)).toEqual({ kind: 'unsupported', cards: ['card-of-a-later-set'] });
});

it('shows the step, and the difference from the nearest outcome in card names', () => {
  const { failure } = check(OVERWHELM, ({ steps }) => Object.assign(steps[0].after.players[1], { discard: [] }));
  expect(describeFailure(failure).split('\n').slice(0, 6)).toEqual([
    'FAIL overwhelm/1, step 1, player 0: attack with Wampa',
    '  picks: P0 1:Battlefield Marine',
    '  the outcome differs (the nearest of 2 ways)',
    '    player 1 discard: only we have Battlefield Marine',
    '  our log:',
    "    Player 0's Wampa attacks Battlefield Marine.",
  ]);
});

it('reports a malformed line by its number, and runs the rest', () => {
  const report = reportOf([OVERWHELM, '', '{"id":', '{"id":"x"}', SEARCH].join('\r\n'));
  expect(report.passed).toHaveLength(2);
  expect(report.malformed.map(({ line }) => line)).toEqual([3, 4]);
});

it('reads a single case laid out over many lines', () => {
  expect(reportOf(JSON.stringify(JSON.parse(SEARCH), undefined, 2)).passed).toEqual(['search/1']);
});

it('reads a list of cases', () => expect(reportOf(`[\n${OVERWHELM},\n${SEARCH}\n]`).passed).toHaveLength(2));

it.each([
  [{ only: ['search'] }, ['search/1']],
  [{ only: ['overwhelm/1', 'sear'] }, ['overwhelm/1']],
  [{ card: ['wampa'] }, ['overwhelm/1']],
  [{ with: ['wampa'] }, ['overwhelm/1', 'search/1']],
  [{ sets: ['shd'] }, []],
])('selects by %o', (selection, ids) => expect(reportOf(SAMPLES, selection).passed).toEqual(ids));
