import type { Realms } from '../../../realms/realms.ts';
import { realmsGame } from '../../../table/games/realms.ts';
import type { School } from '../../learn/lessons/school.ts';
import { plainBonus } from '../table/shortcuts.ts';
import { courses } from './courses.ts';
import { checkpointOf, type Lesson } from './lesson.ts';

export const school: School<Realms, Lesson> = {
  game: realmsGame,
  courses,
  startOf: (lesson) => ({ checkpoint: checkpointOf(lesson) }),
  isOver: ({ round }) => round > 1,
  fingerprint: ({ players, row, scrapHeap }) =>
    JSON.stringify([
      row,
      scrapHeap.toSorted(),
      players.map((player) => ({
        ...player,
        discard: player.discard.toSorted(),
        inPlay: player.inPlay.map((entry) => JSON.stringify(entry)).sort(),
      })),
    ]),
  /** A plain bonus never does harm, so the orders in which it could be put off are left out. */
  worthTrying(prompt) {
    const bonus = plainBonus(prompt);
    return (bonus ? [bonus] : prompt.options).map(({ key }) => key);
  },
};
