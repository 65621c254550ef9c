/** Setting up Twin Suns or plain multiplayer at this screen, with any mix of people and bots. */
import { type ReactNode, useState } from 'react';
import { at } from '../../../core/at.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters, twinSunsStarters } from '../../../unlimited/decks/starters.ts';
import { type MultiplayerFormat, rulesetOf } from '../../../unlimited/rules/rulesets.ts';
import { useDealing } from '../../home/use-dealing.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Segments } from '../../kit/segments.tsx';
import { useBot } from '../../settings/bot-level.tsx';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { startTable } from './start-table.ts';
import './new-game.css';
import { recallSetup, rememberSetup } from '../../home/remembered.ts';
import { SeatField } from '../../home/seat-field.tsx';
import { playersIn } from '../../home/sitters.ts';
import { botsOf } from '../../settings/bots.precomputed.ts';
import { toPlay, useDeckFinder } from './chosen-decks.ts';
import { type LastTable, readLastTable } from './last-setups.ts';

const FORMATS = [
  ['twin-suns', 'Twin Suns'],
  ['multiplayer', 'Ordinary decks'],
] as const;

const ABOUT: Readonly<Record<MultiplayerFormat, string>> = {
  'twin-suns': 'Two leaders each, and three counters. Once somebody is out, the most HP at the end of that phase wins.',
  multiplayer: 'The usual rules and decks, with everyone against everyone. The last player left wins.',
};

const STARTERS = { 'twin-suns': twinSunsStarters, multiplayer: starters } as const;

export function NewTable({ onClose }: { onClose: () => void }): ReactNode {
  const bot = useBot('unlimited');
  const find = useDeckFinder();
  const [choices, setChoices] = useState(() => readLastTable(recallSetup('multiplayer'), botsOf.unlimited ?? []));
  const { format, seats, sitters } = choices;
  const listsOf = (each: MultiplayerFormat): DeckList[] =>
    choices.decks[each].map((name, seat) => find(name) ?? at(STARTERS[each], seat).list);
  const [lists, setLists] = useState(() => ({
    'twin-suns': listsOf('twin-suns'),
    multiplayer: listsOf('multiplayer'),
  }));
  const { dealing, fault, deal } = useDealing();
  const seated = sitters.slice(0, seats);
  const change = (fields: Partial<LastTable>): void => setChoices({ ...choices, ...fields });
  const start = async (): Promise<void> => {
    rememberSetup('multiplayer', {
      ...choices,
      decks: { ...choices.decks, [format]: lists[format].map(({ name }) => name) },
    });
    await startTable(format, await Promise.all(lists[format].slice(0, seats).map(toPlay)), playersIn(seated, bot));
  };
  return (
    <Dialog title="New multiplayer game" onClose={onClose}>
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
      {[...seated.keys()].map((seat) => (
        <div key={seat} className="duellist">
          <SeatField
            game="unlimited"
            sitters={seated}
            seat={seat}
            needsPerson
            onChange={(sitter) => change({ sitters: sitters.with(seat, sitter) })}
          />
          <DeckPicker
            label={`Deck of seat ${seat + 1}`}
            value={at(lists[format], seat)}
            format={format === 'twin-suns' ? format : undefined}
            onChange={(list) => setLists({ ...lists, [format]: lists[format].with(seat, list) })}
          />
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
