import './deck-charts.css';
import type { ReactNode } from 'react';
import { counted } from '../../../../core/text.ts';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { KINDS, type Kind, statisticsOf } from '../../../../unlimited/decks/statistics.ts';
import { KIND_NAMES } from './steady-rows.ts';

type Counts = Readonly<Record<Kind, number>>;

const totalOf = (counts: Counts): number => KINDS.reduce((sum, kind) => sum + counts[kind], 0);

/** Never 100% for what can still fail. */
const percent = (chance: number): string => `${chance < 1 ? Math.min(Math.round(chance * 100), 99) : 100}%`;

function Parts({ counts, kinds }: { counts: Counts; kinds: readonly Kind[] }): ReactNode {
  return kinds.map(
    (kind) => counts[kind] > 0 && <span key={kind} className={`kind-${kind}`} style={{ flexGrow: counts[kind] }} />,
  );
}

export function DeckCharts({ list }: { list: DeckList }): ReactNode {
  const { curve, kinds, openers, firstRoundPlay, withMulligan, hints } = statisticsOf(list);
  const steps = curve.map((counts, price) => ({
    counts,
    total: totalOf(counts),
    label: `${price}${price === curve.length - 1 ? '+' : ''}`,
  }));
  const tallest = Math.max(1, ...steps.map(({ total }) => total));
  return (
    <div className="deck-charts">
      <h2 className="eyebrow">Cost curve, with penalties</h2>
      <div
        className="curve"
        role="img"
        aria-label={steps.map(({ label, total }) => `${total} at cost ${label}`).join(', ')}
      >
        {steps.map(({ counts, total, label }) => (
          <div key={label}>
            <b>{total || ''}</b>
            <span className="curve-bar" style={{ height: (80 * total) / tallest }}>
              <Parts counts={counts} kinds={KINDS} />
            </span>
            <small>{label}</small>
          </div>
        ))}
      </div>
      <p className="legend">
        {KINDS.map((kind) => (
          <span key={kind}>
            <i className={`kind-${kind}`} /> {KIND_NAMES[kind]} {kinds[kind]}
          </span>
        ))}
      </p>
      <h2 className="eyebrow">Ground against space</h2>
      <p className="arenas">
        <b>{kinds.ground} ground</b>
        <span className="arenas-bar">
          <Parts counts={kinds} kinds={['ground', 'space']} />
        </span>
        <b>{kinds.space} space</b>
      </p>
      <h2 className="eyebrow">A unit in the first round</h2>
      <p>
        <b className="odds">{percent(firstRoundPlay)}</b> of opening hands
        {withMulligan !== undefined && (
          <>
            , <b className="odds">{percent(withMulligan)}</b> with a mulligan
          </>
        )}
        <br />
        <small className="muted">From {counted(openers, 'unit')} at cost 2 or less.</small>
      </p>
      {hints.length > 0 && (
        <>
          <h2 className="eyebrow">Hints</h2>
          <ul className="read-problems">
            {hints.map((hint) => (
              <li key={hint}>{hint}</li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
