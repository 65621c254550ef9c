import { LastPhase } from './last-phase.tsx';
import { useForward } from './rivals/forward.ts';
import { RivalTabs } from './rivals/rival-tabs.tsx';
import './table.css';
import { useReducedMotion } from 'motion/react';
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import type { UnlimitedOption } from '../../../unlimited/view/shapes.ts';
import { Confirm } from '../../kit/dialog.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import type { BoardProps } from '../../table/board.ts';
import { useArrowKeys } from '../../table/use-arrow-keys.ts';
import { useChoosing } from './answering/use-choosing.ts';
import { warningFor } from './answering/warnings.ts';
import { Arrows } from './arrows.tsx';
import { CardSheet } from './card-sheet.tsx';
import { ChoosingContext } from './choosing.ts';
import { Hand } from './hand.tsx';
import { actorOf, rivalsAction, Spotlight } from './news/spotlight.tsx';
import { NewsContext, useNews } from './news/use-news.ts';
import { Question } from './question.tsx';
import { Seam } from './seam.tsx';
import { SeatPanel } from './seat-panel.tsx';

export function Table(props: BoardProps<Unlimited>): ReactNode {
  const { view, seat, names, deciding, log, back, seatExtra } = props;
  const near = seat ?? 0;
  const table = useRef<HTMLDivElement>(null);
  const { choosing, places, selection, drag, dragHandlers, held, doubted, putDown, give } = useChoosing(props);
  const { prompt } = choosing;
  const recent = useNews(view, log.length, table);
  const still = useReducedMotion();
  // News that stands still would lie over the outcomes of the next attack.
  const news = still && prompt?.kind === 'defender' ? [] : recent;
  useArrowKeys(prompt);

  const actionAt = view.phase === 'action' ? rivalsAction(log, seat) : undefined;
  const action = actionAt === undefined ? undefined : log[actionAt];
  const rivals = [...view.sides.keys()].slice(1).map((step) => (near + step) % view.sides.length);
  const isCrowded = rivals.length > 1;
  const [forward, bringForward] = useForward(
    { view, rivals, deciding, optionsOn: choosing.optionsOn, lastActor: actorOf(action) },
    `${log.length} ${prompt?.kind} ${prompt?.source?.ref} ${prompt?.run?.picked.length}`,
  );
  const panel = (of: Seat): ReactNode => (
    <SeatPanel
      key={of}
      view={view}
      seat={of}
      name={names[of] ?? ''}
      place={of === near ? 'near' : 'far'}
      deciding={deciding.includes(of)}
      extra={seatExtra?.(of)}
      forward={of === forward}
    />
  );
  const chooseOnSheet = (option: UnlimitedOption): void => {
    putDown();
    give(option);
  };

  return (
    <ChoosingContext value={choosing}>
      {view.lastPhase && deciding.length > 0 && <LastPhase view={view} />}
      <div
        ref={table}
        className="unlimited"
        data-prompt={prompt?.kind}
        data-phase={view.phase}
        data-opening-hand={(view.phase === 'setup' && at(view.sides, near).hand.count > 0) || undefined}
        data-dragging={drag?.kind}
        {...dragHandlers}
      >
        <div
          className={`battlefield ${isCrowded ? 'crowded' : ''}`}
          style={{ '--rivals': rivals.length } as CSSProperties}
        >
          {isCrowded && <RivalTabs {...{ view, rivals, names, deciding, forward }} onForward={bringForward} />}
          <NewsContext value={news}>
            {/* One list, so that a panel keeps its cards when the table turns. */}
            {[...rivals.map(panel), <Seam key="seam" view={view} action={action} />, panel(near)]}
          </NewsContext>
          {!back && !drag && deciding.length > 0 && <Spotlight key={actionAt} line={action} />}
        </div>
        <Question view={view} seat={near} places={places} selection={selection} deciding={deciding} back={back}>
          <Hand hand={at(view.sides, near).hand} prices={view.prices} beside={places.besideHand} />
        </Question>
        <Arrows
          table={table}
          view={view}
          attack={view.attack ?? (still ? news.at(-1)?.strike : undefined)}
          drag={drag}
        />
      </div>
      {held && <CardSheet view={view} held={held} choose={chooseOnSheet} onClose={putDown} />}
      {doubted && (
        <Confirm
          title={<RichText text={doubted.label} />}
          action="Do it anyway"
          answer={doubted.key}
          onConfirm={() => give(doubted)}
          onClose={putDown}
        >
          <RichText text={warningFor(view, doubted) ?? ''} />
        </Confirm>
      )}
    </ChoosingContext>
  );
}
