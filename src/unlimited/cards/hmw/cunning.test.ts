import { expect } from 'vitest';
import { card, GUARD, MARINE, tired, WALKER, WAMPA, wearing, X_WING } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

const TATOOINE = 'dune-sea';

card('yoda-trickster-in-exile', 'may go back on the deck, and then heals', (id) => {
  const { deck, damage } = given({ units: [id], base: { damage: 3 } }, { units: [WALKER] })
    .attack(id, WALKER, 'yes', '0:base')
    .side(0);
  expect([deck[0], damage]).toEqual([id, 1]);
});

card('boss-lyonie-hypnotized', 'doubles a token on another unit', (id) => {
  const game = given({ units: [wearing(id, 'shield')] }, { units: [wearing(GUARD, 'weakness', 'enraged')] });
  game.attack(id, 'base', 'weakness');
  expect([game.offers[1], game.unit(GUARD).upgrades]).toEqual([
    ['1:weakness', 'done'],
    ['weakness', 'enraged', 'weakness'],
  ]);
});

card('mysterious-disappearance', 'swaps the unit that a player picks for a Beast, if you like', (id) => {
  const units = (answer) =>
    given({ hand: [id] }, { units: [WALKER, GUARD] })
      .play(id, 'player:1', GUARD, answer)
      .side(1).units;
  expect(['yes', 'no'].map(units)).toEqual([
    [WALKER, 'beast'],
    [WALKER, GUARD],
  ]);
});

card('qimir-everyone-has-a-weakness', 'weakens unless the discarded card is Villainy', (id) => {
  const hp = (top) =>
    given({ units: [id], deck: [top] }, { units: [GUARD] })
      .attack(id, GUARD, 'yes')
      .unit(GUARD).hp;
  expect([MARINE, FILLER].map(hp)).toEqual([6, 7]);
});

card('cid-scaleback-cant-be-trusted', 'weakens the unit that an opponent picks', (id) => {
  const game = given({ hand: [id] }, { units: [WAMPA, GUARD] }).play(id, GUARD);
  expect([game.offers, game.unit(GUARD).hp]).toEqual([[[`1:${WAMPA}`, `1:${GUARD}`]], 6]);
});

card('geonosian-picador', 'makes a Beast, which can take the Weakness', (id) => {
  expect(
    given({ hand: [id] })
      .play(id, 'beast')
      .unit('beast').hp,
  ).toBe(2);
});

card('rish-loo-traitorous-minister', 'borrows a weakened enemy until regroup', (id) => {
  const game = given({ hand: [id] }, { units: [wearing(GUARD, 'weakness'), WAMPA] }).play(id);
  expect([game.unit(GUARD).controller, game.nextRound().unit(GUARD).controller]).toEqual([0, 1]);
});

card('inferno-squad-we-can-grieve-later', 'hurts and weakens one unit', (id) => {
  expect(
    given({ hand: [id] }, { units: [GUARD] })
      .play(id, GUARD)
      .unit(GUARD),
  ).toMatchObject({ damage: 1, hp: 6 });
});

card('nightbrother-mauls-gauntlet', 'raises a unit, ready and for 3 less, until regroup', (id) => {
  const game = given({ hand: [id], discard: [GUARD] }).play(id, GUARD);
  expect([game.unit(GUARD).exhausted, game.side(0).ready]).toEqual([false, 8]);
  expect(game.nextRound().side(0).discard).toEqual([GUARD]);
});

card('intelligence-agency', "shows you your top card, and swaps a card of the opponent's hand", (id) => {
  const game = given({ hand: [id] }, { hand: [WAMPA] }).play(id, WAMPA);
  expect(game.side(1)).toMatchObject({ hand: [FILLER], discard: [WAMPA] });
  expect(game.state.sides.map(({ deck }) => deck.at(-1).known)).toEqual([1, 0]);
});

