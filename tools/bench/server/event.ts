/** An event of 128 played online to its end while the server is killed, beside other games whose moves are timed. */
import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../../src/core/at.ts';
import { Random } from '../../../src/core/random.ts';
import type { BoardView, EventView } from '../../../src/protocol/event-messages.ts';
import { type SeenMatch, wrongStandings } from './event-standings.ts';
import { deckOf, type Fare } from './fare.ts';
import { Kills } from './kills.ts';
import { Pair } from './pair.ts';
import { Player } from './player.ts';
import { Site, type SiteOptions } from './site.ts';

const PLAYERS = 128;
/** Seven of Swiss and three of the cut. */
const ROUNDS = 10;
const OTHER_GAMES = 4;
/** Of the event's games and the others. It keeps a player within the limit on messages. */
const BEAT_MS = 100;
const LOOK_EVERY_MS = 300;
const REST_MS = 1500;
const PATIENCE_MS = 60_000;

/** What the event is doing while another game moves. */
type Activity = 'resting' | 'pairing' | 'opening' | 'playing';

async function waitFor<T>(what: string, everyMs: number, look: () => Promise<T | false | undefined>): Promise<T> {
  for (const giveUpAt = performance.now() + PATIENCE_MS; performance.now() < giveUpAt; await sleep(everyMs)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

class Evening {
  readonly matches: SeenMatch[] = [];
  readonly otherMoves: Record<Activity, number[]> = { resting: [], pairing: [], opening: [], playing: [] };
  readonly pairingMs: number[] = [];
  readonly kills: Kills;
  moves = 0;
  lostMoves = 0;
  private readonly site: Site;
  private readonly fare: Fare;
  private readonly mostMoves: number;
  private readonly random = Random.from('event');
  private readonly organiser = new Player('organiser');
  private readonly players = Array.from({ length: PLAYERS }, (_, n) => new Player(`club-${Math.floor(n / 16)}`));
  private event = '';
  private activity: Activity = 'playing';

  constructor(site: Site, fare: Fare, mostMoves: number) {
    this.site = site;
    this.fare = fare;
    this.mostMoves = mostMoves;
    this.kills = new Kills(site);
  }

  async run(kills: number): Promise<EventView> {
    await this.gather();
    const ended = new AbortController();
    const others = Array.from({ length: OTHER_GAMES }, (_, n) => this.playBeside(n, ended.signal));
    for (let round = 0; round < ROUNDS; round++) {
      console.error(`Round ${round + 1} of ${ROUNDS}...`);
      await this.playRound(round, Math.floor((kills + ROUNDS - 1 - round) / ROUNDS));
    }
    ended.abort();
    await Promise.all(others);
    await this.advance(await this.view());
    const view = await this.view();
    for (const player of [this.organiser, ...this.players]) player.close();
    return view;
  }

  private as<T>(players: readonly Player[], job: () => Promise<T>): Promise<T> {
    const { urls } = this.site;
    return this.kills.outlast(async () => {
      for (const player of players)
        if (!player.isConnected) await player.connect(at(urls, this.random.below(urls.length)));
      return job();
    });
  }

  private async view(player = this.organiser): Promise<EventView> {
    const { view } = await this.as([player], () => player.ask({ type: 'event', event: this.event }));
    if (!view) throw new Error('The event was not sent');
    return view;
  }

  private async gather(): Promise<void> {
    const { organiser, fare, random } = this;
    const { game, variant, clock } = fare.terms;
    const plan = { rounds: null, cut: null, minutes: null, rated: false, bots: false, listed: true };
    const settings = { ...plan, name: 'Benchmark', game, variant, clock, bestOf: 1, play: 'online' } as const;
    const { event } = await this.as([organiser], () => organiser.ask({ type: 'create-event', settings }));
    this.event = event;
    for (const [n, player] of this.players.entries()) {
      await this.as([player], () => player.ask({ type: 'rename', name: `Player ${n + 1}` }));
      await player.ask({ type: 'join-event', event, deck: deckOf(fare, random) });
    }
  }

  /** Sent again after a kill, it pairs no second round, as it names the moment. */
  private advance({ moment }: EventView): Promise<unknown> {
    const { organiser, event } = this;
    return this.as([organiser], () => organiser.ask({ type: 'advance', event, moment }));
  }

  /** In every third round a kill falls on the pairing or the opening of the tables. The rest follow the end of a match. */
  private async playRound(round: number, kills: number): Promise<void> {
    const { random } = this;
    const before = await this.view();
    const isAmbushed = kills > 0 && round % 3 === 2;
    this.activity = 'resting';
    await sleep(REST_MS);
    const killing = isAmbushed ? [sleep(random.below(round < 7 ? 400 : 20)).then(() => this.kills.kill())] : [];
    // The first moves after a kill wait for the server to load the cards, which is not the pairing's doing.
    this.activity = isAmbushed ? 'playing' : 'pairing';
    const began = performance.now();
    await this.advance(before);
    if (!isAmbushed) this.pairingMs.push(performance.now() - began);
    this.activity = isAmbushed ? 'playing' : 'opening';
    const { boards, cut } = at((await this.view()).rounds, round);
    await Promise.all(boards.flatMap((board) => board.players.map((id) => this.findTable(id, board))));
    this.activity = 'playing';

    const fatal = Array.from({ length: kills - killing.length }, () => random.below(boards.length));
    let finished = 0;
    const playing = boards.map(async (board) => {
      this.matches.push({ players: board.players, winner: await this.playMatch(board), inCut: cut });
      const place = finished++;
      for (const _ of fatal.filter((each) => each === place)) await this.kills.kill();
    });
    await Promise.all([...playing, ...killing]);
    await waitFor('the results', LOOK_EVERY_MS, async () => !(await this.view()).next?.obstacle).catch(
      async (error) => {
        const undecided = at((await this.view()).rounds, round).boards.filter(({ score }) => !score);
        throw new Error(`${error.message} of ${JSON.stringify(undecided)}`);
      },
    );
  }

  /** As a phone does: it is sent the whole event, and then looks in its inbox. */
  private async findTable(entrant: number, { table }: BoardView): Promise<void> {
    const player = at(this.players, entrant - 1);
    await sleep(this.random.below(1500));
    await this.view(player);
    await waitFor('a table', 1000, async () =>
      (await this.as([player], () => player.ask({ type: 'inbox' }))).tables.some(({ id }) => id === table),
    );
  }

  /** Gives the entrant who was shown as its winner. */
  private playMatch({ players: entrants, table = '' }: BoardView): Promise<number | undefined> {
    const players = entrants.map((id) => at(this.players, id - 1));
    const latestSeq = (): number => Math.max(...players.map(({ seq }) => seq));
    let acknowledged = 0;
    return this.as(players, async () => {
      for (const player of players) await player.ask({ type: 'watch', table });
      this.lostMoves += Math.max(0, acknowledged - latestSeq());
      for (;;) {
        await sleep(BEAT_MS);
        const player = await waitFor('a prompt', 5, async () => {
          if (players.some(({ isConnected }) => !isConnected)) throw new Error('Not connected');
          return players.find((each) => each.view?.phase === 'over' || (each.isAsked && each.seq === latestSeq()));
        });
        const { seq, view } = player;
        if (view?.phase === 'over') return entrants[view.winners?.[0] ?? -1];
        if (!(await (seq < this.mostMoves ? player.answerAtRandom(this.random) : player.move({ type: 'concede' }))))
          throw new Error('A fresh move was taken for stale');
        acknowledged = seq + 1;
        this.moves++;
      }
    });
  }

  /** A move counts for what the event was doing when it was sent, and when it was acknowledged. */
  private async playBeside(n: number, ended: AbortSignal): Promise<void> {
    const pair = new Pair(`other-${n}`, this.fare, Random.from(`other ${n}`));
    await this.kills.outlast(async () => {
      const lost = await pair.connect(this.site.urls);
      this.lostMoves += lost;
      while (!ended.aborted) {
        const { activity } = this;
        const took = await pair.move();
        for (const each of new Set([activity, this.activity])) this.otherMoves[each].push(took);
        await sleep(this.random.below(2 * BEAT_MS));
      }
    });
    pair.close();
  }
}

function latenciesOf(times: readonly number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  return { moves: times.length, p50Ms: sorted[Math.floor(times.length / 2)], maxMs: sorted.at(-1) };
}

/** Whoever is asked once a game has had `mostMoves` concedes it. */
export async function playEvent(options: SiteOptions, fare: Fare, kills: number, mostMoves: number) {
  const site = await Site.prepare(options);
  await site.start();
  const evening = new Evening(site, fare, mostMoves);
  const view = await evening.run(kills);
  await site.close();
  const { matches, moves, lostMoves, otherMoves, pairingMs } = evening;
  return {
    players: view.players,
    phase: view.phase,
    matches: matches.length,
    moves,
    kills: evening.kills.count,
    lostMoves,
    wrongStandings: wrongStandings(view, matches),
    longestPairingMs: Math.max(...pairingMs),
    otherGames: {
      atRest: latenciesOf(otherMoves.resting),
      whilePairing: latenciesOf(otherMoves.pairing),
      whileTablesOpen: latenciesOf(otherMoves.opening),
    },
  };
}
