/** One guest who does all that they can to hold up the others, and a few people who play bots meanwhile. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../../src/core/random.ts';
import type { CrowdedTables } from './crowded-tables.ts';
import { deckOf, type Fare } from './fare.ts';
import { Player } from './player.ts';

const PROSE = Array.from({ length: 100 }, (_, n) => `3 It was the best of times, it was the worst of times ${n}`).join(
  '\n',
);

/** Repeated until the run ends. A round counts if it made a move or returns something. */
type Habit = (player: Player) => Promise<unknown>;

const random = Random.from('hostile');

async function sitWithBots(player: Player, fare: Fare, bot: string, seats = 2): Promise<void> {
  const { table } = await player.ask({ type: 'create', terms: fare.terms, deck: deckOf(fare, random) });
  for (let seat = 1; seat < seats; seat++)
    await player.ask({ type: 'seat-bot', table, seat, bot, deck: deckOf(fare, random) });
  await player.ask({ type: 'watch', table });
}

const playing =
  (fare: Fare, bot: string): Habit =>
  async (player) => {
    if (player.view?.phase !== 'playing') await sitWithBots(player, fare, bot);
    else if (player.isAsked) await player.answerAtRandom(random);
  };

function hostileHabits(fare: Fare, { wide, full }: CrowdedTables): Record<string, Habit[]> {
  const { terms } = fare;
  const realms = { terms: { ...terms, game: 'realms', variant: { format: 'free-for-all', players: 6 } }, decks: [] };
  const createMany = (player: Player, count: number, deck: unknown) =>
    Promise.allSettled(Array.from({ length: count }, () => player.ask({ type: 'create', terms, deck })));
  return {
    proseDecks: [(player) => createMany(player, 10, PROSE)],
    hardTables: Array(16).fill(playing(fare, 'hard')),
    wideBoard: [
      async (player) => {
        if (!player.view) await player.ask({ type: 'watch', table: wide });
        else if (player.isAsked) await player.answerAtRandom(random);
      },
    ],
    longDivision: [
      async (player) => {
        if (!player.view) await player.ask({ type: 'watch', table: full });
        await player.move({ type: 'answers', keys: ['play:overwhelming-barrage', '0:wampa'] });
        const picks = player.keys.filter((key) => key.includes('clone-trooper')).slice(0, 45);
        if (picks.length < 45) throw new Error('The division did not begin');
        await player.move({ type: 'answers', keys: picks.slice(0, 35) });
        for (const key of picks.slice(35)) await player.move({ type: 'answer', key });
        await player.move({ type: 'cancel' });
      },
    ],
    botsLeftAlone: [
      async (player) => {
        await sitWithBots(player, realms, 'hard', 6);
        await player.move({ type: 'concede' });
        await player.ask({ type: 'unwatch' });
        await sleep(5000);
      },
    ],
    ninetyTables: [
      async (player) => {
        await sleep(5000);
        const asked = await createMany(player, 90, deckOf(fare, random));
        for (const made of asked) {
          if (made.status === 'fulfilled') await player.ask({ type: 'leave', table: made.value.table });
        }
        return asked;
      },
    ],
  };
}

export interface Siege {
  /** Ends it. Gives the longest that anyone else waited for a bot's answer, and how often each habit was carried through. */
  end(): { slowestBotMs: number; botAnswers: number; hostileRounds: Record<string, number> };
}

export async function besiege(url: string, fare: Fare, tables: CrowdedTables): Promise<Siege> {
  const players: Player[] = [];
  const hostileRounds: Record<string, number> = {};
  let isOver = false;
  const keepUp = async (player: Player, habit: Habit, everyMs: number, name?: string): Promise<void> => {
    players.push(player);
    await player.connect(url);
    const go = async (): Promise<void> => {
      for (; !isOver; await sleep(everyMs)) {
        const { seq } = player;
        try {
          const outcome = await habit(player);
          if (name && (outcome || player.seq !== seq)) hostileRounds[name] = (hostileRounds[name] ?? 0) + 1;
        } catch (error) {
          // Being refused is the hostile guest's lot.
          if (!name && !isOver) throw error;
        }
      }
    };
    void go();
  };

  const waits: number[] = [];
  const waitingSince = new Map<Player, number>();
  for (const bot of ['easy', 'easy', 'normal', 'hard']) {
    const player = new Player('others');
    player.onView = ({ phase, snapshot }) => {
      const since = waitingSince.get(player);
      if (since !== undefined) waits.push(performance.now() - since);
      const isBotsTurn = phase === 'playing' && snapshot?.deciding.length === 1 && !snapshot.prompt;
      if (isBotsTurn) waitingSince.set(player, performance.now());
      else waitingSince.delete(player);
    };
    await keepUp(player, playing(fare, bot), 1000);
  }
  for (const [name, habits] of Object.entries(hostileHabits(fare, tables))) {
    hostileRounds[name] = 0;
    for (const habit of habits) await keepUp(new Player('hostile', tables.token), habit, 100, name);
  }
  return {
    end() {
      isOver = true;
      for (const player of players) player.close();
      const unanswered = [...waitingSince.values()].map((since) => performance.now() - since);
      return { slowestBotMs: Math.max(0, ...waits, ...unanswered), botAnswers: waits.length, hostileRounds };
    },
  };
}
