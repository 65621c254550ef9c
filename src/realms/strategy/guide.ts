/** What the bots that learn need to know of Star Realms. A move is the rest of a turn. */
import { at } from '../../core/at.ts';
import type { Encoder } from '../../core/encoding.ts';
import { type Guide, POINTLESS, WON } from '../../core/guide.ts';
import { hashOfText, mix } from '../../core/hash.ts';
import type { Seat } from '../../core/rules.ts';
import type { Realms } from '../realms.ts';
import type { Option, Question } from '../rules/question.ts';
import { isEmperor, opponents } from '../rules/seating.ts';
import type { Player, State } from '../rules/state.ts';
import { profileOf, profiles } from './card-profile.ts';
import { COUNTS } from './counts.ts';
import { canFinish, costsNothing, ruleOfThumb } from './easy.ts';
import { describeOption, OPTION } from './option.ts';
import { BOARD_POOLS, describeDuel, ITEM, POOLS } from './position.ts';

/** Cards are played, missions completed, and abilities that cost nothing are used, before anything needs thought. */
function isRoutine(option: Option): boolean {
  if (option.kind !== 'use') return option.kind === 'play' || option.kind === 'mission';
  const { effect } = option.ability;
  return costsNothing(option.ability) && !effect.grows && effect.mustScrap.length === 0;
}

const isAttack = ({ kind }: Option): boolean => kind === 'attack' || kind === 'attack-base' || kind === 'attack-boss';

function identityOf(option: Option): number {
  const kind = option.kind.length + 32 * option.kind.charCodeAt(1);
  if (option.kind === 'use') return mix(mix(kind, option.card.number), option.ability.bit);
  if (option.kind === 'mode') return hashOfText(option.key);
  const identity = mix(kind, 'seat' in option ? option.seat : 0);
  return 'card' in option
    ? mix(identity, option.card.number + 4096 * (option.zone.length + 16 * option.price))
    : identity;
}

function identities(state: State, question: Question): number[] {
  const { purpose, options } = question;
  if (purpose !== 'turn' && purpose !== 'amount') return options.map(identityOf);
  if (purpose === 'amount' || options.some(isRoutine)) {
    const usual = ruleOfThumb(question, state, false);
    const only = purpose === 'amount' || isRoutine(at(options, usual)) ? usual : options.findIndex(isRoutine);
    return options.map((option, index) => (index === only ? identityOf(option) : POINTLESS));
  }
  // Attacks come before purchases, so that the two are searched one after the other. A Hydra team attacks together.
  const attacksFirst = options.some(isAttack);
  const waits =
    attacksFirst &&
    at(state.seating.pooling, question.seat).filter((seat) => at(state.players, seat).acting).length > 1;
  const isPutOff = (option: Option): boolean =>
    waits ? isAttack(option) : attacksFirst && (option.kind === 'buy' || option.kind === 'end');
  // A team's one new trade row is not a bot's to spend.
  const isShunned = ({ kind }: Option): boolean => kind === 'split' || (kind === 'new-row' && state.players.length > 1);
  return options.map((option) => (isShunned(option) || isPutOff(option) ? POINTLESS : identityOf(option)));
}

/** The network knows duels. Alone against many a player must outlast each; a team is as good as its duels. */
function evaluate(state: State, seat: Seat, position: Encoder, read: () => number): number {
  const duel = (member: Seat, rival: Seat): number => {
    describeDuel(state, member, rival, position);
    return read();
  };
  const { seating, players } = state;
  if (state.boss) {
    const living = players.filter(({ out }) => !out);
    return living.reduce((sum, player) => sum + duel(player.seat, player.seat), 0) / living.length;
  }
  if (players.length === 2) return duel(seat, 1 - seat);
  const team = at(seating.teams, at(seating.teamOf, seat)).filter((member) => !at(players, member).out);
  if (team.length === 0) return -WON;
  const rivals = opponents(state, seat).map((rival) => rival.seat);
  if (seating.teams.length > 2) {
    const targets = seating.setup.format === 'first-blood' ? at(players, seat).reach.players : rivals;
    return -Math.log(targets.reduce((odds, rival) => odds + Math.exp(-duel(seat, rival)), 0));
  }
  const weight = (member: Seat): number => (isEmperor(seating, member) ? 2 : 1);
  let total = 0;
  let weights = 0;
  for (const member of team) {
    for (const rival of rivals) {
      total += weight(member) * weight(rival) * duel(member, rival);
      weights += weight(member) * weight(rival);
    }
  }
  return total / weights + 2 * (team.length - rivals.length);
}

export const guide: Guide<Realms> = {
  vocabulary: {
    counts: COUNTS,
    itemFeatures: ITEM,
    optionFeatures: OPTION,
    pools: POOLS,
    boardPools: BOARD_POOLS,
    cards: profiles,
  },
  describe: (state, seat, position) =>
    describeDuel(state, seat, at(state.players, seat).reach.players[0] ?? (seat + 1) % state.players.length, position),
  describeOption,
  evaluate,
  identities,
  // A move ends at the horizon, so no search meets a state between moves twice.
  fingerprint: (state) => state.turns,
  sight: (state, seat) => at(state.players, seat).hand.reduce((print, { number }) => (print + mix(0, number)) | 0, 0),
  isUnordered: () => false,
  opensStep: ({ purpose }) => purpose === 'turn',
  goesOn: (state) => !state.fresh,
  isHorizon: () => true,
  actsAlone: (state, seat) => (state.players[seat] as Player).acting,
  shortOfLethal: (state, seat) => {
    const player = at(state.players, seat);
    return player.missions.length === 1 || canFinish(state, player) ? 0 : Infinity;
  },
  isEndNear: () => false,
  areAllies: ({ seating: { teamOf } }, one, other) => teamOf[one] === teamOf[other],
  rolloutMoves: 6,
  deals: () => 2,
  isGamble: () => false,
  leaning({ options }, index, isTried) {
    const option = at(options, index);
    // Its cards differ less in worth than Unlimited's.
    return option.kind === 'buy' && isTried(profileOf(option.card).place) ? 0.4 : 0;
  },
};
