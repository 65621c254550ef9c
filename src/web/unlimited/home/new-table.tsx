/** Setting up Twin Suns or plain multiplayer at this screen, with any mix of people and bots. */
import { type ReactNode, useState } from 'react';
import { at } from '../../../core/at.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters, twinSunsStarters } from '../../../unlimited/decks/starters.ts';
import { MOST_SEATS, type MultiplayerFormat, rulesetOf } from '../../../unlimited/rules/rulesets.ts';
import { useDealing } from '../../home/use-dealing.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Segments } from '../../kit/segments.tsx';
import { BotOptions, useBot } from '../../settings/bot-level.tsx';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { playableDeck } from '../decks/play.ts';
import { PERSON, unnamed } from './start-duel.ts';
import { startTable } from './start-table.ts';
import './new-game.css';

const FORMATS = [
  ['twin-suns', 'Twin Suns'],
  ['multiplayer', 'Ordinary decks'],
] as const;

const ABOUT: Readonly<Record<MultiplayerFormat, string>> = {
  'twin-suns': 'Two leaders each, and three counters. Once somebody is out, the most HP at the end of that phase wins.',
  multiplayer: 'The usual rules and decks, with everyone against everyone. The last player left wins.',
};

interface Choices {
  readonly format: MultiplayerFormat;
  readonly seats: number;
  /** These three are kept for every seat, so that a smaller table loses nothing. */
  readonly players: readonly string[];
  readonly names: readonly string[];
  readonly lists: Readonly<Record<MultiplayerFormat, readonly DeckList[]>>;
}

const usual = (bot: string): Choices => ({
  format: 'twin-suns',
  seats: MOST_SEATS,
  players: [PERSON, bot, bot, bot],
  names: ['', '', '', ''],
  lists: {
    'twin-suns': twinSunsStarters.map(({ list }) => list),
    multiplayer: starters.slice(0, MOST_SEATS).map(({ list }) => list),
  },
});

/** Kept while the page is open, as the decks may have been pasted and not saved. */
let lastChosen: Choices | undefined;

export function NewTable({ onClose }: { onClose: () => void }): ReactNode {
  const bot = useBot('unlimited');
  const [choices, setChoices] = useState(() => lastChosen ?? usual(bot));
  const { dealing, fault, deal } = useDealing();
  const { format, seats, names } = choices;
  const players = choices.players.slice(0, seats);
  const lists = choices.lists[format];
  const people = players.filter((player) => player === PERSON).length;
  const change = (fields: Partial<Choices>): void => {
    lastChosen = { ...choices, ...fields };
    setChoices(lastChosen);
  };
  const start = async (): Promise<void> => {
    const seated = players.map(async (player, seat) => {
      const list = at(lists, seat);
      return { name: list.name || 'A deck', deck: await playableDeck(list), player, playerName: names[seat] };
    });
    await startTable(format, await Promise.all(seated));
  };
  return (
    <Dialog title="A table for more" onClose={onClose}>
      <div className="row">
        <Segments
          label="Format"
          options={FORMATS}
          value={format}
          onChange={(next) => change({ format: next, seats: Math.max(seats, at(rulesetOf(next).seats, 0)) })}
        />
        <Segments
          label="Players"
          options={rulesetOf(format).seats.map((count) => [`${count}`, `${count} players`] as const)}
          value={`${seats}`}
          onChange={(count) => change({ seats: Number(count) })}
        />
      </div>
      <p className="muted">{ABOUT[format]}</p>
      {[...players.entries()].map(([seat, player]) => (
        <div key={seat} className="duellist">
          <label className="field">
            <span>Seat {seat + 1}</span>
            <select
              value={player}
              onChange={({ target }) => change({ players: choices.players.with(seat, target.value) })}
            >
              <option value={PERSON}>{people === 1 && player === PERSON ? 'You' : 'A person here'}</option>
              {/* Somebody must be there to play. */}
              {(people > 1 || player !== PERSON) && <BotOptions game="unlimited" />}
            </select>
          </label>
          <DeckPicker
            label={`Deck of seat ${seat + 1}`}
            value={at(lists, seat)}
            format={format === 'twin-suns' ? format : undefined}
            onChange={(list) => change({ lists: { ...choices.lists, [format]: lists.with(seat, list) } })}
          />
          {people > 1 && player === PERSON && (
            <input
              aria-label={`Name of seat ${seat + 1}`}
              placeholder={unnamed(seat)}
              maxLength={24}
              value={names[seat]}
              onChange={({ target }) => change({ names: names.with(seat, target.value) })}
            />
          )}
        </div>
      ))}
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
      <div className="row dialog-actions">
        <button type="button" className="button primary" disabled={dealing} onClick={() => deal(start)}>
          Start
        </button>
      </div>
    </Dialog>
  );
}
