/** An event on a real server, with an organiser who does not play. */
import { expect } from 'vitest';
import { until } from './club.ts';

const SETTINGS = {
  name: 'Friday',
  game: 'toy',
  variant: { seats: 2 },
  bestOf: 1,
  play: 'mixed',
  rounds: null,
  cut: 0,
  minutes: 50,
  clock: null,
  rated: false,
  bots: false,
  listed: true,
};

export async function eventOn(club, settings = {}) {
  const org = await club.guest('Org');
  const { event: id } = await org.ask('create-event', { settings: { ...SETTINGS, ...settings } });
  const event = {
    id,
    org,
    as: (player, type, fields) => player.ask(type, { event: id, ...fields }),
    run: (type, fields) => event.as(event.org, type, fields),
    view: async (player = event.org) => (await event.as(player, 'event')).view,
    boards: async () => (await event.view()).rounds.at(-1).boards,
    shows: (expected) => until(async () => expect(await event.view()).toMatchObject(expected)),
    lines: async () => (await event.run('event-log')).lines.map(({ by = 'Server', text }) => `${by}: ${text}`),
    /** Each joins in turn, so the first is entrant 1. */
    async join(players, fields = () => ({})) {
      for (const [index, player] of players.entries()) await event.as(player, 'join-event', fields(index));
      return players;
    },
    guests: async (names, fields) => event.join(await Promise.all(names.map((name) => club.guest(name))), fields),
  };
  return event;
}

/** Finds the player's open table as a program would, and watches it. */
export async function goToTable(player) {
  const table = await until(async () => {
    const { tables } = await player.ask('inbox');
    expect(tables).toHaveLength(1);
    return tables[0].id;
  });
  await player.watch(table);
  return table;
}
