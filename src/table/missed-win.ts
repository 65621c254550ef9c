/** A win that a player had for certain, by the bots' solver. */
import { Determinization } from '../bots/search/determinization.ts';
import { type Proof, prove } from '../bots/search/proof.ts';
import type { Match } from '../core/match.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { Text } from '../core/text.ts';
import { trialOf } from './advice.ts';
import type { GameKind } from './games.ts';

const WORK = 400_000;
/** A combination can deal this much more than a guess from the board would say. */
const WITHIN_HOPE = 3;
/** A win must hold in so many more deals of the hidden cards. */
const FURTHER_DEALS = 7;

/**
 * Of the action that the seat is about to begin. No chance is trusted, and a win of several actions counts only while
 * nobody else can act.
 */
export function certainWin<G extends GameTypes>(
  game: GameKind<G>,
  match: Match<G>,
  seat: Seat,
  random: Random,
): Proof | undefined {
  const { guide } = game;
  const decision = match.decision(seat);
  if (!decision || !guide.opensStep(decision.question) || guide.shortOfLethal(decision.state, seat) > WITHIN_HOPE)
    return undefined;
  const limits = { work: WORK, trustsChance: false, moves: guide.actsAlone(decision.state, seat) ? undefined : 1 };
  const dealt = (): Determinization<G> => Determinization.of(game.evaluator(), decision, random);
  const { proof } = prove(dealt(), limits);
  for (let left = FURTHER_DEALS; proof && left > 0; left--)
    if (!prove(dealt(), { ...limits, guess: proof }).proof) return undefined;
  return proof;
}

/** The seat's own picks in words, as far as the true cards follow the deal in which the win was found. */
export function wordsOfWin<G extends GameTypes>(game: GameKind<G>, match: Match<G>, seat: Seat, proof: Proof): Text[] {
  const trial = trialOf(match);
  const line: Text[] = [];
  for (const { identity, option } of proof.flat()) {
    const asked = trial.deciding.includes(seat) ? seat : (trial.deciding[0] ?? seat);
    const decision = trial.decision(asked);
    if (!decision) break;
    const identities = game.guide.identities(decision.state, decision.question);
    const picked = trial.prompt(asked)?.options[identities.length === 1 ? option : identities.indexOf(identity)];
    if (!picked) break;
    if (asked === seat) line.push(game.briefly?.(picked) ?? picked.label);
    trial.answer(asked, picked.key);
  }
  return line;
}
