import type { Unlimited } from '../../unlimited/unlimited.ts';
import type { Board } from '../table/board.ts';
import { Table } from './board/table.tsx';
import { choosingCards } from './card/choose-cards.tsx';
import { LargeCard } from './card/large-card.tsx';
import { coveredPrompt } from './covered-prompt.ts';
import { HowToPlay } from './how-to-play.tsx';
import { totals } from './totals.ts';

export const board: Board<Unlimited> = {
  Table: choosingCards(Table),
  Card: LargeCard,
  Rules: HowToPlay,
  totals,
  coveredPrompt,
};
