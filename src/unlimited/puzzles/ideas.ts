/** What a solution turns on, read from the events of its phase. */
import { type Card, isSentinel } from '../rules/card.ts';
import { EventKind, type GameEvent, Tag } from '../rules/events.ts';
import { Keyword } from '../rules/keywords.ts';
import { type Game, sideOf } from '../rules/state.ts';
import { SOLVER } from './line-tree.ts';

/** Each with its name and a hint. The rarer come first. */
export const IDEAS = {
  sacrifice: ['Sacrifice', 'One of your own units is worth more defeated.'],
  again: ['Attack again', 'An exhausted unit can still attack.'],
  ready: ['Enters ready', 'A unit that is not yet in play can reach the base this phase.'],
  overwhelm: ['Overwhelm', 'Some damage reaches the base through a unit.'],
  ambush: ['Ambush', 'A unit that is not yet in play can fight at once.'],
  saboteur: ['Saboteur', 'A Sentinel need not be defeated to be passed.'],
  sentinel: ['Clear the way', 'A Sentinel has to go first.'],
  indirect: ['Indirect damage', 'The defender assigns indirect damage, so leave them no room for it.'],
  direct: ['Direct damage', 'Not all of the damage comes from combat.'],
  pilot: ['Pilot', 'Something in your hand or base zone is better as an upgrade.'],
  boost: ['Extra power', 'Make a unit stronger before it attacks.'],
  leader: ['Leader', 'Your leader has a part to play.'],
  race: ['Against a defence', 'The defender can still act: leave them no answer.'],
  order: ['Order', 'The order of your actions decides it.'],
} as const;

export type Idea = keyof typeof IDEAS;

/** `start` is the puzzle's position, `end` the state after its solution, and `keys` the solver's picks. */
export function ideasOf(start: Game, end: Game, keys: readonly string[]): Idea[] {
  const of = (kind: number): GameEvent[] => end.history.filter((event) => event.kind === kind);
  const before = ({ serial }: Card): Card | undefined =>
    sideOf(start, SOLVER).units.find((unit) => unit.serial === serial);
  const attacks = of(EventKind.attacks).filter(({ seat }) => seat === SOLVER);
  const hits = of(EventKind.damaged).filter(({ role, controller }) => role === 'base' && controller !== SOLVER);
  const isGuarded = (game: Game, { arena }: Card): boolean =>
    sideOf(game, 1).units.some((unit) => isSentinel(unit) && unit.arena === arena);
  const pastGuards = attacks.filter(({ card, others }) => others[0]?.role === 'base' && isGuarded(start, card));
  const isSaboteur = ({ attributes }: GameEvent): boolean => (attributes.keywords & Keyword.Saboteur) !== 0;
  const leaders = sideOf(start, SOLVER).leaders.map(({ definition }) => definition.facts.id);
  const found: Record<Idea, boolean> = {
    sacrifice: of(EventKind.defeated).some(
      ({ role, controller, by }) => role === 'unit' && controller === SOLVER && by === SOLVER,
    ),
    again: attacks.some(
      ({ card }, i) =>
        before(card)?.exhausted || attacks.slice(0, i).some((other) => other.card.serial === card.serial),
    ),
    ready: attacks.some(
      ({ card, others }) => !before(card) && card.definition.facts.type !== 'leader' && others[0]?.role === 'base',
    ),
    overwhelm: hits.some(({ tags }) => tags & Tag.overwhelm),
    ambush: attacks.some(({ attack }) => attack?.ambush),
    saboteur: pastGuards.some(isSaboteur),
    sentinel: pastGuards.some((attack) => !isSaboteur(attack) && !isGuarded(end, attack.card)),
    indirect: hits.some(({ tags }) => tags & Tag.indirect),
    direct: hits.some(({ tags }) => !(tags & (Tag.combat | Tag.indirect))),
    pilot: of(EventKind.attached).some(
      ({ card, controller }) => controller === SOLVER && card.definition.facts.type !== 'upgrade',
    ),
    boost: hits.some(({ tags, source, amount }) => {
      const unit = source && before(source);
      return tags & Tag.combat && unit && amount > unit.power + unit.now.raid;
    }),
    leader: keys.some((key) => leaders.some((id) => key.startsWith(`ability:${id}`) || key.startsWith(`deploy:${id}`))),
    race: !start.initiativeTaken,
    order: false,
  };
  const ideas = (Object.keys(IDEAS) as Idea[]).filter((idea) => found[idea]);
  return ideas.length > 0 ? ideas : ['order'];
}
