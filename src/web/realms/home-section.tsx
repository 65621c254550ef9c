/** Starting a game on this device, for any mix of people and bots. */
import { type ReactNode, useState } from 'react';
import { listed } from '../../core/text.ts';
import { GameCard } from '../home/game-card.tsx';
import { recallSetup, rememberSetup } from '../home/remembered.ts';
import { useDealing } from '../home/use-dealing.ts';
import { BotSelect, useBot } from '../settings/bot-level.tsx';
import { botsOf } from '../settings/bots.precomputed.ts';
import { startSolo } from '../solo/solo-client.ts';
import { FleetPicture } from './fleet-picture.tsx';
import { type LineUp, PERSON, playersOf, readLineUp, setupInWords } from './line-up.ts';
import { NewGame } from './new-game.tsx';

function withTwoPeople(lineUp: LineUp): LineUp {
  const { setup, sitters } = lineUp;
  if (sitters.slice(0, setup.players).filter(({ kind }) => kind === PERSON).length > 1) return lineUp;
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
      {editing && (
        <NewGame
          lineUp={editing}
          fault={fault}
          onChange={setEditing}
          onStart={dealing ? undefined : () => startAnew(editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </GameCard>
  );
}
