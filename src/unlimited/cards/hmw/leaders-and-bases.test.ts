import { expect } from 'vitest';
import { card, GUARD, hurt, MARINE, tired, WALKER, WAMPA, wearing } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

const deployed = (id, ...units) => ({ leader: id, units: [id, ...units] });

card('asajj-ventress-no-time-for-regret', 'turns Raid into Restore, printed or gained', (id) => {
  const ezra = 'ezra-bridger-down-with-the-freedom';
  const game = given({ leader: id, units: [ezra], base: { damage: 5 } }).use(id, 'mode:1', 'Restore');
  expect([game.side(0).damage, game.side(1).damage]).toEqual([3, 1]);
  const chewbacca = 'chewbacca-resourceful-wookiee';
  const side = { leader: id, units: [chewbacca], base: { damage: 9 }, resources: { ready: 0, cards: [`${FILLER}*4`] } };
  expect(given(side).use(id, 'mode:1').side(0).damage).toBe(5);
});

card('asajj-ventress-no-time-for-regret', 'adds the one keyword to the other, for one attack', (id) => {
  const side = { ...deployed(id, 'auzituck-avenger'), base: { damage: 5 } };
  const game = given(side).use(id, 'mode:2', 'auzituck-avenger');
  expect([game.side(0).damage, game.side(1).damage]).toEqual([5, 8]);
  expect(game.pass().attack(id).side(0).damage).toBe(3);
});

card('maz-kanata-eclectic-pirate-queen', 'plays a Fringe or Underworld unit for 1 less, weakened', (id) => {
  const game = given({ leader: id, hand: ['horizon-chaser', MARINE] }).use(id, 'horizon-chaser');
  expect(game.offers).toEqual([['0:horizon-chaser', 'done']]);
  expect([game.side(0).ready, game.unit('horizon-chaser').upgrades]).toEqual([18, ['weakness']]);
});

card('doctor-hemlock-emotion-has-no-place-here', 'weakens only the unweakened, until he is deployed', (id) => {
  const units = [wearing(GUARD, 'weakness'), WAMPA];
  expect(given({ leader: id }, { units }).use(id).unit(WAMPA).upgrades).toEqual(['weakness']);
  expect(given(deployed(id), { units }).attack(id, 'base', GUARD).unit(GUARD).hp).toBe(5);
});

card('grand-moff-tarkin-tyrant-of-the-outer-rim', 'waives penalties on Fortify, and destroys a weak base', (id) => {
  expect(
    given({ leader: id, hand: ['trap-field'] })
      .play('trap-field')
      .side(0).ready,
  ).toBe(18);
  expect(given(deployed(id), { base: { damage: 19 } }).nextRound().state.result).toBeUndefined();
  expect(given(deployed(id), { base: { damage: 20 } }).nextRound('1:base').state.result.winners).toEqual([0]);
});

card('jar-jar-binks-bombad-general', 'needs a token upgrade that you gave this phase', (id) => {
  const start = () => given({ leader: id, hand: ['torrent'], base: { damage: 2 } }, { units: [GUARD] });
  expect(start().use(id).unit(GUARD).damage).toBe(0);
  const game = start().play('torrent').pass().use(id, '0:base');
  expect([game.unit(GUARD).damage, game.side(0).damage]).toEqual([1, 1]);
});

card('omega-close-your-eyes-and-focus', 'gives Heroism units Grit', (id) => {
  expect(
    given({ leader: id, units: [hurt(GUARD, 2), WAMPA] })
      .use(id)
      .side(1).damage,
  ).toBe(5);
  const game = given({ leader: id, units: [hurt(id, 2), hurt(GUARD, 2), hurt(WAMPA, 2)] });
  expect([id, GUARD, WAMPA].map((name) => game.unit(name).power)).toEqual([2, 5, 4]);
});

card('darth-vader-might-of-the-empire', 'gives Raid 1 to units that cost 3 or more, himself once', (id) => {
  const dealt = (side, attacker) => given(side).attack(attacker).side(1).damage;
  expect([GUARD, MARINE].map((name) => dealt({ leader: id, units: [name] }, name))).toEqual([4, 3]);
  expect([id, GUARD].map((name) => dealt(deployed(id, GUARD), name))).toEqual([6, 4]);
});

card('general-grievous-separatist-warlord', 'plays 2 units, and is stronger with the larger army', (id) => {
  const game = given({ leader: id, hand: [MARINE, GUARD, WAMPA] }).use(id, MARINE, GUARD);
  expect(game.side(0).units).toEqual([MARINE, GUARD]);
  expect([[], [MARINE]].map((units) => given(deployed(id), { units }).unit(id).power)).toEqual([6, 3]);
});

