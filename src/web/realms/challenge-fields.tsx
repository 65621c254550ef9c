/** Choosing a boss and a difficulty, on a grid that shows which have been beaten. */
import { type ReactNode, useState } from 'react';
import { capitalized, counted } from '../../core/text.ts';
import { CHALLENGE_IDS, CHALLENGES, DIFFICULTIES, HEAD_STARTS } from '../../realms/extras.ts';
import type { Setup } from '../../realms/setup.ts';
import { Icon } from '../kit/icon.tsx';
import { currentVictories, type Victory } from './beaten.ts';

const inWords = ({ players, rounds }: Victory): string =>
  `${players === 1 ? 'alone' : `with ${players} players`} in ${counted(rounds, 'round')}`;

export function ChallengeFields({ setup, onChange }: { setup: Setup; onChange: (setup: Setup) => void }): ReactNode {
  const [victories] = useState(currentVictories);
  const wonAt = (challenge: string | undefined, difficulty: string | undefined): Victory[] =>
    victories.filter((victory) => victory.challenge === challenge && victory.difficulty === difficulty);
  const headStart = HEAD_STARTS[setup.difficulty ?? 'expert'];
  const won = wonAt(setup.challenge, setup.difficulty);
  return (
    <div className="realms-challenges">
      {CHALLENGE_IDS.map((challenge) => (
        <fieldset key={challenge}>
          <legend>{CHALLENGES[challenge].name}</legend>
          <p className="muted">{CHALLENGES[challenge].summary}</p>
          <div className="row">
            {DIFFICULTIES.map((difficulty) => (
              <label key={difficulty} className="pill">
                <input
                  type="radio"
                  name="challenge"
                  checked={setup.challenge === challenge && setup.difficulty === difficulty}
                  onChange={() => onChange({ ...setup, challenge, difficulty })}
                />
                {capitalized(difficulty)}
                {wonAt(challenge, difficulty).length > 0 && (
                  <span className="realms-trophy" role="img" aria-label="beaten">
                    <Icon name="gi:laurels-trophy" />
                  </span>
                )}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
      <p role="status">
        {headStart > 0 ? `You take ${counted(headStart, 'turn')} before the boss moves.` : 'The boss moves first.'}{' '}
        {won.length > 0 ? `Beaten ${won.map(inWords).join(', and ')}.` : 'Not beaten yet.'}
      </p>
    </div>
  );
}
