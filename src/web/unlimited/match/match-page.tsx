/** Between the games of a best of three against a bot, and after it. */
import '../../online/online.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useParams } from 'wouter';
import { at } from '../../../core/at.ts';
import { counted } from '../../../core/text.ts';
import { pursue } from '../../../sim/lab/inquiry.ts';
import { swapText } from '../../../sim/lab/swaps.ts';
import { planOf, type Tuning, tuningInquiry } from '../../../sim/lab/tuning.ts';
import { scoreOfMatch } from '../../../table/best-of.ts';
import { sizeOf } from '../../../unlimited/decks/deck-list.ts';
import { leastCards } from '../../../unlimited/decks/legality.ts';
import { useDealing } from '../../home/use-dealing.ts';
import { Loading, Notice, Page } from '../../kit/page.tsx';
import { botName } from '../../settings/bot-level.tsx';
import { Sideboard } from '../decks/sideboard.tsx';
import { openWorkerLanes } from '../lab/workers.ts';
import { gameId, keepMatch, playGame, recallMatch, type SoloMatch, startMatch, tuningOf } from './solo-match.ts';

/** The bot works on its plan for as long as the player is here, and goes on with it after the next game. */
function useBotTuning(match: SoloMatch): { tuning: Tuning | undefined; fault: string | undefined } {
  const [first] = useState(() => tuningOf(match));
  const [tuning, setTuning] = useState(first);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    if (!first) return;
    const stop = new AbortController();
    const lanes = openWorkerLanes();
    const think = async (): Promise<void> => {
      for await (const state of pursue(tuningInquiry, first, lanes, stop.signal)) setTuning(state);
    };
    void think()
      .catch((error: Error) => setFault(error.message))
      .finally(lanes.close);
    return () => {
      stop.abort();
      lanes.close();
    };
  }, [first]);
  return { tuning, fault };
}

/** The bot takes its likeliest plan when the player is ready, but not before it has seen so many games. */
const LEAST_GAMES = 40;

function BetweenGames({ match }: { match: SoloMatch }): ReactNode {
  const { lists, results } = match;
  const [sideboarded, setSideboarded] = useState(match.sideboarded);
  const { tuning, fault: botFault } = useBotTuning(match);
  const { dealing, fault, deal } = useDealing();
  useEffect(() => void keepMatch({ ...match, sideboarded, tuning }), [match, sideboarded, tuning]);
  const brought = at(lists, 0);
  const lacking = Math.min(sizeOf(brought.main), leastCards(brought.base, 'premier')) - sizeOf(sideboarded.main);
  const isThinking = tuning !== undefined && !botFault && tuningInquiry.nextBlock(tuning) !== undefined;
  const play = (): Promise<void> => playGame({ ...match, sideboarded, tuning });
  let botWords = isThinking
    ? 'The bot is sideboarding, and does better the longer it has.'
    : 'The bot has sideboarded.';
  if (!tuning) botWords = 'The bot has nothing to bring in.';
  return (
    <>
      <div className="row">
        <button
          type="button"
          className="button primary large"
          disabled={dealing || lacking > 0 || (isThinking && tuning.games < LEAST_GAMES)}
          onClick={() => deal(play)}
        >
          Start game {results.length + 1}
        </button>
        <span className="muted" role="status">
          {lacking > 0 ? `Your deck needs ${counted(lacking, 'more card')}.` : botWords}
        </span>
      </div>
      {(fault ?? botFault) && (
        <p role="alert" className="error">
          {fault ?? `The bot could not finish its plan. ${botFault}`}
        </p>
      )}
      <Sideboard brought={brought} value={sideboarded} onChange={setSideboarded} />
    </>
  );
}

function Afterwards({ match: { lists, bot, tuning } }: { match: SoloMatch }): ReactNode {
  const { dealing, fault, deal } = useDealing();
  const swaps = tuning ? planOf(tuning) : [];
  return (
    <>
      <p>
        {swaps.length > 0
          ? `The bot’s sideboarding: ${swaps.map(swapText).join('; ')}.`
          : 'The bot kept its main deck.'}
      </p>
      <div className="row">
        <button
          type="button"
          className="button primary large"
          disabled={dealing}
          onClick={() => deal(() => startMatch(lists, bot))}
        >
          Another match
        </button>
        {fault && (
          <span role="alert" className="error">
            {fault}
          </span>
        )}
      </div>
    </>
  );
}

export function MatchPage(): ReactNode {
  const { id = '' } = useParams();
  const [found, setFound] = useState<Awaited<ReturnType<typeof recallMatch>> | null>(null);
  useEffect(() => void recallMatch(id).then(setFound), [id]);
  if (found === null) return <Loading />;
  if (!found) return <Notice title="No such match">This match is not saved in this browser.</Notice>;
  const { match, isInPlay } = found;
  const { bot, lists, results } = match;
  const { wins, winner } = scoreOfMatch(results);
  const title = winner === undefined ? 'Best of three' : `You ${winner === 0 ? 'win' : 'lose'} the match`;
  return (
    <Page title={title}>
      <h2>
        You {wins.join(' – ')} {botName(bot)}
      </h2>
      <div className="row">
        <span className="muted">{lists.map(({ name }) => name).join(' against ')}</span>
        {[...results.keys()].map((game) => (
          <Link key={game} href={`/replays/${gameId(match, game)}`}>
            Review game {game + 1}
          </Link>
        ))}
      </div>
      {isInPlay && (
        <p>
          <Link href={`/solo/${gameId(match, results.length)}`} className="button primary large">
            Go on with game {results.length + 1}
          </Link>
        </p>
      )}
      {!isInPlay && (winner === undefined ? <BetweenGames match={match} /> : <Afterwards match={match} />)}
    </Page>
  );
}
