/** Worked situations of Twin Suns and plain multiplayer. Seats 0 to 3 sit clockwise, and bases have 30 HP. */
import { describe, expect, it } from 'vitest';
import { GUARD, MARINE, WAMPA } from '../testing/card-test.ts';
import { FILLER, givenSeats, type TestSide } from '../testing/given.ts';
import { unmatchedAspects } from './pricing.ts';

const LUKE = 'luke-skywalker-faithful-friend';
const LEIA = 'leia-organa-alliance-general';
const SENTINEL = 'echo-base-defender';
const BOUNTY = 'guavian-antagonizer';
const K_2SO = 'k-2so-cassians-counterpart';

type Table = ReturnType<typeof givenSeats>;

const damaged = (damage: number, side: TestSide = {}): TestSide => ({ base: { damage }, ...side });
const damageOf = ({ position }: Table): number[] => position.players.map(({ base }) => base.damage);
const outIn = ({ position }: Table): number[] =>
  position.players.flatMap(({ eliminated }, seat) => (eliminated ? seat : []));
const acting = (seat: number) => ({ active: seat, initiative: seat });

describe('two leaders', () => {
  it('provide their icons together with the base, repeats counted', () => {
    const { state } = givenSeats([{}, {}, { leader: LUKE, secondLeader: LEIA, base: 'command-center' }]);
    expect(unmatchedAspects(state, 2, ['Command', 'Command'])).toEqual([]);
    expect(unmatchedAspects(state, 2, ['Vigilance', 'Heroism'])).toEqual([]);
    expect(unmatchedAspects(state, 2, ['Aggression', 'Villainy'])).toEqual(['Aggression', 'Villainy']);
  });

  it('deploy and are defeated each by itself', () => {
    const own = { leader: LUKE, secondLeader: LEIA, base: 'droid-manufactory', hand: ['takedown'] };
    const game = givenSeats([{}, {}, own], { active: 2, counters: { blast: 0, plan: 1 } });
    game.deployLeader(LEIA).deployLeader(LUKE);
    expect(game.side(2).units.filter((id) => id === 'battle-droid')).toHaveLength(4);
    const hurt = givenSeats([{}, {}, { ...own, units: [LUKE, { card: LEIA, damage: 1 }] }], acting(2));
    hurt.play('takedown');
    expect(hurt.side(2)).toMatchObject({
      units: [LUKE],
      leader: { deployed: true },
      secondLeader: { card: LEIA, deployed: false, exhausted: true },
    });
  });
});

describe('counters', () => {
  it('leave the last of three players no pass, and the third ends the phase', () => {
    const game = givenSeats([{}, {}, { hand: [MARINE] }])
      .take('plan')
      .take('blast')
      .play(MARINE);
    expect([game.state.active, game.can('pass'), game.can('blast')]).toEqual([2, false, false]);
    game.takeInitiative();
    expect(game.position).toMatchObject({ active: 2, initiative: 2, counters: {} });
    expect([game.state.round, damageOf(game)]).toEqual([2, [1, 0, 1]]);
  });

  it('leave the fourth player to act alone until they pass', () => {
    const game = givenSeats([{}, {}, {}, { hand: [MARINE, WAMPA] }])
      .takeInitiative()
      .take('blast')
      .take('plan');
    game.play(MARINE).play(WAMPA);
    expect([game.state.active, game.state.round]).toEqual([3, 1]);
    expect(game.pass().state.round).toBe(2);
  });

  it('are not the initiative, which its holder keeps until another takes it', () => {
    const game = givenSeats([{}, {}, { units: ['ziton-moj-black-sun-bully'] }], acting(2)).take('blast');
    expect(damageOf(game)).toEqual([1, 1, 0]);
    expect([game.state.initiative, game.state.active, game.can('initiative')]).toEqual([2, 0, true]);
  });

  it('plan buries the card drawn if it is the only one, and costs 3 damage with an empty deck', () => {
    const game = givenSeats([{}, {}, { deck: [WAMPA, MARINE] }], acting(2)).take('plan');
    expect(game.side(2)).toMatchObject({ hand: [], deck: [MARINE, WAMPA] });
    const empty = givenSeats([{}, {}, { deck: [], hand: [WAMPA, MARINE] }], acting(2)).take('plan', MARINE);
    expect(empty.side(2)).toMatchObject({ damage: 3, hand: [WAMPA], deck: [MARINE] });
    expect(empty.log(0).join()).not.toContain('Marine');
  });
});

