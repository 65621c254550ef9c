import { type ReactNode, useState } from 'react';
import { at } from '../../../core/at.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters } from '../../../unlimited/decks/starters.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { BotOptions } from '../../settings/bot-level.tsx';
import { changeSettings } from '../../settings/settings.ts';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { playableDeck } from '../decks/play.ts';
import { boxes } from './boxes.precomputed.ts';
import { type NamedDeck, PERSON, startDuel } from './start-duel.ts';

const firstStarter = (index: number): DeckList =>
  (starters.find(({ id }) => id === boxes[0]?.decks[index]?.id) ?? at(starters, index)).list;

/** The decks last chosen, so that the next game starts from them. */
let lastChosen: readonly [DeckList, DeckList] = [firstStarter(0), firstStarter(1)];

const named = async (list: DeckList): Promise<NamedDeck> => ({
  name: list.name || 'A deck',
  deck: await playableDeck(list),
});

export function NewGame({ opponent: preset, onClose }: { opponent: string; onClose: () => void }): ReactNode {
  const [opponent, setOpponent] = useState(preset);
  const [[own, other], setLists] = useState(lastChosen);
  const [dealing, setDealing] = useState(false);
  const [fault, setFault] = useState<string>();
  const hotSeat = opponent === PERSON;
  const start = async (): Promise<void> => {
    lastChosen = [own, other];
    if (!hotSeat) changeSettings({ bot: opponent });
    setDealing(true);
    try {
      await startDuel(await named(own), await named(other), opponent);
    } catch (error) {
      setFault((error as Error).message);
      setDealing(false);
    }
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <DeckPicker
        label={hotSeat ? 'Player 1’s deck' : 'Your deck'}
        value={own}
        onChange={(list) => setLists([list, other])}
      />
      <DeckPicker
        label={hotSeat ? 'Player 2’s deck' : 'The bot’s deck'}
        value={other}
        onChange={(list) => setLists([own, list])}
      />
      <label className="field">
        <span>Opponent</span>
        <select value={opponent} onChange={(event) => setOpponent(event.target.value)}>
          <BotOptions game="unlimited" />
          <option value={PERSON}>A friend at this screen (hot-seat)</option>
        </select>
      </label>
      {fault && (
        <p className="error" role="alert">
          {fault}
        </p>
      )}
      <div className="row dialog-actions">
        <button type="button" className="button" onClick={() => setLists([other, own])}>
          Swap decks
        </button>
        <button type="button" className="button primary" disabled={dealing} onClick={start}>
          Start
        </button>
      </div>
    </Dialog>
  );
}
