/** The parts of a form that tables and events share. */
import type { ReactNode } from 'react';
import type { Terms } from '../../protocol/requests.ts';
import { firstGameId, games } from '../games.ts';
import { useOffer } from './offers.ts';
import { remember, useRemembered } from './remembered.ts';
import { clockInWords, titleOf } from './wording.ts';

export const CLOCKS: readonly Terms['clock'][] = [
  { allowance: 45, bank: 600 },
  { allowance: 20, bank: 180 },
  { allowance: 90, bank: 1500 },
  null,
];

interface Format {
  readonly game: string;
  readonly variant: unknown;
  readonly seats: number;
  readonly gameField: ReactNode;
  readonly variantFields: ReactNode;
}

export function useFormat(forEvent = false): Format {
  const { game: last = '', variants } = useRemembered();
  const game = last in games ? last : firstGameId();
  const offer = useOffer(game);
  const key = forEvent ? `${game} event` : game;
  const variant = variants?.[key] ?? offer.variant;
  return {
    game,
    variant,
    seats: offer.seats(variant),
    gameField: (
      <label className="field">
        <span>Game</span>
        <select value={game} onChange={({ target }) => remember(() => ({ game: target.value }))}>
          {Object.keys(games).map((id) => (
            <option key={id} value={id}>
              {titleOf(id)}
            </option>
          ))}
        </select>
      </label>
    ),
    variantFields: (
      <offer.VariantFields
        forEvent={forEvent}
        value={variant}
        onChange={(next) => remember((now) => ({ variants: { ...now.variants, [key]: next } }))}
      />
    ),
  };
}

interface ClockFieldProps {
  label: string;
  /** Added to "No clock". */
  without: string;
  value: number;
  onChange: (index: number) => void;
}

export function ClockField({ label, without, value, onChange }: ClockFieldProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {CLOCKS.map((clock, index) => (
          <option key={clockInWords(clock)} value={index}>
            {clockInWords(clock)} {clock ? 'in the bank' : without}
          </option>
        ))}
      </select>
    </label>
  );
}