describe('several opponents', () => {
  it('Sentinel guards only its controller', () => {
    const game = givenSeats([{ units: [SENTINEL, MARINE] }, { units: [MARINE] }, { units: [GUARD] }], acting(2));
    expect(game.attack(GUARD, '1:base').offers).toEqual([[`0:${SENTINEL}`, `1:${MARINE}`, '1:base']]);
  });

  it('Overwhelm reaches the base of the defending player', () => {
    const game = givenSeats([{}, {}, { units: [MARINE] }, { units: [WAMPA] }], acting(3)).attack(WAMPA, MARINE);
    expect(damageOf(game)).toEqual([0, 0, 1, 0]);
  });

  it('"an opponent" is the one that the controller picks, and no other is asked', () => {
    const pair = { units: [MARINE, WAMPA] };
    const game = givenSeats([pair, pair, pair, { hand: ['power-of-the-dark-side'] }], acting(3));
    game.play('power-of-the-dark-side', 'player:2', MARINE);
    expect(game.asked).toEqual([3, 2]);
    expect([0, 1, 2].map((seat) => game.side(seat).units.length)).toEqual([2, 2, 1]);
  });

  it.each([
    [2, []],
    [3, [FILLER]],
  ])('"an opponent controls more" takes each alone: %i units', (units, hand) => {
    const [two, codes] = [{ units: [MARINE, WAMPA] }, 'old-access-codes'];
    const game = givenSeats([two, { units: new Array(units).fill(GUARD) }, { ...two, hand: [codes] }], acting(2));
    expect(game.play(codes, `2:${MARINE}`).side(2).hand).toEqual(hand);
  });

  it('a Bounty is for the opponent who defeated the unit', () => {
    const game = givenSeats([{}, { units: [SENTINEL] }, { units: [BOUNTY] }, {}], acting(2));
    game.attack(BOUNTY, SENTINEL, 'yes');
    expect([0, 1, 3].map((seat) => game.side(seat).hand.length)).toEqual([0, 1, 0]);
  });

  it('the controller who defeats their own unit says who may collect its Bounty', () => {
    const game = givenSeats([{}, {}, { units: [BOUNTY], hand: ['vanquish'] }, {}], acting(2));
    game.play('vanquish', 'player:1', 'yes');
    expect([0, 1, 3].map((seat) => game.side(seat).hand.length)).toEqual([0, 1, 0]);
  });

  it('the active player orders the players whose abilities wait, one at a time', () => {
    const side = { units: ['greedo-slow-on-the-draw'] };
    const game = givenSeats([side, side, { ...side, hand: ['superlaser-blast'] }], acting(2));
    game.play('superlaser-blast', 'player:1', 'no', 'player:2', 'no', 'no');
    expect(game.asked).toEqual([2, 1, 2, 2, 0]);
  });

  it('units pass to the left, and all go back as regroup starts', () => {
    const thieves = 'impropriety-among-thieves';
    const game = givenSeats([{ units: [MARINE] }, { units: [WAMPA] }, { units: [GUARD], hand: [thieves] }], acting(2));
    const units = (): string[] => [0, 1, 2].flatMap((seat) => game.side(seat).units);
    game.play(thieves);
    expect(units()).toEqual([GUARD, MARINE, WAMPA]);
    game.takeInitiative().take('blast').take('plan');
    expect(units()).toEqual([MARINE, WAMPA, GUARD]);
  });

  it('player order starts left of the active player, and all decide before anything follows', () => {
    const lom = 'lom-pyke-making-a-withdrawal';
    const game = givenSeats([damaged(9), damaged(9), { hand: [lom], units: [MARINE] }, damaged(9)], acting(2));
    game.play(lom, 'yes', 'no', 'yes', MARINE, lom);
    expect(game.asked).toEqual([3, 0, 1, 2, 2]);
    expect(damageOf(game)).toEqual([9, 4, 0, 4]);
  });
});

