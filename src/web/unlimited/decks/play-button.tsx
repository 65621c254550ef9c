import { type ReactNode, useState } from 'react';
import { at } from '../../../core/at.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { starters, twinSunsStarters } from '../../../unlimited/decks/starters.ts';
import { deckFor, toDeck } from '../../../unlimited/decks/to-deck.ts';
import type { UnreadLine } from '../../../unlimited/decks/unread.ts';
import { titleOf } from '../../../unlimited/decks/write.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { useBot } from '../../settings/bot-level.tsx';
import { startDuel } from '../home/start-duel.ts';
import { startTwinSuns } from '../home/start-table.ts';
import { isPlayableList, obstaclesTo } from './unplayable.ts';

async function playAgainstStarter(list: DeckList, bot: string): Promise<void> {
  if (list.leaders.length > 1) {
    const others = twinSunsStarters.filter((each) => `${each.list.leaders}` !== `${list.leaders}`);
    return startTwinSuns({ name: titleOf(list), deck: deckFor(list, 2) }, others, bot);
  }
  const rivals = starters.filter((each) => each.deck.leader !== list.leaders[0] && isPlayableList(each.list));
  const rival = at(rivals, Math.floor(Math.random() * rivals.length));
  await startDuel({ name: titleOf(list), deck: toDeck(list) }, rival, bot);
}

interface PlayButtonProps {
  list: DeckList;
  unread?: readonly UnreadLine[] | undefined;
  children?: string;
}

/** One click to a game against the bot, which takes a starter deck. Two leaders meet three bots in Twin Suns. */
export function PlayButton({ list, unread, children = 'Play this deck' }: PlayButtonProps): ReactNode {
  const bot = useBot('unlimited');
  const [starting, setStarting] = useState(false);
  const [causes, setCauses] = useState<readonly string[]>([]);
  const play = async (): Promise<void> => {
    const obstacles = obstaclesTo(list, unread, 'either');
    if (obstacles.length > 0) return setCauses(obstacles);
    setStarting(true);
    await playAgainstStarter(list, bot).catch((error: Error) => setCauses([error.message]));
    setStarting(false);
  };
  return (
    <>
      <button
        type="button"
        className="button primary"
        title={`Against the ${bot} bot`}
        disabled={starting}
        onClick={play}
      >
        {children}
      </button>
      {causes.length > 0 && (
        <Dialog title="This deck cannot be played yet" onClose={() => setCauses([])}>
          {causes.map((cause) => (
            <p key={cause}>{cause}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