card(
  'the-tarkin-doctrine-protect-and-punish',
  'saps an enemy under Tarkin, and exhausts one for each Fortification',
  (id) => {
    const game = given(
      { leader: 'grand-moff-tarkin-tyrant-of-the-outer-rim', hand: [id, 'landing-pad'] },
      { units: [WAMPA] },
    );
    expect(game.play(id).unit(WAMPA)).toMatchObject({ power: 1, exhausted: false });
    expect(game.pass().play('landing-pad').unit(WAMPA).exhausted).toBe(true);
  },
);

card('maim', 'hurts and exhausts, even through a Shield', (id) => {
  const game = given({ hand: [id] }, { units: [wearing(GUARD, 'shield')] }).play(id);
  expect(game.unit(GUARD)).toMatchObject({ upgrades: [], exhausted: true });
});

card('luke-skywalker-dreaming-farmboy', 'enters ready in the first round only', (id) => {
  const rounds = [given({ hand: [id] }), given({ hand: [id] }).nextRound()];
  expect(rounds.map((game) => game.play(id).unit(id).exhausted)).toEqual([false, true]);
});

card('sol-compassionate-guardian', 'is a Sentinel once he has attacked', (id) => {
  expect(given({ units: [id] }, { units: [MARINE] }).attack(id, 'base').legal.attack[MARINE]).toEqual([id]);
});

card('tech-i-thought-it-was-obvious', 'may exhaust a unit when he survives damage', (id) => {
  expect(
    given({ units: [id] }, { units: [GUARD] })
      .attack(id, GUARD, GUARD)
      .unit(GUARD).exhausted,
  ).toBe(true);
});

card('the-chieftain-here-since-the-oceans-dried', 'has Raid for other Tuskens, which all use Raid in defence', (id) => {
  const start = (active) => given({ units: [id, 'tusken-raider'] }, { units: [GUARD] }, { active });
  expect(start(0).attack(id, 'base').side(1).damage).toBe(3);
  expect([id, 'tusken-raider'].map((name) => start(1).attack(GUARD, name).unit(GUARD).damage)).toEqual([3, 3]);
});

card('phee-genoa-liberator-of-ancient-wonders', 'exhausts a deploying leader unless 2 is paid', (id) => {
  const luke = 'luke-skywalker-faithful-friend';
  const after = (answer) => given({}, { units: [id] }).deploy(answer);
  expect([after('yes').unit(luke).exhausted, after('yes').side(0).ready]).toEqual([false, 18]);
  expect(after('no').unit(luke).exhausted).toBe(true);
});

card('l3-37-were-programmed-to-learn', 'repeats one cheap event a phase', (id) => {
  const game = given({ units: [id], hand: ['renew*2'], base: { damage: 12 } }).play('renew', 'renew');
  expect(game.side(0)).toMatchObject({ damage: 6, ready: 18 });
  expect(game.pass().play('renew').side(0).damage).toBe(3);
});

card('insurgent-camp', 'is spent to ready a unit with 3 or less power', (id) => {
  const game = given({ base: { upgrades: [id] }, hand: [WAMPA, GUARD] })
    .play(WAMPA)
    .pass()
    .play(GUARD, 'yes');
  expect([game.unit(GUARD).exhausted, game.side(0).discard]).toEqual([false, [id]]);
});

card('dont-touch-anything', 'hits an enemy without asking which', (id) => {
  const game = given({ hand: [id], units: [MARINE] }, { units: [GUARD, WALKER] }).play(id);
  expect([game.offers, game.unit(GUARD).damage + game.unit(WALKER).damage]).toEqual([[], 3]);
});

card('new-tactics', 'sends a unit to the end of the deck that its owner picks', (id) => {
  expect(
    given({ hand: [id] }, { units: [WAMPA] })
      .play(id, 'bottom')
      .side(1)
      .deck.at(-1),
  ).toBe(WAMPA);
});

card('teeka-youre-in-luck', 'gives or takes Sentinel', (id) => {
  const start = () => given({ hand: [id], units: ['wookiee-protector'] }, { units: [MARINE] });
  expect(start().play(id, 'mode:1', id).legal.attack[MARINE]).toHaveLength(2);
  expect(start().play(id, 'mode:2', 'wookiee-protector').legal.attack[MARINE]).toContain('base');
});