describe('elimination', () => {
  it('heals whoever did it, and the most HP wins as that phase ends', () => {
    const game = givenSeats(
      [damaged(9, { units: [MARINE] }), damaged(28), damaged(12, { units: [MARINE] })],
      acting(2),
    );
    game.attack(MARINE, '1:base');
    expect([outIn(game), game.side(2).damage, game.position.lastPhase]).toEqual([[1], 7, true]);
    game.attack(MARINE, '2:base').take('plan');
    expect(game.state.result).toBeUndefined();
    expect(game.takeInitiative().position.winner).toBe(0);
    expect(game.log()).toContain('The last phase is over: P0 has 21 HP and P2 has 20 HP.');
  });

  it('counts HP left, not damage, and a tie is a shared win', () => {
    const small = { base: { card: 'energy-conversion-lab', damage: 2 } };
    const game = givenSeats([damaged(8), { eliminated: true, deck: [], resources: 0 }, small, damaged(7)], {
      ...acting(3),
      counters: { blast: 0, plan: 2 },
      lastPhase: true,
    });
    expect(game.takeInitiative().state.result).toEqual({ winners: [2, 3], reason: 'played' });
  });

  it('by blast heals 5 for each player', () => {
    const game = givenSeats([damaged(29), damaged(29), damaged(15), damaged(20)], acting(3)).take('blast');
    expect([outIn(game), game.side(3).damage, game.side(2).damage, game.state.active]).toEqual([[0, 1], 10, 16, 2]);
    expect(game.takeInitiative().position.winner).toBe(3);
  });

  it('of oneself heals nobody, and still makes the phase the last', () => {
    const sabine = 'sabine-wren-galvanized-revolutionary';
    const game = givenSeats([damaged(6), damaged(6), damaged(29, { leader: sabine }), damaged(6)], acting(2)).use(
      sabine,
    );
    expect([outIn(game), damageOf(game)]).toEqual([[2], [7, 7, 30, 7]]);
    expect(game.position).toMatchObject({ lastPhase: true, active: 3 });
  });

  it('removes what the player owns and discards what they had taken, triggering nothing', () => {
    const game = givenSeats([
      { units: [MARINE, { card: WAMPA, owner: 2, upgrades: ['academy-training'] }] },
      {},
      damaged(29, { units: [{ card: K_2SO, owner: 1 }], hand: [GUARD] }),
    ]).attack(MARINE, '2:base');
    expect(game.side(0)).toMatchObject({ units: [MARINE], discard: ['academy-training'], damage: 0 });
    expect(game.side(1)).toMatchObject({ discard: [K_2SO], damage: 0 });
    expect(game.side(2)).toMatchObject({ units: [], hand: [], deck: [], discard: [], resources: [] });
    expect(game.asked).toEqual([0]);
  });

  it('frees captives, and leaves lasting effects in force', () => {
    const captor = damaged(29, {
      units: [{ card: GUARD, captured: [{ card: MARINE, owner: 0 }] }],
      hand: ['make-an-opening'],
    });
    const game = givenSeats([{ units: ['at-st'] }, { units: [WAMPA] }, captor], acting(2));
    game.play('make-an-opening', WAMPA).attack('at-st', '2:base');
    expect(game.unit(`0:${MARINE}`)).toMatchObject({ exhausted: true });
    expect(game.unit(WAMPA)).toMatchObject({ power: 2, hp: 3 });
    expect(game.reloaded().unit(WAMPA)).toMatchObject({ power: 2, hp: 3 });
  });

  it('of whoever took the initiative makes it available again, but not to those who have a counter', () => {
    const game = givenSeats([damaged(28), {}, {}, { units: [MARINE] }])
      .takeInitiative()
      .take('blast')
      .take('plan');
    game.attack(MARINE, '0:base');
    expect([game.state.active, game.can('pass'), game.can('initiative')]).toEqual([3, false, true]);
    expect(game.takeInitiative().state.result).toBeDefined();
  });

  it('by the regroup draw heals nobody, and the game is scored after that phase', () => {
    const tired = { units: [{ card: MARINE, exhausted: true }] };
    const game = givenSeats([damaged(6, tired), damaged(8), damaged(23, { deck: [] })])
      .take('plan')
      .take('blast');
    game.takeInitiative(FILLER, 'done');
    expect([outIn(game), game.state.round, game.position.winner]).toEqual([[2], 1, 0]);
    expect(game.side(0)).toMatchObject({ damage: 7, ready: 21 });
    expect(game.unit(MARINE)?.exhausted).toBe(false);
  });

  it('goes on with a delayed effect of the player, and asks them nothing', () => {
    const game = givenSeats([{ units: [MARINE] }, { units: [GUARD] }, damaged(29, { hand: ['seismic-detonation'] })], {
      ...acting(2),
      format: 'multiplayer',
    });
    game.play('seismic-detonation', 'ground').attack(MARINE, '2:base').pass().pass();
    expect([game.side(0).units, game.unit(GUARD)?.damage, game.asked]).toEqual([[], 3, [0, 1]]);
  });
});

describe('conceding', () => {
  it('takes the seat away, heals nobody and starts no last phase', () => {
    const game = givenSeats([damaged(9), damaged(9), { units: [{ card: WAMPA, owner: 0 }] }, {}], acting(2)).concede(2);
    expect(game.position).toMatchObject({ active: 3, winner: undefined });
    expect([game.state.isLastPhase, game.side(0).discard, game.side(0).damage]).toEqual([false, [WAMPA], 9]);
  });

  it('leaves the last player the winner', () => {
    expect(givenSeats([{}, {}, {}]).concede(0).concede(1).state.result).toEqual({ winners: [2], reason: 'conceded' });
  });
});

describe('plain multiplayer', () => {
  const format = 'multiplayer';

  it('lets a player who passed act again, and goes on after an elimination until one is left', () => {
    const sides = [damaged(9, { units: [MARINE] }), { units: [WAMPA] }, damaged(29, { hand: [GUARD] })];
    const game = givenSeats(sides, { format }).pass().pass().play(GUARD);
    expect([game.state.active, game.state.round, game.can('blast')]).toEqual([0, 1, false]);
    game.attack(MARINE, '2:base').pass().pass();
    expect([outIn(game), game.side(0).damage, game.state.round, game.state.result]).toEqual([[2], 9, 2, undefined]);
  });

  it('gives an initiative that nobody took from the centre to the next player', () => {
    const game = givenSeats([{ units: [MARINE] }, {}, damaged(29), {}], { format, active: 0, initiative: 2 });
    game.attack(MARINE, '2:base').pass().pass().pass();
    expect(game.position).toMatchObject({ initiative: 3, active: 3 });
  });
});
