/** A Sealed or Draft run once its pool is whole: the deck, the matches and the review of the picks. */
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { at } from '../../../../core/at.ts';
import { EMPTY_LIST } from '../../../../unlimited/decks/deck-list.ts';
import { suggestDeck } from '../../../../unlimited/limited/build.ts';
import { podView } from '../../../../unlimited/limited/pod.ts';
import { poolProblems, withRestOf } from '../../../../unlimited/limited/pool.ts';
import { useDealing } from '../../../home/use-dealing.ts';
import { Segments } from '../../../kit/segments.tsx';
import { PoolBuilder } from '../builder/pool-builder.tsx';
import { DraftReview } from '../draft/draft-review.tsx';
import { ratings } from '../shipped-ratings.ts';
import { routeOf } from './links.ts';
import { MatchList } from './match-list.tsx';
import { currentMatch, matchCountOf, openGameOf, ownPool, rivalPool, YOU } from './progress.ts';
import type { DraftRun, SealedRun } from './run.ts';
import { playNextGame } from './run-games.ts';
import { saveRun } from './store.ts';

export function PoolRun({ run }: { run: SealedRun | DraftRun }): ReactNode {
  const [, navigate] = useLocation();
  const { part = run.matches.length > 0 ? 'matches' : 'deck' } = useParams();
  const [rivals] = useState(() =>
    Array.from({ length: matchCountOf(run) }, (_, match) => suggestDeck(rivalPool(run, match), ratings)),
  );
  const { dealing, fault, deal } = useDealing();
  const pool = ownPool(run);
  const list = run.list ?? withRestOf(pool, EMPTY_LIST);
  const match = currentMatch(run);
  const open = openGameOf(run);
  const parts: [string, string][] = [
    ['deck', 'Build'],
    ['matches', 'Matches'],
  ];
  if (run.kind === 'draft') parts.push(['picks', 'Review picks']);

  const playButton = (isLegal: boolean, isBrief: boolean): ReactNode => {
    if (match === undefined) return null;
    if (open || (!isLegal && !isBrief))
      return (
        <Link href={open ? `/solo/${open.save}` : `${routeOf(run.id)}/deck`} className="button primary">
          {open ? 'Back to the game' : 'Build your deck'}
        </Link>
      );
    const game = (run.matches[match]?.length ?? 0) + 1;
    return (
      <button
        type="button"
        className="button primary"
        disabled={!isLegal || dealing}
        onClick={() => deal(() => playNextGame(run, [list, at(rivals, match)], [pool.set]))}
      >
        {dealing ? 'Dealing…' : isBrief || game === 1 ? 'Play' : `Play game ${game}`}
      </button>
    );
  };
  const failure = fault && (
    <p className="error" role="alert">
      {fault}
    </p>
  );
  const shown = parts.some(([each]) => each === part) ? part : 'deck';
  return (
    <>
      <Segments
        label="Part of the run"
        options={parts}
        value={shown}
        onChange={(next) => navigate(`${routeOf(run.id)}/${next}`)}
      />
      {shown === 'deck' && (
        <PoolBuilder pool={pool} value={list} onChange={(changed) => saveRun({ ...run, list: changed })}>
          {(isLegal) => (
            <>
              {playButton(isLegal, true)}
              {failure}
            </>
          )}
        </PoolBuilder>
      )}
      {shown === 'matches' && failure}
      {shown === 'matches' && (
        <MatchList run={run} rivals={rivals} play={playButton(poolProblems(list, pool).length === 0, false)} />
      )}
      {shown === 'picks' && run.kind === 'draft' && <DraftReview view={podView(run.pod, YOU)} />}
    </>
  );
}