card('chewbacca-relentless-rebel', 'sends an exhausted unit against a unit, once a round when deployed', (id) => {
  const game = given(deployed(id, tired(WAMPA)), { units: [GUARD] }).use(id, WAMPA);
  expect([game.offers.at(-1), game.unit(GUARD).damage]).toEqual([[`1:${GUARD}`], 4]);
  expect(game.pass().can('ability', id)).toBe(false);
});

card('tarfful-fighting-from-the-shadowlands', 'makes Beasts for a price', (id) => {
  expect(
    given({ leader: id, hand: [MARINE] })
      .use(id)
      .side(0),
  ).toMatchObject({ units: ['beast'], hand: [], ready: 18 });
  expect(given(deployed(id)).attack(id, 'yes').side(0)).toMatchObject({ units: [id, 'beast'], ready: 19 });
});

card('darth-sidious-there-is-no-mercy', 'follows 4 damage of yours with 1 elsewhere', (id) => {
  const start = () => given({ leader: id, units: [WAMPA, MARINE] }, { units: [GUARD] });
  const game = start().attack(WAMPA, 'base', 'yes', GUARD);
  expect(game.offers.at(-1)).not.toContain('1:base');
  expect([game.unit(GUARD).damage, game.side(0).leader.exhausted]).toEqual([1, true]);
  expect(start().attack(MARINE, 'base').offers).toHaveLength(1);
});

card('darth-sidious-there-is-no-mercy', 'is not fed by an empty deck', (id) => {
  expect(
    given({ ...deployed(id), deck: [] })
      .nextRound()
      .side(0).damage,
  ).toBe(6);
});

card('poggle-the-lesser-let-the-executions-begin', 'readies and hurts a Creature', (id) => {
  const game = given({ leader: id }).deploy().pass().attack(id, 'beast');
  expect(game.unit('beast')).toMatchObject({ exhausted: false, damage: 1 });
});

card('cham-syndulla-hammer-of-ryloth', 'answers non-combat damage only', (id) => {
  const start = () => given({ units: [MARINE], hand: ['open-fire'] }, deployed(id));
  expect(start().play('open-fire', id, '0:base').side(0).damage).toBe(1);
  expect(start().attack(MARINE, id).offers).toHaveLength(1);
});

card('wicket-few-greater-battles-to-fight', 'draws when a unit takes on a dearer one', (id) => {
  const start = () => given({ leader: id, units: [MARINE] }, { units: [GUARD, FILLER] });
  expect(start().attack(MARINE, GUARD, 'yes').side(0).hand).toHaveLength(1);
  expect(start().attack(MARINE, FILLER).side(0).hand).toHaveLength(0);
  expect([GUARD, MARINE].map((name) => given(deployed(id, name)).attack(id).side(0).hand.length)).toEqual([0, 1]);
});

card('bossk-cruel-hunter', 'trades damage for Weakness, then hunts units with tokens', (id) => {
  const game = given({ leader: id }, { units: [hurt(GUARD, 1), WAMPA] }).use(id);
  expect(game.unit(GUARD)).toMatchObject({ damage: 0, upgrades: ['weakness'] });
  game.pass().deploy().pass().attack(id, 'base', GUARD);
  expect([game.offers.at(-1), game.unit(GUARD).damage]).toEqual([[`1:${GUARD}`, 'done'], 2]);
});

card('maul-old-master', 'defeats the unit before its When Played, and brings it back as he deploys', (id) => {
  const game = given({ leader: id, hand: ['imperial-commandos'], discard: [WAMPA] }, { units: [MARINE] });
  game.use(id, 'imperial-commandos', MARINE);
  expect(game.offers.at(-1)).toEqual([`1:${MARINE}`, 'done']);
  game.pass().deploy('Shielded', 'imperial-commandos', 'done');
  expect(game.side(0)).toMatchObject({ units: [id, 'imperial-commandos'], discard: [WAMPA], ready: 10 });
});

card('osha-haunted-by-her-past', 'plays a Villainy resource without that penalty, and may replace it', (id) => {
  const resources = { ready: 7, cards: [`${MARINE}*6`, WALKER] };
  const game = given({ ...deployed(id), resources, hand: [WAMPA] }).use(id, WALKER, WAMPA);
  expect(game.side(0)).toMatchObject({ units: [id, WALKER], hand: [], ready: 1 });
  expect(given({ leader: id, resources }).use(id).side(0).units).toEqual([]);
});

card('the-warrior-deft-duelist', 'plays a unit with 3 or less power, with Ambush', (id) => {
  const game = given({ leader: id, hand: [GUARD, WAMPA] }, { units: [MARINE] }).use(id, GUARD, 'yes');
  expect([game.offers[0], game.side(1).units]).toEqual([[`0:${GUARD}`, 'done'], []]);
});
