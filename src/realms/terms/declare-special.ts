/** Declaring the cards that are never bought: missions, scenarios, commanders and bosses. */
import { listed } from '../../core/text.ts';
import { type Card, type Effect, type Factions, factionNames, UNALIGNED } from '../card.ts';
import type { BossDeed, Command, Decree, Goal, Script } from '../special-cards.ts';
import { declare, onceATurn, passive, primary } from './declare.ts';
import type { Clause } from './decrees.ts';

export const mission = (name: string, goal: Goal, reward: Effect[]): Card =>
  declare('mission', name, UNALIGNED, {}, [passive(`goal: ${goal.text}`, { goal }), primary(...reward)]);

export function scenario(name: string, ...clauses: Clause[]): Card {
  const bonuses = new Map(clauses.flatMap((clause) => [...(clause.bonuses ?? [])]));
  const decree: Decree = Object.assign({}, ...clauses, { bonuses });
  return declare(
    'scenario',
    name,
    UNALIGNED,
    {},
    clauses.map(({ text }) => passive(text, { decree })),
  );
}

/** A scenario that gives every player an ability. */
export const scenarioAbility = (name: string, ability: Effect): Card =>
  declare('scenario', name, UNALIGNED, {}, [onceATurn(ability)]);

export function commander(name: string, leads: string, command: Command): Card {
  const { handSize, authority, deck, gambits, flagship } = command;
  const list = [...new Set(deck)].map((card) => `${deck.filter((copy) => copy === card).length} ${card.name}`);
  return declare('commander', name, UNALIGNED, {}, [
    passive(`leads ${leads}, with hands of ${handSize} and ${authority} authority`, { command }),
    passive(`deck: ${list.join(', ')}`, {}),
    passive(`gambits: ${listed(gambits.map((gambit) => gambit.name))}`, {}),
    passive(`adds ${flagship.name} to the trade deck`, {}),
  ]);
}

export function boss(name: string, manner: Omit<Script, 'deeds'>, deeds: [Factions, BossDeed][]): Card {
  const start = manner.raidsEach ? 'each turn, for each player' : 'each turn';
  const takes = manner.devours
    ? 'eats the far card of the trade row, and attacks with 1 combat for each card eaten'
    : 'scraps the far card of the trade row';
  const reach = manner.raidsEach ? 'to that player' : 'first, for each player';
  return declare('boss', name, UNALIGNED, {}, [
    passive(`${start}, it ${takes}. The new card's faction says what it does ${reach}`, {
      script: { ...manner, deeds: new Map(deeds) },
    }),
    ...deeds.map(([faction, { text }]) => passive(`${factionNames(faction).join('')}: ${text}`, {})),
  ]);
}
