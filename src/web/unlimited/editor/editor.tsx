import './editor.css';
import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { at } from '../../../core/at.ts';
import { type NamedPosition, positionsInFile } from '../../../unlimited/check/positions-in-file.ts';
import type { Position } from '../../../unlimited/positions/position.ts';
import { writePosition } from '../../../unlimited/positions/write-position.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Menu, type MenuItem } from '../../kit/menu.tsx';
import { Page } from '../../kit/page.tsx';
import { PeekProvider } from '../../kit/peek.tsx';
import { readTextFile } from '../../kit/read-file.ts';
import { useFileDrop } from '../../kit/use-file-drop.ts';
import { ShareLink } from '../../online/share-link.tsx';
import { startSolo } from '../../solo/solo-client.ts';
import { LargeCard } from '../card/large-card.tsx';
import { CardPicker, PickContext, type Wanted } from './card-picker.tsx';
import { BaseRow, LeaderRow } from './command-rows.tsx';
import { doubtsAbout, type Edit, edited, FRESH, PLAYERS, playersIn, rivalsIn, withStats } from './edits.ts';
import { editorRoute, saveCase } from './exchange.ts';
import { rememberPosition } from './last-position.ts';
import { LastingRow } from './lasting-row.tsx';
import { SidePiles } from './side-piles.tsx';
import { type Selection, SideTable } from './side-table.tsx';
import { TurnRow } from './turn-row.tsx';
import { UnitRow } from './unit-row.tsx';

interface SelectedProps {
  position: Position;
  selection: Selection | undefined;
  edit: Edit<Position>;
  /** The unit has been removed, or given to another player. */
  onGone: () => void;
}

function Selected({ position, selection, edit, onGone }: SelectedProps): ReactNode {
  const { seat = 0, card } = selection ?? {};
  // The selected side may have left the table since.
  const side = position.players[seat]?.eliminated ? undefined : position.players[seat];
  const units = side?.units ?? [];
  if (card === 'leader' || card === 'secondLeader') {
    const leader = side?.[card];
    if (leader) return <LeaderRow leader={leader} which={card} seat={seat} edit={edit} />;
  }
  if (side && card === 'base') {
    const editBase: Edit<typeof side.base> = (change) => edit((copy) => change(at(copy.players, seat).base));
    return <BaseRow base={side.base} seat={seat} rivals={rivalsIn(position, seat)} edit={editBase} />;
  }
  const editUnit: Edit<Position> = (change) =>
    edit((copy) => {
      change(copy);
      // The controls must not pass to the unit that takes its place.
      if (at(copy.players, seat).units.length < units.length) onGone();
    });
  if (typeof card === 'number' && units[card])
    return <UnitRow position={position} seat={seat} index={card} edit={editUnit} />;
  return (
    <p className="muted">
      Set up any moment of Unlimited, then play it out from every side to see what the rules do. Pick a card to change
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
  const seats = [...position.players.keys()];
  const route = useAddress(position);
  const refuse = (error: unknown): void => setRefusal((error as Error).message);

  const attempt = (make: () => Position): void => {
    setOffered(undefined);
    try {
      setPast([...past, withStats(make())]);
      setRefusal(undefined);
    } catch (error) {
      refuse(error);
    }
  };
  const adopt = (next: Position): void => attempt(() => next);
  const edit: Edit<Position> = (change) => attempt(() => edited(position, change));
  const open = (file: File): void =>
    void readTextFile(file)
      .then(positionsInFile)
      .then((found) => (found.length > 1 ? setOffered(found) : adopt(at(found, 0).position)), refuse);
  useFileDrop(open);
  const play = (): void =>
    void startSolo({
      game: 'unlimited',
      start: { position: writePosition(position) },
      players: playersIn(position),
      sandbox: true,
      label: `A position, played from ${seats.length > 2 ? 'all' : 'both'} sides`,
    }).catch(refuse);
  const files: MenuItem[] = [
    { label: 'Save as a case file', onSelect: () => saveCase({ start: writePosition(position), steps: [] }) },
    { label: 'Open a case file', onSelect: () => fileInput.current?.click() },
    { label: 'Start again', onSelect: () => adopt(FRESH) },
  ];
  const table = { position, edit, selection, select };
  // Two players face each other across the controls. More sit in turn order, with the controls under the one in hand.
  const rows = seats.length === 2 ? [1, 0] : seats;
  const seamAfter = seats.length === 2 ? 1 : Math.min(selection?.seat ?? 0, seats.length - 1);
  const doubts = position.players.flatMap((side, seat) => doubtsAbout(side, at(PLAYERS, seat)));

  return (
    <Page title="Position editor">
      <PeekProvider card={LargeCard}>
        <PickContext value={setWanted}>
          <TurnRow position={position} edit={edit} />
          <LastingRow position={position} edit={edit} />
          <div className={`editor-table ${seats.length > 2 ? 'in-turn-order' : ''}`}>
            {rows.map((seat) => (
              <Fragment key={seat}>
                <SideTable {...table} seat={seat} />
                {seat === seamAfter && (
                  <div className="editor-seam">
                    <Selected position={position} selection={selection} edit={edit} onGone={() => select(undefined)} />
                  </div>
                )}
              </Fragment>
            ))}
            {seats.map((seat) => (
              <SidePiles key={seat} position={position} seat={seat} edit={edit} />
            ))}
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
