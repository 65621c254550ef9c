import './new-game.css';
import { type ReactNode, useState } from 'react';
import { at } from '../../../core/at.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters } from '../../../unlimited/decks/starters.ts';
import { tournamentLists } from '../../../unlimited/field/tournament-lists.ts';
import { recallSetup, rememberSetup } from '../../home/remembered.ts';
import { useDealing } from '../../home/use-dealing.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Segments } from '../../kit/segments.tsx';
import { BotOptions } from '../../settings/bot-level.tsx';
import { changeSettings } from '../../settings/settings.ts';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { useLibrary } from '../decks/library/store.ts';
import { playableDeck } from '../decks/play.ts';
import { boxes } from './boxes.precomputed.ts';
import { readLastDuel } from './last-duel.ts';
import { type NamedDeck, PERSON, startDuel, unnamed } from './start-duel.ts';

const firstStarter = (index: number): DeckList =>
  (starters.find(({ id }) => id === boxes[0]?.decks[index]?.id) ?? at(starters, index)).list;

const LENGTHS = [
  ['game', 'One game'],
  ['match', 'Best of three'],
] as const;

/** The decks last chosen on this page, which may have been pasted and not saved. */
let lastChosen: readonly DeckList[] = [];

const named = async (list: DeckList): Promise<NamedDeck> => ({
  name: list.name || 'A deck',
  deck: await playableDeck(list),
});

export function NewGame({ opponent: preset, onClose }: { opponent: string; onClose: () => void }): ReactNode {
  const [opponent, setOpponent] = useState(preset);
  const [last] = useState(() => readLastDuel(recallSetup('unlimited')));
  const library = useLibrary().decks.map(({ list }) => list);
  const [lists, setLists] = useState(() => {
    const known = [...library, ...lastChosen, ...[...starters, ...tournamentLists].map(({ list }) => list)];
    return last.decks.map((name, seat) => known.find((list) => name && list.name === name) ?? firstStarter(seat));
  });
  const [names, setNames] = useState(last.names);
  const [isMatch, setMatch] = useState(false);
  const { dealing, fault, deal } = useDealing();
  const hotSeat = opponent === PERSON;
  const start = async (): Promise<void> => {
    lastChosen = lists;
    rememberSetup('unlimited', { decks: lists.map(({ name }) => name), names });
    if (!hotSeat) changeSettings({ bot: opponent });
    if (isMatch && !hotSeat) return (await import('../match/solo-match.ts')).startMatch(lists, opponent);
    await startDuel(await named(at(lists, 0)), await named(at(lists, 1)), opponent, names);
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      {[...lists.entries()].map(([seat, list]) => (
        <div key={seat} className="duellist">
          {hotSeat && (
            <label className="field">
              <span>{unnamed(seat)}’s name</span>
              <input
                placeholder={unnamed(seat)}
                maxLength={24}
                value={names[seat]}
                onChange={({ target }) => setNames(names.with(seat, target.value))}
              />
            </label>
          )}
          <DeckPicker
            label={
              hotSeat ? `${names[seat]?.trim() || unnamed(seat)}’s deck` : at(['Your deck', 'The bot’s deck'], seat)
            }
            value={list}
            onChange={(chosen) => setLists(lists.with(seat, chosen))}
          />
        </div>
      ))}
      <label className="field">
        <span>Opponent</span>
        <select value={opponent} onChange={(event) => setOpponent(event.target.value)}>
          <BotOptions game="unlimited" />
          <option value={PERSON}>A friend at this screen (hot-seat)</option>
        </select>
      </label>
      {!hotSeat && (
        <Segments
          label="Length"
          options={LENGTHS}
          value={isMatch ? 'match' : 'game'}
          onChange={(length) => setMatch(length === 'match')}
        />
      )}
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
      <div className="row dialog-actions">
        <button type="button" className="button" onClick={() => setLists(lists.toReversed())}>
          Swap decks
        </button>
        <button type="button" className="button primary" disabled={dealing} onClick={() => deal(start)}>
          Start
        </button>
      </div>
    </Dialog>
  );
}
