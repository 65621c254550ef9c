import type { FormEvent, ReactNode } from 'react';
import { Link } from 'wouter';
import { at } from '../../../core/at.ts';
import { counted } from '../../../core/text.ts';
import { type Entrant, gauntlet, matrix } from '../../../sim/experiment.ts';
import { unlimitedGame } from '../../../table/games/unlimited.ts';
import { toDeck } from '../../../unlimited/decks/to-deck.ts';
import { randomHex } from '../../kit/random-hex.ts';
import { Segments } from '../../kit/segments.tsx';
import { BotOptions } from '../../settings/bot-level.tsx';
import { startRun } from './current-run.ts';
import { DeckChoices } from './deck-choices.tsx';
import { DeckSelect } from './deck-select.tsx';
import { type Candidate, distinctNames, STARTERS, useShelves } from './shelves.ts';
import { useKept } from './use-kept.ts';

const SHAPES = [
  ['gauntlet', 'One against others'],
  ['matrix', 'All against all'],
] as const;
const GAMES = [20, 100, 400, 1000, 4000];
const EFFORTS = [0.02, 0.1, 0.5, 1];
/** Every game is remembered, to be opened. */
const MOST_GAMES = 500_000;

const { bots } = unlimitedGame;

function entrantsOf(candidates: readonly Candidate[], bot: string): Entrant[] {
  const names = distinctNames(candidates);
  return candidates.map(({ list }, place) => ({ name: at(names, place), deck: toDeck(list), bot }));
}

interface SetupFormProps {
  /** The id of the deck that the player came to test. */
  deck: string | undefined;
  busy: boolean;
  onStart: () => void;
}

export function SetupForm({ deck, busy, onStart }: SetupFormProps): ReactNode {
  const { mine, all } = useShelves();
  const [shape, setShape] = useKept<(typeof SHAPES)[number][0]>(`shape ${deck}`, 'gauntlet');
  const playable = all.filter((each) => each.playable);
  const [testedId, setTestedId] = useKept(
    `tested ${deck}`,
    deck ?? (mine.find((each) => each.playable) ?? at(STARTERS, 0)).id,
  );
  const [chosen, setChosen] = useKept<readonly string[]>('chosen', []);
  const [bot, setBot] = useKept('bot', 'normal');
  const [effort, setEffort] = useKept('effort', 0.1);
  const [games, setGames] = useKept('games', 100);
  const [seed, setSeed] = useKept('seed', '');

  const tested = all.find(({ id }) => id === testedId);
  const field = playable.filter(({ id }) => chosen.includes(id));
  const isGauntlet = shape === 'gauntlet';
  const matchUps = isGauntlet ? field.length : (field.length * (field.length - 1)) / 2;
  const total = matchUps * games;
  const lacksDeck = isGauntlet && !tested?.playable;
  const scalable = bots[bot]?.withEffort !== undefined;
  let summary = `${counted(matchUps, 'match-up')}, ${total.toLocaleString('en')} games.`;
  if (total === 0) summary = isGauntlet ? 'Choose at least one opponent.' : 'Choose at least two decks.';
  if (lacksDeck) summary = 'Choose a deck to test that can be played.';
  else if (total > MOST_GAMES)
    summary += ` The page plays ${MOST_GAMES.toLocaleString('en')} at most; stardeck sim has no limit.`;

  const start = (event: FormEvent): void => {
    event.preventDefault();
    const entrants = entrantsOf(isGauntlet && tested ? [tested, ...field] : field, bot);
    const experiment = isGauntlet ? gauntlet(entrants.slice(0, 1), entrants.slice(1)) : matrix(entrants);
    void startRun(
      { ...experiment, effort: scalable ? effort : undefined, withUses: true },
      isGauntlet,
      games,
      seed.trim() || randomHex(4),
    );
    onStart();
  };
  const choose = (ids: readonly string[]): void => {
    // Decks that were just added must not become the default on coming back to the page.
    setTestedId(testedId);
    setChosen(ids);
  };
  return (
    <form className="panel stack sim-setup" aria-label="Set up a simulation" onSubmit={start}>
      <Segments label="Who meets whom" options={SHAPES} value={shape} onChange={setShape} />
      {isGauntlet && <DeckSelect label="Deck to test" value={testedId} onChange={setTestedId} />}
      {lacksDeck && (
        <p role="alert" className="error">
          {tested ? (
            <>
              “{tested.name}” cannot be played yet. {tested.obstacles.join(' ')}{' '}
              <Link href={`/decks/edit/${tested.id}`}>Edit it</Link>
            </>
          ) : (
            'The deck that you chose is not in this browser’s library.'
          )}
        </p>
      )}
      <h2>{isGauntlet ? 'Its opponents' : 'The decks'}</h2>
      <DeckChoices mine={mine} chosen={chosen} onChange={choose} />
      <div className="row sim-settings">
        <label className="field">
          <span>Bot, for every deck</span>
          <select value={bot} onChange={({ target }) => setBot(target.value)}>
            <BotOptions game="unlimited" />
          </select>
        </label>
        {scalable && <NumberField label="Its effort" options={EFFORTS} value={effort} onChange={setEffort} />}
        <NumberField label="Games a match-up" options={GAMES} value={games} onChange={setGames} />
        <label className="field">
          <span>Seed, to repeat a run</span>
          <input value={seed} maxLength={60} placeholder="A new one" onChange={({ target }) => setSeed(target.value)} />
        </label>
      </div>
      <div className="row">
        <button
          type="submit"
          className="button primary large"
          disabled={busy || lacksDeck || total === 0 || total > MOST_GAMES}
        >
          Simulate
        </button>
        <span className="muted">{summary}</span>
      </div>
    </form>
  );
}

interface NumberFieldProps {
  label: string;
  options: readonly number[];
  value: number;
  onChange: (value: number) => void;
}

function NumberField({ label, options, value, onChange }: NumberFieldProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {options.map((option) => (
          <option key={option} value={option}>
            {option.toLocaleString('en')}
          </option>
        ))}
      </select>
    </label>
  );
}
