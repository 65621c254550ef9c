import './editor.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { at } from '../../../core/at.ts';
import { type NamedPosition, positionsInFile } from '../../../unlimited/check/positions-in-file.ts';
import type { Position } from '../../../unlimited/positions/position.ts';
import { writePosition } from '../../../unlimited/positions/write-position.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Menu, type MenuItem } from '../../kit/menu.tsx';
import { Page } from '../../kit/page.tsx';
import { PeekProvider } from '../../kit/peek.tsx';
import { readTextFile } from '../../kit/read-file.ts';
import { Segments } from '../../kit/segments.tsx';
import { useFileDrop } from '../../kit/use-file-drop.ts';
import { ShareLink } from '../../online/share-link.tsx';
import { startSolo } from '../../solo/solo-client.ts';
import { LargeCard } from '../card/large-card.tsx';
import { CardPicker, PickContext, type Wanted } from './card-picker.tsx';
import { BaseRow, LeaderRow } from './command-rows.tsx';
import { Toggle } from './controls.tsx';
import { doubtsAbout, type Edit, edited, FRESH, PLAYERS, playerNames, withStats } from './edits.ts';
import { editorRoute, saveCase } from './exchange.ts';
import { rememberPosition } from './last-position.ts';
import { LastingRow } from './lasting-row.tsx';
import { SidePiles } from './side-piles.tsx';
import { type Selection, SideTable } from './side-table.tsx';
import { UnitRow } from './unit-row.tsx';

const SEATS = PLAYERS.map((name, seat) => [`${seat}`, name] as const);

function Turn({ position, edit }: { position: Position; edit: Edit<Position> }): ReactNode {
  const { active, initiative, initiativeTaken, passed } = position;
  const set = (fields: Partial<Position>): void => edit((copy) => Object.assign(copy, fields));
  const setActive = (seat: number): void =>
    set({ active: seat, initiativeTaken: initiativeTaken && seat !== initiative });
  return (
    <div className="editor-line editor-turn">
      <div className="field">
        <span>Next to act</span>
        <Segments
          label="Next to act"
          options={SEATS}
          value={`${active}`}
          onChange={(seat) => setActive(Number(seat))}
        />
      </div>
      <div className="field">
        <span>Initiative</span>
        <Segments
          label="Initiative"
          options={SEATS}
          value={`${initiative}`}
          onChange={(seat) => set({ initiative: Number(seat) })}
        />
      </div>
      <Toggle label="Initiative taken" on={initiativeTaken} onChange={(taken) => set({ initiativeTaken: taken })} />
      <Toggle label="Last action was a pass" on={passed} onChange={(on) => set({ passed: on })} />
    </div>
  );
}

interface SelectedProps {
  position: Position;
  selection: Selection | undefined;
  edit: Edit<Position>;
  /** The unit has been removed, or given to the other player. */
  onGone: () => void;
}

function Selected({ position, selection, edit, onGone }: SelectedProps): ReactNode {
  const { seat = 0, card } = selection ?? {};
  const { leader, base, units } = at(position.players, seat);
  if (card === 'leader') return <LeaderRow leader={leader} seat={seat} edit={edit} />;
  if (card === 'base')
    return <BaseRow base={base} seat={seat} edit={(change) => edit((copy) => change(at(copy.players, seat).base))} />;
  const editUnit: Edit<Position> = (change) =>
    edit((copy) => {
      change(copy);
      // The controls must not pass to the unit that takes its place.
      if (at(copy.players, seat).units.length < units.length) onGone();
    });
  if (card !== undefined && units[card])
    return <UnitRow position={position} seat={seat} index={card} edit={editUnit} />;
  return (
    <p className="muted">
      Set up any moment of Unlimited, then play it out from both sides to see what the rules do. Pick a card to change
      it.
    </p>
  );
}

/** Keeps the position in the address, so that a reload, a bookmark and the Back button all find it again. */
function useAddress(position: Position): string | undefined {
  const [route, setRoute] = useState<{ position: Position; path: string }>();
  useEffect(() => {
    let wanted = true;
    void editorRoute(position).then((path) => {
      if (!wanted) return;
      setRoute({ position, path });
      rememberPosition(path.slice(path.lastIndexOf('/') + 1));
      // The router does not hear of this, so the page is not drawn anew.
      history.replaceState(null, '', `#${path}`);
    });
    return () => {
      wanted = false;
    };
  }, [position]);
  return route?.position === position ? route.path : undefined;
}

