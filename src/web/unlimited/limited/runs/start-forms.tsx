/** The choices before a run. */
import { type ReactNode, useState } from 'react';
import { at } from '../../../../core/at.ts';
import { SET_RECORDS } from '../../../../unlimited/decks/sets.ts';
import { BOOSTER_SETS, type BoosterSet } from '../../../../unlimited/limited/booster-sets.ts';
import { openPod } from '../../../../unlimited/limited/pod.ts';
import { sealedPool } from '../../../../unlimited/limited/pool.ts';
import { STARTER_TRILOGIES } from '../../../../unlimited/limited/starter-trilogies.ts';
import { NEW_TRILOGY, type TrilogyCards, trilogyProblems } from '../../../../unlimited/limited/trilogy.ts';
import { randomHex } from '../../../kit/random-hex.ts';
import { Toggle } from '../../../kit/toggle.tsx';
import { BotSelect, useBot } from '../../../settings/bot-level.tsx';
import { Booster } from '../packs/booster.tsx';
import { CardsSelect, SeatsSelect } from '../selects.tsx';
import { ratings } from '../shipped-ratings.ts';
import { DeckTrio } from '../trilogy/deck-trio.tsx';
import { startRun } from './new-run.ts';
import { YOU } from './progress.ts';
import type { TrilogyRun } from './run.ts';

export interface PackChoices {
  readonly set: BoosterSet;
  readonly prerelease: boolean;
  readonly seats: number;
  readonly clock: boolean;
  readonly bestOf: 1 | 3;
}

interface PackFormProps {
  kind: 'sealed' | 'draft';
  value: PackChoices;
  onChange: (choices: PackChoices) => void;
  onPaste: () => void;
}

export function PackForm({ kind, value, onChange, onPaste }: PackFormProps): ReactNode {
  const { set, prerelease, seats, clock, bestOf } = value;
  const bot = useBot('unlimited');
  const change = (changes: Partial<PackChoices>): void => onChange({ ...value, ...changes });
  const start = (): void => {
    const seed = randomHex(16);
    const bots = [...Array(seats).keys()].filter((seat) => seat !== YOU);
    if (kind === 'draft') startRun({ kind, bot, bestOf, clock, pod: openPod({ set, seats }, bots, seed, ratings) });
    else startRun({ kind, bot, bestOf, prerelease, pool: sealedPool(set, seed, prerelease), opened: 0 });
  };
  return (
    <>
      <fieldset className="set-shelf" aria-label="Set">
        {BOOSTER_SETS.toReversed().map((each) => (
          <button
            key={each}
            type="button"
            aria-label={`${each} ${SET_RECORDS[each].name}`}
            aria-pressed={each === set}
            onClick={() => change({ set: each })}
          >
            <Booster set={each} />
          </button>
        ))}
      </fieldset>
      <div className="row run-options">
        {kind === 'draft' && <SeatsSelect value={seats} onChange={(next) => change({ seats: next })} />}
        <BotSelect game="unlimited" />
        {kind === 'draft' ? (
          <Toggle label="Pick clock" value={clock} onChange={(next) => change({ clock: next })} />
        ) : (
          <Toggle
            label="Prerelease: two promo leaders"
            value={prerelease}
            onChange={(next) => change({ prerelease: next })}
          />
        )}
        <Toggle label="Best of three" value={bestOf === 3} onChange={(next) => change({ bestOf: next ? 3 : 1 })} />
      </div>
      <div className="row" data-once>
        <button type="button" className="button primary large" onClick={start}>
          {kind === 'sealed' ? `Open six ${set} packs` : `Draft ${set}`}
        </button>
        {kind === 'sealed' && (
          <button type="button" className="button large" onClick={onPaste}>
            Use a real pool
          </button>
        )}
      </div>
    </>
  );
}

/** It starts from the decks of the last Trilogy, if there was one. */
export function TrilogyForm({ last }: { last: TrilogyRun | undefined }): ReactNode {
  const [cards, setCards] = useState<TrilogyCards>(last?.cards ?? 'premier');
  const [decks, setDecks] = useState(last?.decks ?? STARTER_TRILOGIES);
  const bot = useBot('unlimited');
  return (
    <>
      {['Your deck', 'The bot’s deck'].map((label, seat) => (
        <DeckTrio
          key={label}
          label={label}
          cards={cards}
          value={at(decks, seat)}
          onChange={(lists) => setDecks(decks.with(seat, lists))}
        />
      ))}
      <div className="row run-options">
        <CardsSelect value={cards} onChange={setCards} />
        <BotSelect game="unlimited" />
      </div>
      <div className="row" data-once>
        <button
          type="button"
          className="button primary large"
          disabled={decks.some((lists) => trilogyProblems(lists, cards).length > 0)}
          onClick={() => startRun({ kind: 'trilogy', bot, bestOf: 3, cards, decks, trilogy: NEW_TRILOGY })}
        >
          Start the match
        </button>
      </div>
    </>
  );
}
