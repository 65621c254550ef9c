import { type ReactNode, Suspense, useState } from 'react';
import type { EntrantView, EventView } from '../../protocol/event-messages.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Loading } from '../kit/page.tsx';
import { useOffer } from '../online/offers.ts';
import { useAnswer } from '../online/use-answer.ts';
import { EntrantName } from './entrant-name.tsx';
import { percent, playerOf } from './wording.ts';

export function ListDialog({
  view,
  player,
  onClose,
}: {
  view: EventView;
  player: EntrantView;
  onClose: () => void;
}): ReactNode {
  const List = useOffer(view.settings.game).decks?.List;
  const { answer, refusal } = useAnswer({ type: 'event-list', event: view.id, entrant: player.id });
  return (
    <Dialog title={`${player.name}: ${player.deck}`} wide onClose={onClose}>
      {refusal && <p className="error">{refusal}</p>}
      <Suspense fallback={<Loading />}>
        {List && [...(answer?.decks.entries() ?? [])].map(([index, deck]) => <List key={index} deck={deck} />)}
      </Suspense>
    </Dialog>
  );
}

/** A `plain` one is for paper and for the wall: it has no buttons, and nothing that only its viewer may see. */
export function StandingsTable({ view, plain }: { view: EventView; plain?: boolean }): ReactNode {
  const [shown, setShown] = useState<EntrantView>();
  return (
    <>
      <table className="club-table standings" aria-label="Standings">
        <thead>
          <tr>
            <th>#</th>
            <th className="wide">Player</th>
            <th>Points</th>
            <th>W–L–D</th>
            <th>OMW</th>
            <th className="minor">GW</th>
            <th className="minor">OGW</th>
          </tr>
        </thead>
        <tbody>
          {view.standings.map(({ entrant, points, matches, omw, gw, ogw }, index) => {
            const player = playerOf(view, entrant);
            return (
              <tr key={entrant} className={!plain && entrant === view.entrant ? 'own' : ''}>
                <td>{index + 1}</td>
                <td className="wide">
                  {plain ? <bdi>{player?.name}</bdi> : <EntrantName view={view} id={entrant} />}
                  {player?.dropped && <small className="muted"> dropped</small>}
                  {!plain && view.listsOpen && player?.deck && (
                    <button type="button" className="deck-link" onClick={() => setShown(player)}>
                      {player.deck}
                    </button>
                  )}
                </td>
                <td>
                  <b>{points}</b>
                </td>
                <td>{matches.join('–')}</td>
                <td>{percent(omw)}</td>
                <td className="minor">{percent(gw)}</td>
                <td className="minor">{percent(ogw)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {shown && <ListDialog view={view} player={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}

export function Standings({ view }: { view: EventView }): ReactNode {
  return (
    <section className="panel stack" aria-label="Standings">
      <StandingsTable view={view} />
      <p className="muted">
        {view.shape.pods ? 'Places score 5, 3, 2 and 1.' : 'A win is 3 points and a draw 1.'} Ties go by the opponents’
        share of match points (OMW), then by one’s own share of games (GW), then by the opponents’ (OGW).
        {view.rounds.some(({ cut }) => cut) &&
          ' Those in the cut are ranked by how far they got; the figures are those of the Swiss rounds.'}
      </p>
    </section>
  );
}