card('sandcrawler-sales-team', 'on Tatooine, returns a cheap upgrade', (id) => {
  const start = (base) => given({ hand: [id], base }, { base: { upgrades: ['landing-pad'] } });
  expect([start(TATOOINE).play(id, 'landing-pad').side(1).hand, start('kachirho').play(id).offers]).toEqual([
    ['landing-pad'],
    [],
  ]);
});

card('therm-scissorpunch-boastful-gambler', 'shrinks for each dear card on top of the decks', (id) => {
  const deck = (top) => ({ deck: [FILLER, FILLER, top] });
  const hp = ([mine, theirs]) =>
    given({ units: [id], ...deck(mine) }, deck(theirs))
      .nextRound()
      .unit(id).hp;
  expect(
    [
      [MARINE, MARINE],
      [MARINE, WAMPA],
      [WAMPA, WAMPA],
    ].map(hp),
  ).toEqual([5, 3, 1]);
});

card('boba-fett-family-found', 'gives Raid and Saboteur to ambushers, himself included', (id) => {
  const game = given({ hand: [id] }, { units: ['wookiee-protector', GUARD] }).play(id, 'Saboteur', 'yes', GUARD);
  expect(game.unit(GUARD).damage).toBe(2);
});

card('raiding-party', 'may exhaust a ground unit beside another Tusken', (id) => {
  expect(
    given({ hand: [id], units: ['tusken-raider'] }, { units: [GUARD] })
      .play(id, GUARD)
      .unit(GUARD).exhausted,
  ).toBe(true);
  expect(given({ hand: [id] }, { units: [GUARD] }).play(id).offers).toEqual([]);
});

card('dragonboat-freighter', 'weakens a unit, and exhausts it if it is unique', (id) => {
  const after = (name) =>
    given({ hand: [id] }, { units: [name] })
      .play(id, name)
      .unit(name);
  expect([GUARD, 'mace-windu-austere-centrist'].map(after)).toMatchObject([
    { hp: 6, exhausted: false },
    { hp: 4, exhausted: true },
  ]);
});

card('mon-cal-cruiser', 'starts an attack or swaps a card of a hand', (id) => {
  const start = () => given({ hand: [id], units: [MARINE] }, { hand: [WAMPA] });
  expect([start().play(id, 'mode:1').side(1).damage, start().play(id, 'mode:2', WAMPA).side(1).hand]).toEqual([
    5,
    [FILLER],
  ]);
});

card('awakened-exogorth', 'saps its defender', (id) => {
  expect(
    given({ units: [id] }, { units: ['flock-of-mynocks'] })
      .attack(id, 'flock-of-mynocks')
      .unit(id).damage,
  ).toBe(1);
});

card('ritual-dragon', 'on Tatooine, has itself and tokens enter ready', (id) => {
  const game = given({ hand: [id, 'growth'], base: TATOOINE })
    .play(id)
    .pass()
    .play('growth');
  expect([game.unit(id).exhausted, game.unit('beast').exhausted]).toEqual([false, false]);
  expect(
    given({ hand: [id] })
      .play(id)
      .unit(id).exhausted,
  ).toBe(true);
});

card('easy-prey', 'gives each player a Beast, and weakens theirs', (id) => {
  const game = given({ hand: [id] }).play(id);
  expect([game.unit('0:beast').hp, game.unit('1:beast').hp]).toEqual([3, 2]);
});

card('sandstorm', 'weakens the exhausted enemies of one arena, for 1 less on Tatooine', (id) => {
  const game = given({ hand: [id], base: TATOOINE }, { units: [tired(GUARD), WAMPA, tired(X_WING)] }).play(
    id,
    'ground',
  );
  expect([game.side(0).ready, ...[GUARD, WAMPA, X_WING].map((name) => game.unit(name).hp)]).toEqual([16, 6, 5, 3]);
});

card('howl', 'makes a Beast and may return a unit', (id) => {
  const game = given({ hand: [id] }, { units: [WALKER] }).play(id, WALKER);
  expect([game.side(0).units, game.side(1).hand]).toEqual([['beast'], [WALKER]]);
});
