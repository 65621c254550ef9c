import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Rung } from '../../protocol/account-messages.ts';
import { Page } from '../kit/page.tsx';
import { Segments } from '../kit/segments.tsx';
import { useConnection } from '../online/connection.ts';
import { ConnectionBanner, OnlineGate } from '../online/online-gate.tsx';
import { profileRoute } from '../online/player-name.tsx';
import { useAnswer } from '../online/use-answer.ts';
import { ladderInWords, tallyInWords } from '../online/wording.ts';

const REFRESH_MS = 10_000;
const KINDS = [
  ['people', 'People'],
  ['bots', 'Bots'],
] as const;

export function Rating({ rung: { rating, deviation, provisional } }: { rung: Rung }): ReactNode {
  return (
    <b title={`Give or take ${2 * deviation}`}>
      {rating}
      {provisional && '?'}
    </b>
  );
}

function Ladder(): ReactNode {
  const { guest } = useConnection();
  const ladders = useAnswer({ type: 'ladders' }, REFRESH_MS).answer?.ladders;
  const [chosen, setChosen] = useState<string>();
  const [kind, setKind] = useState<'people' | 'bots'>('people');
  const ladder = chosen ?? ladders?.[0];
  const rungs = useAnswer(ladder ? { type: 'ladder', ladder, bots: kind === 'bots' } : undefined, REFRESH_MS).answer
    ?.rungs;
  return (
    <Page title="Ladder">
      <ConnectionBanner />
      {ladder && (
        <div className="row">
          <select aria-label="Game and format" value={ladder} onChange={({ target }) => setChosen(target.value)}>
            {ladders?.map((each) => (
              <option key={each} value={each}>
                {ladderInWords(each)}
              </option>
            ))}
          </select>
          <Segments label="Who is ranked" options={KINDS} value={kind} onChange={setKind} />
        </div>
      )}
      <section className="panel stack" aria-label="Ladder">
        {(ladders?.length === 0 || rungs?.length === 0) && <p>No rated match has been played here yet.</p>}
        {!!rungs?.length && (
          <table className="club-table">
            <thead>
              <tr>
                <th>#</th>
                <th className="wide">Player</th>
                <th>Rating</th>
                <th>W–L–D</th>
              </tr>
            </thead>
            <tbody>
              {[...rungs.entries()].map(([index, rung]) => (
                <tr key={index} className={guest?.kind && rung.name === guest.name ? 'own' : ''}>
                  <td>{index + 1}</td>
                  <td className="wide">
                    {rung.builtIn ? `${rung.name} (built in)` : <Link href={profileRoute(rung.name)}>{rung.name}</Link>}
                  </td>
                  <td>
                    <Rating rung={rung} />
                  </td>
                  <td>{tallyInWords(rung)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <p className="muted">
          Everyone with <Link href="/account">an account</Link> starts at 1500. Matches count when <b>Rated</b> is
          ticked for a table or an event. A “?” marks a rating that is not yet sure. A bot never moves a person’s
          rating.
        </p>
      </section>
    </Page>
  );
}

export function LadderPage(): ReactNode {
  return (
    <OnlineGate>
      <Ladder />
    </OnlineGate>
  );
}
