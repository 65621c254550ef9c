import { lazy, type ReactNode, Suspense, useState } from 'react';
import { GameCard } from '../../home/game-card.tsx';
import { PERSON } from '../../home/sitters.ts';
import { useDealing } from '../../home/use-dealing.ts';
import { BotSelect, useBot } from '../../settings/bot-level.tsx';
import { boxes } from './boxes.precomputed.ts';
import { DuelPicture } from './duel-picture.tsx';
import { startDuel } from './start-duel.ts';

const NewGame = lazy(async () => ({ default: (await import('./new-game.tsx')).NewGame }));
const NewTable = lazy(async () => ({ default: (await import('./new-table.tsx')).NewTable }));

const [luke, vader] = boxes[0]?.decks ?? [];

export function HomeSection(): ReactNode {
  const [choosing, setChoosing] = useState<string>();
  const [seating, setSeating] = useState(false);
  const bot = useBot('unlimited');
  const { dealing, fault, deal } = useDealing();
  const play = luke && vader && (() => deal(() => startDuel(luke, vader, bot)));
  return (
    <GameCard
      game="unlimited"
      picture={<DuelPicture />}
      pitch="Two arenas, one action at a time. Bring down the other base."
      fault={fault}
      start={
        <>
          <button type="button" className="button primary large" disabled={dealing} onClick={play}>
            {dealing ? 'Dealing…' : 'Play Luke against Vader'}
          </button>
          <BotSelect game="unlimited" />
        </>
      }
    >
      <button type="button" className="button" onClick={() => setChoosing(bot)}>
        Set up a game
      </button>
      <button type="button" className="button" onClick={() => setChoosing(PERSON)}>
        Hot-seat
      </button>
      <button type="button" className="button" onClick={() => setSeating(true)}>
        Twin Suns
      </button>
      <Suspense>{seating && <NewTable onClose={() => setSeating(false)} />}</Suspense>
      <Suspense>{choosing && <NewGame opponent={choosing} onClose={() => setChoosing(undefined)} />}</Suspense>
    </GameCard>
  );
}
