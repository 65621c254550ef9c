/** How scenarios change the rules. */
import { at } from '../../core/at.ts';
import { counted, does, listed, possessive, type Text } from '../../core/text.ts';
import { type Card, EACH_FACTION, type Effect, type Filter, factionNames } from '../card.ts';
import { action, askCard, contextFor, named, outcome, type RealmsHost } from '../rules/context.ts';
import { takeAt } from '../rules/piles.ts';
import { picksFrom } from '../rules/question.ts';
import type { Destination, Player, State } from '../rules/state.ts';
import { refillRow, takeFarCard, whereTo } from '../rules/trade-row.ts';
import type { Decree } from '../special-cards.ts';
import { effect } from './effect.ts';

export interface Clause extends Decree {
  readonly text: Text;
}

export const startingAuthority = (authority: number): Clause => ({
  text: `starting authority is ${Math.abs(authority)} ${authority < 0 ? 'lower' : 'higher'}`,
  authority,
});

export const rowOf = (rowSize: number): Clause => ({ text: `the trade row has ${rowSize} slots`, rowSize });

export const giveMore = (ships: readonly Card[], bonus: Effect): Clause => ({
  text: `${listed(ships.map(({ name }) => `${name}s`))} also give ${bonus.text}`,
  bonuses: new Map(ships.map((ship) => [ship, bonus])),
});

export const basesCostLess = (baseDiscount: number): Clause => ({
  text: `bases cost ${baseDiscount} less`,
  baseDiscount,
});

export const acquiredGo = (filter: Filter, to: Destination): Clause => ({
  text: `each ${filter.noun} you acquire goes ${whereTo(to)}`,
  acquired: { filter, to },
});

export const firstAcquiredOnDeck: Clause = {
  text: 'the first card you acquire each turn goes on top of your deck, if it was bound for your discard pile',
  firstAcquiredOnDeck: true,
};

export const scrapsDestroyedBases: Clause = {
  text: 'destroyed bases go to the scrap heap',
  scrapsDestroyedBases: true,
};

export const keepsHand: Clause = {
  text: 'cards you have not played stay in your hand at the end of your turn, and you draw 1 fewer for each',
  keepsHand: true,
};

const announced = ({ scenario }: State, text: Text): Text => (scenario ? `${named(scenario)}: ${text}` : text);

function beginning(when: Text, what: Effect, who: (acting: Player[]) => Player[]): Clause {
  const text = `as ${when} begins, ${what.text}`;
  const asTurnBegins = (state: State, host: RealmsHost): void => {
    host.log?.(action(announced(state, 'the turn begins'), 'scenarios'));
    for (const player of who(state.players.filter(({ acting }) => acting))) {
      what.run(contextFor(state, host, player, state.scenario));
    }
  };
  return { text, asTurnBegins };
}

export const asYourTurnBegins = (what: Effect): Clause => beginning('your turn', what, (acting) => acting);
/** Once, however many share the turn. */
export const asEachTurnBegins = (what: Effect): Clause => beginning('each turn', what, (acting) => acting.slice(0, 1));

export const scrapTheFarCard = effect(
  'the card at the far end of the trade row is scrapped, and the rest shift along',
  (context) => {
    const card = takeFarCard(context.state);
    if (!card) return 0;
    context.state.scrapHeap.push(card);
    context.host.log?.(outcome(`${named(card)} is scrapped from the trade row`));
    refillRow(context);
    return 1;
  },
);

export const marksTheDearest: Clause = {
  text: 'as each turn ends, the dearest cards in the trade row get a marker. Each marker takes 1 off their cost',
  asTurnEnds(state, host) {
    const marked = (slot: number): number => state.markers[slot] ?? 0;
    const costs = state.row.map((card, slot) => (card ? card.cost - marked(slot) : 0));
    const dearest = Math.max(1, ...costs);
    state.markers = costs.map((cost, slot) => marked(slot) + Number(cost === dearest));
    const cards = state.row.flatMap((card, slot) => (card && costs[slot] === dearest ? named(card) : []));
    if (cards.length > 0) host.log?.(outcome(announced(state, `1 off ${listed(cards)}`), 'scenarios'));
  },
};

export const randomLoyalties: Clause = {
  text: 'each player gets a faction at random, and pays 1 less for its cards',
  atSetUp({ players }, host) {
    for (const player of players) {
      player.loyalty = at(EACH_FACTION, host.chance.below(EACH_FACTION.length));
      host.log?.(outcome(`${does(player.seat, 'pay')} 1 less for ${factionNames(player.loyalty).join('')} cards`));
    }
  },
};

/** Returns whether the deck had one. A Command deck may not. */
function takeOut({ deck }: Player, card: Card): boolean {
  const index = deck.indexOf(card);
  if (index >= 0) takeAt(deck, index);
  return index >= 0;
}

export const startWithout = (...cards: Card[]): Clause => ({
  text: `each starting deck loses ${listed(cards.map(({ name }) => `a ${name}`))}, leaving ${listed(cards.map(({ name, copies }) => counted(copies - 1, name)))}`,
  atSetUp({ players }) {
    for (const player of players) for (const card of cards) takeOut(player, card);
  },
});

export const explorersFor = (count: number, card: Card): Clause => ({
  text: `each starting deck has ${counted(count, 'Explorer')} in place of ${counted(count, card.name)}, of which ${card.copies - count} are left`,
  atSetUp(state) {
    for (const player of state.players) {
      for (let left = count; left > 0 && takeOut(player, card); left--) {
        state.explorers--;
        player.deck.push(state.seating.explorer);
      }
    }
  },
});

/** For a duel. A faction that has no such ship or base in the trade deck is left out. */
export const draftCosting = (cost: number): Clause => ({
  text: `at set-up, a card costing ${cost} of each faction joins the starting decks. The first player picks one, the second two, and the first has the last`,
  atSetUp(state, host) {
    const { tradeDeck, players, first } = state;
    host.chance.shuffle(tradeDeck);
    const offered = EACH_FACTION.flatMap(
      (faction) => tradeDeck.find((card) => card.cost === cost && card.factions === faction) ?? [],
    );
    for (const seat of [first, 1 - first, 1 - first, first]) {
      const player = at(players, seat);
      const context = contextFor(state, host, player, state.scenario);
      const pick = askCard(context, 'acquire', 'pick a card for your deck', picksFrom(offered, 'offered', seat), false);
      if (!pick) return;
      takeAt(offered, pick.index);
      player.deck.push(takeAt(tradeDeck, tradeDeck.indexOf(pick.card)));
      host.log?.(outcome(`${named(pick.card)} joins ${possessive(seat)} starting deck`));
    }
  },
});
