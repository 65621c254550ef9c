/** The games on which the Star Realms network is trained. */
import type { Random } from '../../src/core/random.ts';
import { CHALLENGE_IDS, DIFFICULTIES } from '../../src/realms/extras.ts';
import { BOXES, readSetup, SET_IDS, type Setup } from '../../src/realms/setup.ts';
import { pick } from './decks.ts';

/** Of ten games, so many are Core Set duels and so many are solo challenges. The rest are duels with a mix of everything. */
const CORE_DUELS = 4;
const CHALLENGES = 1;

export function realmsTrainingSetup(random: Random): Setup {
  const kind = random.below(10);
  if (kind < CORE_DUELS) return readSetup({});
  const oneIn = (count: number): boolean => random.below(count) === 0;
  const sets = [pick(BOXES, random), ...SET_IDS.filter((set) => oneIn(BOXES.includes(set) ? 6 : 3))];
  if (kind < CORE_DUELS + CHALLENGES) {
    const [challenge, difficulty] = [pick(CHALLENGE_IDS, random), pick(DIFFICULTIES, random)];
    return readSetup({ challenge, difficulty, commanders: oneIn(5), ...(oneIn(3) && { sets }) });
  }
  return readSetup({ sets, commanders: oneIn(4), missions: oneIn(3), scenario: oneIn(4) });
}
