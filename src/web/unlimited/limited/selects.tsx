import type { ReactNode } from 'react';
import { SET_RECORDS } from '../../../unlimited/decks/sets.ts';
import {
  BOOSTER_SETS,
  type BoosterSet,
  FEWEST_DRAFTERS,
  MOST_DRAFTERS,
} from '../../../unlimited/limited/booster-sets.ts';
import type { TrilogyCards } from '../../../unlimited/limited/trilogy.ts';
import type { Editing } from '../../online/offers.ts';

export function SetSelect({ label = 'Set', value, onChange }: Editing<BoosterSet> & { label?: string }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(target.value as BoosterSet)}>
        {BOOSTER_SETS.toReversed().map((set) => (
          <option key={set} value={set}>
            {SET_RECORDS[set].name} ({set})
          </option>
        ))}
      </select>
    </label>
  );
}

export function SeatsSelect({ value, onChange }: Editing<number>): ReactNode {
  return (
    <label className="field">
      <span>Drafters</span>
      <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {Array.from({ length: MOST_DRAFTERS - FEWEST_DRAFTERS + 1 }, (_, fewer) => MOST_DRAFTERS - fewer).map(
          (seats) => (
            <option key={seats}>{seats}</option>
          ),
        )}
      </select>
    </label>
  );
}

export function CardsSelect({ value, onChange }: Editing<TrilogyCards>): ReactNode {
  return (
    <label className="field">
      <span>Cards</span>
      <select value={value} onChange={({ target }) => onChange(target.value as TrilogyCards)}>
        <option value="premier">Premier</option>
        <option value="eternal">Eternal</option>
      </select>
    </label>
  );
}
