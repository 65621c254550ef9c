/** What makes a turn quick. Each shortcut is a run of ordinary answers, so the rules and the record know none of them. */
import { at } from '../../../core/at.ts';
import { counted } from '../../../core/text.ts';
import type { Effect } from '../../../realms/card.ts';
import type { PlayerView, RealmsOption, RealmsPrompt, RealmsView } from '../../../realms/view/shapes.ts';
import { cardOf } from '../card-face.tsx';

/** Bases first, since ships may count them; starters last, since other cards may scrap or discard them. */
function firstToPlay({ options }: RealmsPrompt): RealmsOption | undefined {
  const rank = ({ card = '' }: RealmsOption): number => {
    const { isBase, copiesOthers, cost } = cardOf(card);
    return isBase ? 100 : copiesOthers ? 0.5 : cost;
  };
  return options.filter(({ kind }) => kind === 'play').sort((a, b) => rank(b) - rank(a))[0];
}

function effectOf({ ability, index = 0 }: RealmsOption, me: PlayerView): Effect | undefined {
  if (!ability) return undefined;
  const { card, copying = card } = at(me.inPlay, index);
  return cardOf(copying).abilities[ability.index]?.effect;
}

/** An ability that costs nothing and draws or gives something. A reshuffle is left to the player, who may buy first. */
function routineAbility({ options }: RealmsPrompt, me: PlayerView): RealmsOption | undefined {
  return options.find((option) => {
    const effect = option.ability?.kind === 'scrap' ? undefined : effectOf(option, me);
    return effect?.routine && (effect.yields.draws ?? 0) <= me.deckSize;
  });
}

/** The next step of Play all. It is worked out afresh from each prompt, so no card can be passed over. */
export const nextOfPlayAll = (prompt: RealmsPrompt, me: PlayerView, withAbilities: boolean): RealmsOption | undefined =>
  firstToPlay(prompt) ?? (withAbilities ? routineAbility(prompt, me) : undefined);

/** An ally bonus or a base's ability that only gives trade, combat or authority. */
export const plainBonus = ({ options }: RealmsPrompt): RealmsOption | undefined =>
  options.find(({ ability }) => ability?.plain && ability.kind !== 'scrap');

export const attackWords = (damage: number, target: Pick<PlayerView, 'authority'>): string =>
  damage >= target.authority ? 'Attack to defeat' : `Attack for ${damage}`;

export interface AllOutAttack {
  readonly keys: readonly string[];
  readonly words: string;
  /** The combat could not have gone to a base instead. */
  readonly isOnlyUse: boolean;
}

/** Sends all combat at the only side in reach, through its outposts; there is none if it cannot get through. */
export function allOutAttack(view: RealmsView, me: PlayerView, { shields }: RealmsPrompt): AllOutAttack | undefined {
  if (view.boss && me.combat > 0)
    return { keys: ['attack:boss'], words: attackWords(me.combat, view.boss), isOnlyUse: true };
  const prey = view.players.filter(({ seat }) => me.prey.includes(seat));
  const [target] = prey;
  if (!target || (prey.length > 1 && view.format !== 'hydra')) return undefined;
  const outposts = prey.flatMap(({ seat, inPlay }) =>
    inPlay
      .map(({ card, defense = cardOf(card).defense }) => ({ seat, card: cardOf(card), defense }))
      .filter(({ card }) => card.type === 'outpost'),
  );
  const rest = outposts.reduce((left, { defense }) => left - defense, me.combat);
  if (rest < 0 || me.combat === 0) return undefined;
  const keys = outposts.map(({ seat, card }) => `attack:${seat}:${card.id}`);
  const damage = Math.max(0, rest - (shields?.[target.seat] ?? 0));
  const through = `Destroy ${counted(outposts.length, 'outpost')}${rest > 0 ? `, hit for ${damage}` : ''}`;
  const rivals = view.players.filter(({ team }) => team !== me.team).flatMap(({ inPlay }) => inPlay);
  return {
    keys: rest > 0 ? [...keys, `attack:${target.seat}`] : keys,
    words: outposts.length > 0 ? through : attackWords(damage, target),
    isOnlyUse: !rivals.some(
      ({ card, defense = cardOf(card).defense }) => cardOf(card).type === 'base' && defense <= rest,
    ),
  };
}

/** In Hydra and challenges, what one player leaves in the pools is there for a teammate who is still playing. */
export const isLeftToTeam = (view: RealmsView, me: PlayerView): boolean =>
  (view.format === 'hydra' || view.boss !== undefined) && view.players.some((player) => player.acting && player !== me);

/** What ending the turn now would waste. Scrap abilities are left out: keeping the card is the usual choice. */
export function wasted(view: RealmsView, me: PlayerView, { options }: RealmsPrompt, attacks: boolean): string[] {
  const offers = (...kinds: string[]): boolean => options.some(({ kind }) => kinds.includes(kind));
  const leftToTeam = isLeftToTeam(view, me);
  const abilities = options.filter(
    (option) => option.ability && option.ability.kind !== 'scrap' && !effectOf(option, me)?.scrapsItself,
  );
  const cards = [...new Set(abilities.map(({ card = '' }) => cardOf(card).name))].join(', ');
  return [
    offers('mission') && 'a mission to complete',
    offers('play') && `${counted(me.handSize, 'card')} to play`,
    abilities.length > 0 &&
      `${abilities.length > 1 ? `${abilities.length} abilities` : 'an ability'} to use (${cards})`,
    !leftToTeam && offers('buy') && (me.trade > 0 ? `${me.trade} trade to spend` : 'a free card to take'),
    !leftToTeam && !attacks && offers('attack', 'attack-base', 'attack-boss') && `${me.combat} combat to attack with`,
  ].filter((waste) => typeof waste === 'string');
}
