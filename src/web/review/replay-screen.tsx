import '../table/table-screen.css';
import './replay-screen.css';
import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import { type LogLine, lineFor, possessive, type Text } from '../../core/text.ts';
import { framesOf, type GameRecord } from '../../table/record.ts';
import { loadBoard, loadReplaySupport } from '../games.ts';
import { download } from '../kit/download.ts';
import { Menu, type MenuItem } from '../kit/menu.tsx';
import { PeekProvider } from '../kit/peek.tsx';
import { ReaderContext, RichText } from '../kit/rich-text.tsx';
import { Toggle } from '../kit/toggle.tsx';
import { PACES, useSettings } from '../settings/settings.ts';
import { GameLog } from '../table/game-log.tsx';
import { PromptStandIn } from '../table/prompt-bar.tsx';
import { keepBookmark, recallBookmark } from './bookmarks.ts';
import { PlayOnDialog } from './play-on-dialog.tsx';
import { ReplayControls } from './replay-controls.tsx';
import { costliest, ReviewPanel, Verdict } from './review-panel.tsx';
import { usePlayhead } from './use-playhead.ts';
import { useReview } from './use-review.ts';

/** A step must stay long enough to be read, whatever the pace of the bots. */
const READING_MS = 400;

function captionOf(lines: readonly LogLine[]): Text {
  const actions = lines.filter(({ depth, heading }) => depth === 0 && !heading);
  return (actions.at(-1) ?? lines.at(-1))?.text ?? 'The start of the game.';
}

interface ReplayScreenProps {
  id: string;
  label: string;
  record: GameRecord;
  /** The side to start on, if not the first person's. */
  firstSeat: Seat | undefined;
}

export function ReplayScreen({ id, label, record, firstSeat }: ReplayScreenProps): ReactNode {
  const { game, players, steps, progress } = record;
  const { Table, Card } = use(loadBoard(game));
  const replaySupport = use(loadReplaySupport(game));
  const [, navigate] = useLocation();
  const views = useMemo(() => [record.opening, ...framesOf(record).map(({ view }) => view)], [record]);
  const [left] = useState(() => recallBookmark(id, record));
  const playhead = usePlayhead(steps, record.start ? 0 : 1, READING_MS + PACES[useSettings().pace], left?.place);
  const person = players.findIndex(({ bot }) => !bot);
  const [seat, setSeat] = useState(left?.seat ?? firstSeat ?? Math.max(person, 0));
  const [allOpen, setAllOpen] = useState(left?.allOpen ?? person < 0);
  const [open, setOpen] = useState<'panel' | 'play-on'>();
  const { place, last, goTo } = playhead;
  const review = useReview(
    useMemo(() => ({ record }), [record]),
    left?.findings,
  );
  const findings = review.findings.length === steps.length ? review.findings : undefined;
  useEffect(
    () => keepBookmark(id, record, { place, seat, allOpen, findings }),
    [id, record, place, seat, allOpen, findings],
  );
  const comingMistake = playhead.playing ? undefined : costliest(review, seat).find((move) => move.place === place);

  const reader = useMemo(() => {
    const names = players.map(({ name }) => name);
    // The player whom a solo game names "You" is addressed so from either side.
    return { you: names.includes('You') ? names.indexOf('You') : undefined, names };
  }, [players]);
  const read = ({ log }: { log: readonly LogLine[] }): LogLine[] =>
    log.map((line) => lineFor(line, allOpen ? 'all' : seat));
  const log = steps.slice(0, place).flatMap(read);
  const view = at(views, place);
  const isOver = place === last && progress.result !== undefined;

  const { positions } = replaySupport;
  const menu: MenuItem[] = [
    { label: 'Save the record', onSelect: () => download(`${game}-${id}.json`, JSON.stringify(record)) },
    ...(positions
      ? [
          {
            label: 'Open in the position editor',
            onSelect: () => positions.routeTo(view, record, place).then(navigate),
          },
        ]
      : []),
    { label: 'All replays', onSelect: () => navigate('/replays') },
    { label: 'Home', onSelect: () => navigate('/') },
  ];
  const controls = (
    <ReplayControls playhead={playhead}>
      {comingMistake ? (
        <Verdict move={comingMistake} />
      ) : (
        <RichText text={captionOf(read(steps[place - 1] ?? { log: [] }))} />
      )}
    </ReplayControls>
  );

  return (
    <ReaderContext value={reader}>
      <PeekProvider card={Card}>
        <title>{`Replay: ${label} · Stardeck`}</title>
        <div className="table-screen replay-screen" data-place={place}>
          <main>
            <h1 className="visually-hidden">Replay: {label}</h1>
            {allOpen &&
              [...players.keys()]
                .filter((other) => other !== seat)
                .map((other) => (
                  <p key={other} className="open-hand">
                    <RichText
                      text={`${possessive(other)} hand: ${replaySupport.handOf(view, other).join(', ') || 'empty'}`}
                    />
                  </p>
                ))}
            <PromptStandIn value={controls}>
              <Table
                view={comingMistake?.view ?? (allOpen ? view : replaySupport.veil(view, seat))}
                prompt={undefined}
                seat={seat}
                names={reader.names}
                deciding={[]}
                log={log}
                answer={() => {}}
                back={undefined}
              />
            </PromptStandIn>
          </main>
          <aside className={open === 'panel' ? 'open' : ''} aria-label="Review and log">
            <div className="table-tools">
              <button
                type="button"
                className="button panel-toggle"
                aria-expanded={open === 'panel'}
                onClick={() => setOpen(open === 'panel' ? undefined : 'panel')}
              >
                {open === 'panel' ? 'Back to the table' : 'Review and log'}
              </button>
              <button type="button" className="button primary" disabled={isOver} onClick={() => setOpen('play-on')}>
                Play from here
              </button>
              <Menu items={menu}>
                <button type="button" className="button" aria-label="Menu">
                  •••
                </button>
              </Menu>
            </div>
            <div className="table-drawer">
              <div className="replay-sides">
                <select aria-label="Side" value={seat} onChange={({ target }) => setSeat(Number(target.value))}>
                  {[...reader.names.entries()].map(([each, name]) => (
                    <option key={each} value={each}>
                      {each === reader.you ? 'Your side' : `${name}’s side`}
                    </option>
                  ))}
                </select>
                <Toggle label="All cards open" value={allOpen} onChange={setAllOpen} />
              </div>
              <ReviewPanel
                id={id}
                review={review}
                steps={steps}
                seat={seat}
                place={place}
                goTo={goTo}
                show={(move) => {
                  goTo(move.place);
                  setOpen(undefined);
                }}
              />
              <GameLog game={record.game} lines={log} />
            </div>
          </aside>
        </div>
        {open === 'play-on' && (
          <PlayOnDialog record={record} label={label} place={place} seat={seat} onClose={() => setOpen(undefined)} />
        )}
      </PeekProvider>
    </ReaderContext>
  );
}
