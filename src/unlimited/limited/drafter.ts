/**
 * How a bot drafts. It weighs every leader that it holds with every aspect of base by the deck that its picks would
 * make, and takes the card that adds most to the likely ones. So it starts open and settles as its picks pile up.
 */
import { at } from '../../core/at.ts';
import { factsOf } from '../decks/lookup.ts';
import { type Command, priceOf } from '../decks/statistics.ts';
import type { BoosterSet } from './booster-sets.ts';
import { sheetsOf } from './boosters.ts';
import { ALL_PICKS, LEADER_PICKS } from './draft.ts';
import { deckCardsIn, leadersIn, type Pool } from './pool.ts';
import { type Appraisal, appraisalOf, type Ratings, SHARE_DRAWN } from './ratings.ts';
import { Shape } from './shape.ts';

/** The worth of the last cards to make a drafted deck. A pick counts for what it has beyond that. */
const FILLER = -3;
/** Points of winning chance by which a plan must trail to be taken a third as seriously, at the first pick and the last. */
const FIRST_DOUBT = 5;
const LAST_DOUBT = 1.5;
/** Of 42 picks, 30 are played. */
const SHARE_PLAYED = 30 / (ALL_PICKS - LEADER_PICKS);
/** A leader unlike those that it holds keeps more decks open. */
const NEW_ASPECT = 0.5;

interface Plan {
  readonly command: Command;
  readonly shape: Shape;
  readonly score: number;
}

/** Like `max(0, points)`, but a card that will hardly be played is still better than one that never will. */
const beyondFiller = (worth: number): number => Math.log1p(Math.exp(worth - FILLER));

function plansFor(pool: Pool, appraisal: Appraisal): Plan[] {
  const colours = new Map(sheetsOf(pool.set).bases.common.map((id) => [factsOf(id).aspects.join(), id]));
  const own = pool.cards.filter((id) => factsOf(id).type === 'base' && appraisal.rating(id) > 0);
  const cards = deckCardsIn(pool);
  return leadersIn(pool).flatMap((leader) =>
    [...colours.values(), ...own].map((base) => {
      const command = { leaders: [leader], base };
      const shape = new Shape(SHARE_PLAYED * (cards.length + 1));
      let points = 0;
      for (const id of cards) {
        const worth = appraisal.worth(id, command);
        points += beyondFiller(worth);
        if (worth > FILLER) shape.add(factsOf(id), priceOf(factsOf(id), command));
      }
      const score = appraisal.rating(leader) + appraisal.rating(base) + SHARE_DRAWN * points;
      return { command, shape, score: score - narrowness(command, cards.length) };
    }),
  );
}

/** A base of the leader's own aspect leaves half as many of the cards to come without a penalty. */
function narrowness({ leaders, base = '' }: Command, picked: number): number {
  const isDoubled = factsOf(base).aspects.every((aspect) => factsOf(at(leaders, 0)).aspects.includes(aspect));
  return isDoubled ? 0.25 * (ALL_PICKS - LEADER_PICKS - picked) : 0;
}

function gainFrom(id: string, { command, shape }: Plan, appraisal: Appraisal): number {
  const facts = factsOf(id);
  if (facts.type !== 'base')
    return beyondFiller(appraisal.worth(id, command) + shape.fit(facts, priceOf(facts, command)));
  const base = command.base ?? '';
  const fits = facts.aspects.every((aspect) => factsOf(base).aspects.includes(aspect));
  return fits ? Math.max(0, appraisal.rating(id) - appraisal.rating(base)) / SHARE_DRAWN : 0;
}

/** How much the bot wants each card of the pack. Only the order of the numbers means anything. */
function pickScores(set: BoosterSet, pack: readonly string[], picks: readonly string[], ratings: Ratings): number[] {
  const appraisal = appraisalOf(ratings, set);
  if (picks.length < LEADER_PICKS) {
    const held = new Set(picks.flatMap((id) => factsOf(id).aspects));
    const novelty = (id: string): number => factsOf(id).aspects.filter((aspect) => !held.has(aspect)).length;
    return pack.map((id) => (picks.includes(id) ? -100 : appraisal.rating(id) + NEW_ASPECT * novelty(id)));
  }
  const plans = plansFor({ set, cards: picks }, appraisal);
  const doubt = FIRST_DOUBT + ((LAST_DOUBT - FIRST_DOUBT) * picks.length) / ALL_PICKS;
  const best = Math.max(...plans.map(({ score }) => score));
  return pack.map((id) =>
    plans.reduce((sum, plan) => sum + Math.exp((plan.score - best) / doubt) * gainFrom(id, plan, appraisal), 0),
  );
}

export function botPick(set: BoosterSet, pack: readonly string[], picks: readonly string[], ratings: Ratings): string {
  const scores = pickScores(set, pack, picks, ratings);
  return at(pack, scores.indexOf(Math.max(...scores)));
}