export function Editor({ first }: { first: Position }): ReactNode {
  const [past, setPast] = useState(() => [withStats(first)]);
  const [refusal, setRefusal] = useState<string>();
  const [wanted, setWanted] = useState<Wanted>();
  const [offered, setOffered] = useState<readonly NamedPosition[]>();
  const [sharing, setSharing] = useState(false);
  const [selection, select] = useState<Selection>();
  const fileInput = useRef<HTMLInputElement>(null);
  const position = at(past, past.length - 1);
  const route = useAddress(position);
  const refuse = (error: unknown): void => setRefusal((error as Error).message);

  const adopt = (next: Position): void => {
    setOffered(undefined);
    try {
      setPast([...past, withStats(next)]);
      setRefusal(undefined);
    } catch (error) {
      refuse(error);
    }
  };
  const edit: Edit<Position> = (change) => adopt(edited(position, change));
  const open = (file: File): void =>
    void readTextFile(file)
      .then(positionsInFile)
      .then((found) => (found.length > 1 ? setOffered(found) : adopt(at(found, 0).position)), refuse);
  useFileDrop(open);
  const play = (): void =>
    void startSolo({
      game: 'unlimited',
      start: { position: writePosition(position) },
      players: playerNames(),
      sandbox: true,
      label: 'A position, played from both sides',
    }).catch(refuse);
  const files: MenuItem[] = [
    { label: 'Save as a case file', onSelect: () => saveCase({ start: writePosition(position), steps: [] }) },
    { label: 'Open a case file', onSelect: () => fileInput.current?.click() },
    { label: 'Start again', onSelect: () => adopt(FRESH) },
  ];
  const table = { position, edit, selection, select };
  const doubts = position.players.flatMap((side, seat) => doubtsAbout(side, at(PLAYERS, seat)));

  return (
    <Page title="Position editor">
      <PeekProvider card={LargeCard}>
        <PickContext value={setWanted}>
          <Turn position={position} edit={edit} />
          <LastingRow position={position} edit={edit} />
          <div className="editor-table">
            <SideTable {...table} seat={1} />
            <div className="editor-seam">
              <Selected position={position} selection={selection} edit={edit} onGone={() => select(undefined)} />
            </div>
            <SideTable {...table} seat={0} />
            <SidePiles position={position} seat={0} edit={edit} />
            <SidePiles position={position} seat={1} edit={edit} />
          </div>
          <div className="editor-dock">
            {refusal && (
              <p className="error" role="alert">
                {refusal}
              </p>
            )}
            <p role="status">{doubts.join(' ')}</p>
            <Menu items={files}>
              <button type="button" className="button">
                File
              </button>
            </Menu>
            <input
              ref={fileInput}
              type="file"
              hidden
              onChange={({ target }) => {
                if (target.files?.[0]) open(target.files[0]);
                // So that choosing the same file again is noticed.
                target.value = '';
              }}
            />
            <button
              type="button"
              className="button"
              disabled={past.length < 2}
              onClick={() => setPast(past.slice(0, -1))}
            >
              Undo
            </button>
            <button type="button" className="button" onClick={() => setSharing(true)}>
              Share
            </button>
            <button type="button" className="button primary" onClick={play}>
              Play it out
            </button>
          </div>
        </PickContext>
        {wanted && <CardPicker wanted={wanted} onClose={() => setWanted(undefined)} />}
        {sharing && route && (
          <Dialog title="Share this position" onClose={() => setSharing(false)}>
            <ShareLink label="The link holds the whole position, and never expires" route={route} />
          </Dialog>
        )}
        {offered && (
          <Dialog title="Which position?" onClose={() => setOffered(undefined)}>
            <div className="offered-positions">
              {[...offered.entries()].map(([index, each]) => (
                <button key={index} type="button" className="button" onClick={() => adopt(each.position)}>
                  {each.name}
                </button>
              ))}
            </div>
          </Dialog>
        )}
      </PeekProvider>
    </Page>
  );
}
