/** The part of the set-up that only some games have: commanders, a scenario and missions. */
import { at } from '../../core/at.ts';
import { possessive } from '../../core/text.ts';
import type { Card } from '../card.ts';
import { knownCard } from '../cards/catalogue.ts';
import { COMMANDER_IDS, scenariosFor } from '../extras.ts';
import { action, named, type RealmsHost } from './context.ts';
import { dealMissions } from './missions.ts';
import { addAuthority } from './pools.ts';
import { rowSize } from './prices.ts';
import { settleArmor, USUAL_AUTHORITY, USUAL_HAND } from './seating.ts';
import { inPlay, type Player, type State } from './state.ts';

export function appoint(player: Player, commander: Card): void {
  player.commander = commander;
  player.handSize = commander.command?.handSize ?? USUAL_HAND;
}

/** Everybody knows a commander's gambits, so they start in play. */
function dealCommanders(state: State, host: RealmsHost, chosen: readonly string[]): void {
  const spare = COMMANDER_IDS.filter((id) => !chosen.includes(id));
  if (chosen.includes('random')) host.chance.shuffle(spare);
  for (const player of state.players) {
    const id = at(chosen, player.seat);
    const commander = knownCard(id === 'random' ? at(spare.splice(0, 1), 0) : id);
    const { command } = commander;
    if (!command) throw new Error(`${commander.name} is no commander`);
    appoint(player, commander);
    player.deck = command.deck.slice();
    player.inPlay.push(...command.gambits.map(inPlay));
    state.tradeDeck.push(command.flagship);
    addAuthority(state, player.seat, command.authority - USUAL_AUTHORITY);
    host.log?.(action(`${possessive(player.seat)} commander is ${named(commander)}`, 'command-decks'));
  }
  settleArmor(state);
}

/** A scenario that gives an ability lies in every play area, so that each player has their own use of it. */
function dealScenario(state: State, host: RealmsHost, chosen: string): void {
  const possible = scenariosFor(state.seating.setup.format);
  const scenario = knownCard(chosen === 'random' ? at(possible, host.chance.below(possible.length)) : chosen);
  state.scenario = scenario;
  host.log?.(action(`The scenario is ${named(scenario)}`, 'scenarios'));
  while (state.row.length < rowSize(state)) state.row.push(undefined);
  for (const player of state.players) {
    if (scenario.abilities.length > 0) player.inPlay.push(inPlay(scenario));
    if (state.seating.head[player.seat] === player.seat)
      addAuthority(state, player.seat, scenario.decree?.authority ?? 0);
  }
  scenario.decree?.atSetUp?.(state, host);
}

export function dealExtras(state: State, host: RealmsHost): void {
  const { commanders, missions, scenario } = state.seating.setup;
  if (commanders) dealCommanders(state, host, commanders);
  if (missions) dealMissions(state, host.chance);
  if (scenario) dealScenario(state, host, scenario);
}
