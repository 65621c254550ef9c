/** The boss of a challenge: its turn, its attack, and what the players can do about it. */
import { at } from '../../core/at.ts';
import { counted, does, possessive, subject, type Text } from '../../core/text.ts';
import { type Card, EACH_FACTION, factionNames } from '../card.ts';
import type { BossMove, Raid, Script } from '../special-cards.ts';
import { basesOf, defenseOf, destroyBase, isExposed, isGuarded, shieldOf, sideOf } from './combat.ts';
import { action, type Context, named, outcome, type RealmsHost } from './context.ts';
import { defeat, win } from './defeat.ts';
import { addAuthority, authorityOf, spend, spendable } from './pools.ts';
import type { CardOption } from './question.ts';
import type { Boss, Player, State } from './state.ts';
import { refillRow, scrapRow, takeFarCard } from './trade-row.ts';
import { startTurn } from './turn.ts';

export function bossOf({ boss }: State): Boss {
  if (!boss) throw new Error('Only a challenge has a boss');
  return boss;
}

/** Destroys the best base that `combat` is enough for: an outpost, then by defense, by cost and by chance. */
export function strikeBase({ state, host, victims, tell }: Raid, combat: number): number | undefined {
  const guarded = isGuarded(state, at(victims, 0).seat);
  const defense = ({ card, seat }: CardOption): number => defenseOf(card, at(state.players, seat));
  const rank = (base: CardOption): number => 100 * defense(base) + base.card.cost;
  const open = victims.flatMap(basesOf).filter((base) => isExposed(base.card, guarded) && defense(base) <= combat);
  const best = open.filter((base) => open.every((other) => rank(other) <= rank(base)));
  if (best.length === 0) return undefined;
  const base = at(best, best.length > 1 ? host.chance.below(best.length) : 0);
  const spent = defense(base);
  tell(`Destroys ${possessive(base.seat)} ${named(base.card)}${Number.isFinite(combat) ? ` with ${spent}` : ''}`);
  destroyBase(state, base);
  return spent;
}

/** It defeats its victims if it can, and otherwise destroys all the bases that it can before it turns to them. */
function attack(raid: Raid): void {
  const { state, host, victims, tell } = raid;
  const { seat } = at(victims, 0);
  const shield = shieldOf(state, seat);
  let { combat } = raid;
  tell(`Attacks with ${combat} combat`);
  while (isGuarded(state, seat) || combat < authorityOf(state, seat) + shield) {
    const spent = strikeBase(raid, combat);
    if (spent === undefined) break;
    combat -= spent;
  }
  if (combat === 0) return;
  if (isGuarded(state, seat)) {
    tell(`An outpost holds off the ${combat === raid.combat ? 'attack' : `other ${combat}`}`);
    return;
  }
  const damage = Math.min(Math.max(0, combat - shield), authorityOf(state, seat));
  addAuthority(state, seat, -damage);
  if (shield > 0) tell(`A shield stops ${Math.min(shield, combat)}`);
  tell(`Hits ${sideOf(state, seat)} for ${damage} (${authorityOf(state, seat)} left)`);
  if (authorityOf(state, seat) === 0) defeat(state, host, seat, 'played');
}

/** Fills the near slot. An event that the boss turns up is scrapped, and does not happen. */
function turnUp(state: State, host: RealmsHost, tell: Raid['tell']): Card | undefined {
  for (let card = state.tradeDeck.pop(); card; card = state.tradeDeck.pop()) {
    host.commit();
    if (card.type !== 'event') {
      state.row[0] = card;
      return card;
    }
    state.scrapHeap.push(card);
    tell(`Turns up the event ${named(card)}, which is scrapped`);
  }
  return undefined;
}

function move(state: State, host: RealmsHost, script: Script, victims: readonly Player[]): BossMove {
  const lines: Text[] = [];
  const tell = (text: Text): void => {
    lines.push(text);
    host.log?.(outcome(text));
  };
  const against = victims.map(({ seat }) => seat);
  const deed = script.raidsEach ? `raid ${subject(at(against, 0))}` : 'moves';
  host.log?.(action(`${named(bossOf(state).card)} ${deed}`, 'challenges'));
  const took = takeFarCard(state);
  if (took && script.devours) state.boss = { ...bossOf(state), devoured: [...bossOf(state).devoured, took] };
  else if (took) state.scrapHeap.push(took);
  const combat = bossOf(state).devoured.length;
  if (took) tell(script.devours ? `Devours ${named(took)}: ${counted(combat, 'card')} eaten` : `Scraps ${named(took)}`);
  const card = turnUp(state, host, tell);
  const raid: Raid = { state, host, victims, card, combat, tell };
  const factions = EACH_FACTION.filter((faction) => faction & (card?.factions ?? 0));
  const faction = factions[factions.length > 1 ? host.chance.below(factions.length) : 0];
  const facts = `${factionNames(faction ?? 0).join('') || 'no faction'}${script.devours ? '' : `, cost ${card?.cost}`}`;
  tell(card ? `Turns up ${named(card)} (${facts})` : 'The trade deck is empty, so no card is turned up');
  if (faction) for (const victim of victims) script.deeds.get(faction)?.run(raid, victim);
  if (raid.combat > 0) attack(raid);
  return { against, took: took?.id ?? null, revealed: card?.id ?? null, lines };
}

export function takeBossTurn(state: State, host: RealmsHost): void {
  const { script, name } = bossOf(state).card;
  if (!script) throw new Error(`${name} is no boss`);
  host.log?.({ text: `Round ${state.round}: the boss's turn`, depth: 0, heading: true });
  const living = state.players.filter(({ out }) => !out);
  const targets = script.raidsEach ? living.map((player) => [player]) : [living];
  const lastTurn = targets.map((victims) => move(state, host, script, victims));
  state.boss = { ...bossOf(state), lastTurn };
  if (!state.result) startTurn(state, host);
}

/** No more than defeat takes. */
export const bossDamage = (state: State, player: Player): number =>
  Math.min(spendable(state, player, 'combat'), bossOf(state).authority);

export function attackBoss({ state, host, player }: Context): void {
  const boss = bossOf(state);
  const combat = bossDamage(state, player);
  const authority = boss.authority - combat;
  spend(state, player, 'combat', combat);
  state.boss = { ...boss, authority };
  host.log?.(action(`${does(player.seat, 'attack')} ${named(boss.card)} for ${combat} (${authority} left)`));
  if (authority === 0) win(state, host, at(state.seating.teams, 0), 'played');
}

export function dealNewRow(context: Context): void {
  const { state, host, player } = context;
  state.boss = { ...bossOf(state), newRowLeft: false };
  host.log?.(action(`${does(player.seat, 'call')} for a new trade row`, 'challenges'));
  scrapRow(state, host);
  refillRow(context);
}
