/** Starting a game on this device, for any mix of people and bots. */
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { listed } from '../../core/text.ts';
import { GameCard } from '../home/game-card.tsx';
import { recallSetup, rememberSetup } from '../home/remembered.ts';
import { PERSON } from '../home/sitters.ts';
import { useDealing } from '../home/use-dealing.ts';
import { BotSelect, useBot } from '../settings/bot-level.tsx';
import { botsOf } from '../settings/bots.precomputed.ts';
import { startSolo } from '../solo/solo-client.ts';
import { FleetPicture } from './fleet-picture.tsx';
import { type LineUp, playersOf, readLineUp, setupInWords } from './line-up.ts';
import { withFormat } from './presets.ts';

const NewGame = lazy(async () => ({ default: (await import('./new-game.tsx')).NewGame }));

function withTwoPeople(lineUp: LineUp): LineUp {
  const { sitters } = lineUp;
  const setup = lineUp.setup.players > 1 ? lineUp.setup : withFormat(lineUp.setup, 'duel');
  if (sitters.slice(0, setup.players).filter(({ kind }) => kind === PERSON).length > 1) return { setup, sitters };
  return { setup, sitters: sitters.map((sitter, seat) => (seat < 2 ? { ...sitter, kind: PERSON } : sitter)) };
}

export function HomeSection(): ReactNode {
  const [stored] = useState(() => recallSetup('realms'));
  const last = readLineUp(stored, botsOf.realms ?? []);
  const [editing, setEditing] = useState<LineUp>();
  const { dealing, fault, deal } = useDealing();
  const bot = useBot('realms');
  const start = (lineUp: LineUp): void => {
    const { setup } = lineUp;
    deal(() => startSolo({ game: 'realms', setup, players: playersOf(lineUp, bot), label: setupInWords(setup) }));
  };
  const startAnew = (lineUp: LineUp): void => {
    rememberSetup('realms', lineUp);
    start(lineUp);
  };
  const hasUsualBot = last.sitters.slice(0, last.setup.players).some(({ kind }) => !kind);
  const names = playersOf(last, bot).map(({ name }) => name);
  return (
    <GameCard
      game="realms"
      picture={<FleetPicture />}
      pitch={
        stored
          ? `${setupInWords(last.setup)}: ${listed(names)}.`
          : 'Build a fleet from the trade row, and outgun up to five rivals.'
      }
      fault={editing ? undefined : fault}
      start={
        <>
          <button type="button" className="button primary large" disabled={dealing} onClick={() => start(last)}>
            {dealing ? 'Dealing…' : 'Play Star Realms'}
          </button>
          {hasUsualBot && <BotSelect game="realms" />}
        </>
      }
    >
      <button type="button" className="button" onClick={() => setEditing(last)}>
        Set up a game
      </button>
      <button type="button" className="button" onClick={() => setEditing(withTwoPeople(last))}>
        Hot-seat
      </button>
      <button
        type="button"
        className="button"
        onClick={() => setEditing({ ...last, setup: withFormat(last.setup, 'challenge') })}
      >
        Challenge
      </button>
      {editing && (
        <Suspense>
          <NewGame
            lineUp={editing}
            fault={fault}
            onChange={setEditing}
            onStart={dealing ? undefined : () => startAnew(editing)}
            onClose={() => setEditing(undefined)}
          />
        </Suspense>
      )}
    </GameCard>
  );
}
