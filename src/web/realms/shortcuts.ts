/** What makes a turn quick. Each shortcut is a run of ordinary answers, so the rules and the record know none of them. */
import { counted } from '../../core/text.ts';
import type { PlayerView, RealmsOption, RealmsPrompt, RealmsView } from '../../realms/view/shapes.ts';
import { cardOf } from './card-face.tsx';

/** Bases first, since ships may count them; starters last, since other cards may scrap or discard them. */
export function playOrder(hand: readonly string[]): string[] {
  const rank = (id: string): number => {
    const { isBase, copiesOthers, cost } = cardOf(id);
    return isBase ? 100 : copiesOthers ? 0.5 : cost;
  };
  return hand.toSorted((a, b) => rank(b) - rank(a)).map((id) => `play:${id}`);
}

/** An ally bonus or a base's ability that only gives trade, combat or authority. */
export const plainBonus = ({ options }: RealmsPrompt): RealmsOption | undefined =>
  options.find(({ ability }) => ability?.plain && ability.kind !== 'scrap');

/** The answers that send all combat at the only side in reach, through its outposts; none if it cannot get through. */
export function allOutAttack(
  view: RealmsView,
  me: PlayerView,
): { keys: string[]; outposts: number; rest: number } | undefined {
  const prey = view.players.filter(({ seat }) => me.prey.includes(seat));
  const [target] = prey;
  if (!target || (prey.length > 1 && view.format !== 'hydra')) return undefined;
  const outposts = prey.flatMap(({ seat, inPlay }) =>
    inPlay.map(({ card }) => ({ seat, card: cardOf(card) })).filter(({ card }) => card.type === 'outpost'),
  );
  const rest = outposts.reduce((left, { card }) => left - card.defense, me.combat);
  if (rest < 0 || me.combat === 0) return undefined;
  const keys = outposts.map(({ seat, card }) => `attack:${seat}:${card.id}`);
  return { keys: rest > 0 ? [...keys, `attack:${target.seat}`] : keys, outposts: outposts.length, rest };
}

/** What ending the turn now would waste. Scrap abilities are left out: keeping the card is the usual choice. */
export function wasted(view: RealmsView, me: PlayerView, { options }: RealmsPrompt): string[] {
  const offers = (...kinds: string[]): boolean => options.some(({ kind }) => kinds.includes(kind));
  const leftToTeam = view.format === 'hydra' && view.players.some((player) => player.acting && player !== me);
  const abilities = options.filter(({ ability }) => ability && ability.kind !== 'scrap');
  const cards = [...new Set(abilities.map(({ card = '' }) => cardOf(card).name))].join(', ');
  return [
    offers('play') && `${counted(me.handSize, 'card')} to play`,
    abilities.length > 0 &&
      `${abilities.length > 1 ? `${abilities.length} abilities` : 'an ability'} to use (${cards})`,
    !leftToTeam && offers('buy') && `${me.trade} trade to spend`,
    !leftToTeam && offers('attack', 'attack-base') && `${me.combat} combat to attack with`,
  ].filter((waste) => typeof waste === 'string');
}
