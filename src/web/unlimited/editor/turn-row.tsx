/** Which game it is, who acts next, and who holds the counters. */
import type { ReactNode } from 'react';
import { capitalized } from '../../../core/text.ts';
import type { Position } from '../../../unlimited/positions/position.ts';
import { type MultiplayerFormat, rulesetOf } from '../../../unlimited/rules/rulesets.ts';
import { Segments } from '../../kit/segments.tsx';
import { Toggle } from '../../kit/toggle.tsx';
import { type Edit, playersIn } from './edits.ts';
import { setTable } from './seating-edits.ts';

interface RowProps {
  position: Position;
  edit: Edit<Position>;
}

type Options = readonly (readonly [string, string])[];

function Choice(props: {
  label: string;
  options: Options;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <div className="field">
      <span>{props.label}</span>
      <Segments {...props} />
    </div>
  );
}

const GAMES: Options = [
  ['', 'Two players'],
  ['twin-suns', 'Twin Suns'],
  ['multiplayer', 'Multiplayer'],
];

function GameChoice({ position: { format, players }, edit }: RowProps): ReactNode {
  const setFormat = (id: string): void =>
    edit((copy) => setTable(copy, (id || undefined) as MultiplayerFormat | undefined, format ? players.length : 0));
  return (
    <>
      <Choice label="Game" options={GAMES} value={format ?? ''} onChange={setFormat} />
      {format && (
        <Choice
          label="Players"
          options={rulesetOf(format).seats.map((count) => [`${count}`, `${count}`])}
          value={`${players.length}`}
          onChange={(count) => edit((copy) => setTable(copy, format, Number(count)))}
        />
      )}
    </>
  );
}

export function TurnRow({ position, edit }: RowProps): ReactNode {
  const { format, active, initiative, initiativeTaken, passed, counters = {}, lastPhase = false } = position;
  const seats: Options = playersIn(position).map(({ name }, seat, { length }) => [
    `${seat}`,
    length > 2 ? `P${seat + 1}` : name,
  ]);
  const set = (fields: Partial<Position>): void => edit((copy) => Object.assign(copy, fields));
  const freedBy = (seat: number) => Object.fromEntries(Object.entries(counters).filter(([, taker]) => taker !== seat));
  const setActive = (seat: number): void =>
    set({ active: seat, initiativeTaken: initiativeTaken && seat !== initiative, counters: freedBy(seat) });
  return (
    <div className="editor-line editor-turn">
      <GameChoice position={position} edit={edit} />
      <Choice label="Next to act" options={seats} value={`${active}`} onChange={(seat) => setActive(Number(seat))} />
      <Choice
        label="Initiative"
        options={seats}
        value={`${initiative}`}
        onChange={(seat) => set({ initiative: Number(seat) })}
      />
      <Toggle label="Initiative taken" value={initiativeTaken} onChange={(taken) => set({ initiativeTaken: taken })} />
      <Toggle
        label="Last action was a pass"
        value={passed}
        onChange={(on) => set({ passed: on, passers: undefined })}
      />
      {rulesetOf(format).counters &&
        (['blast', 'plan'] as const).map((counter) => (
          <Choice
            key={counter}
            label={`${capitalized(counter)} taken by`}
            options={[['', 'Nobody'], ...seats]}
            value={`${counters[counter] ?? ''}`}
            onChange={(seat) => set({ counters: { ...counters, [counter]: seat === '' ? undefined : Number(seat) } })}
          />
        ))}
      {rulesetOf(format).hasLastPhase && (
        <Toggle label="Last phase" value={lastPhase} onChange={(on) => set({ lastPhase: on })} />
      )}
    </div>
  );
}
