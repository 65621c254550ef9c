import './new-game.css';
import { type ReactNode, useState } from 'react';
import { at } from '../../../core/at.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters } from '../../../unlimited/decks/starters.ts';
import { recallSetup, rememberSetup } from '../../home/remembered.ts';
import { PERSON, unnamed } from '../../home/sitters.ts';
import { useDealing } from '../../home/use-dealing.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Toggle } from '../../kit/toggle.tsx';
import { BotOptions } from '../../settings/bot-level.tsx';
import { changeSettings } from '../../settings/settings.ts';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { boxes } from './boxes.precomputed.ts';
import { toPlay, useDeckFinder } from './chosen-decks.ts';
import { readLastDuel } from './last-setups.ts';
import { startDuel } from './start-duel.ts';

const firstStarter = (index: number): DeckList =>
  (starters.find(({ id }) => id === boxes[0]?.decks[index]?.id) ?? at(starters, index)).list;

export function NewGame({ opponent: preset, onClose }: { opponent: string; onClose: () => void }): ReactNode {
  const [opponent, setOpponent] = useState(preset);
  const [last] = useState(() => readLastDuel(recallSetup('unlimited')));
  const find = useDeckFinder();
  const [lists, setLists] = useState(() => last.decks.map((name, seat) => find(name) ?? firstStarter(seat)));
  const [names, setNames] = useState(last.names);
  const [isMatch, setMatch] = useState(last.isMatch);
  const { dealing, fault, deal } = useDealing();
  const hotSeat = opponent === PERSON;
  const start = async (): Promise<void> => {
    rememberSetup('unlimited', { decks: lists.map(({ name }) => name), names, isMatch });
    if (!hotSeat) changeSettings({ bot: opponent });
    const [own, other] = [await toPlay(at(lists, 0)), await toPlay(at(lists, 1))];
    if (isMatch && !hotSeat) return (await import('../match/solo-match.ts')).startMatch(lists, opponent);
    await startDuel(own, other, opponent, names);
  };
  return (
    <Dialog title="New game of Unlimited" onClose={onClose}>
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
          <option value={PERSON}>A person</option>
        </select>
      </label>
      {!hotSeat && <Toggle label="Best of three" value={isMatch} onChange={setMatch} />}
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
