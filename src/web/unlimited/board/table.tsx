import './table.css';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { at } from '../../../core/at.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { Arena as ArenaName } from '../../../unlimited/facts.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import type { UnitView, UnlimitedOption } from '../../../unlimited/view/shapes.ts';
import { Confirm } from '../../kit/dialog.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import type { BoardProps } from '../../table/board.ts';
import { useArrowKeys } from '../../table/use-arrow-keys.ts';
import { Arena } from './arena.tsx';
import { AttackArrow } from './attack-arrow.tsx';
import { FUTILE } from './card-details.tsx';
import { CardSheet } from './card-sheet.tsx';
import { type Choosing, ChoosingContext, type Clicked } from './choosing.ts';
import { Command } from './command.tsx';
import { Hand } from './hand.tsx';
import { placeOptions } from './places.ts';
import { PlayerBar } from './player-bar.tsx';
import { Question } from './question.tsx';
import { Spotlight } from './spotlight.tsx';
import { useDivision } from './use-division.ts';

const NOT_YOUR_ACTION = { text: 'You can play a card only as your own action.', rule: '5.4.1' };

export function Table({
  view,
  prompt,
  seat,
  names,
  deciding,
  log,
  answer,
  back,
  seatExtra,
}: BoardProps<Unlimited>): ReactNode {
  const near = seat ?? 0;
  const far = (near + 1) % view.sides.length;
  const rival = at(view.sides, far);
  const [sheet, setSheet] = useState<Clicked>();
  const [doubted, setDoubted] = useState<UnlimitedOption>();
  const places = placeOptions(view, prompt, near);
  const division = useDivision(prompt, answer);
  useArrowKeys(prompt);

  const picked = [...(prompt?.run?.picked ?? []), ...(division?.points ?? [])];
  const choosing: Choosing = {
    prompt,
    optionsOn: (ref) => (places.onCards.get(ref) ?? []).filter((option) => division?.hasRoom(option) ?? true),
    whyNot: (ref) =>
      prompt?.whyNot?.[ref] ?? (!prompt && deciding.length > 0 && view.prices[ref] ? [NOT_YOUR_ACTION] : []),
    picks: (ref) => picked.filter((other) => other === ref).length,
    lessOn: (ref) => (division?.points.includes(ref) ? () => division.remove(ref) : undefined),
    click(clicked) {
      const [option, ...others] = choosing.optionsOn(clicked.card.ref);
      if (option && division) division.add(clicked.card.ref);
      else if (!option && !division && back && picked.at(-1) === clicked.card.ref) back();
      // A leader's or base's ability is too costly to spend on a stray click.
      else if (
        !option ||
        others.length > 0 ||
        option.futile ||
        clicked.unread ||
        ['ability', 'deploy'].includes(option.kind)
      ) {
        setSheet(clicked);
      } else answer(option.key);
    },
  };
  const chooseOnSheet = ({ key }: UnlimitedOption): void => {
    setSheet(undefined);
    answer(key);
  };

  const unitsIn = (arena: ArenaName, of: number): UnitView[] =>
    at(view.sides, of).units.filter((unit) => unit.arena === arena);
  const share = (arena: ArenaName): string =>
    `${Math.max(1, unitsIn(arena, near).length, unitsIn(arena, far).length) + 1}fr`;
  const arena = (name: ArenaName): ReactNode => (
    <Arena
      name={name}
      round={name === 'ground' ? view.round : undefined}
      far={unitsIn(name, far)}
      near={unitsIn(name, near)}
      attack={view.attack}
    />
  );
  const bar = (of: number, place: 'near' | 'far'): ReactNode => (
    <PlayerBar
      view={view}
      side={at(view.sides, of)}
      seat={of}
      name={names[of] ?? ''}
      place={place}
      deciding={deciding.includes(of)}
      extra={seatExtra?.(of)}
    />
  );

  return (
    <ChoosingContext value={choosing}>
      <div className="unlimited" data-prompt={prompt?.kind} data-phase={view.phase}>
        {bar(far, 'far')}
        <div
          className="battlefield"
          style={{ '--space': share('space'), '--ground': share('ground') } as CSSProperties}
        >
          <Command side={rival} place="far" attack={view.attack} />
          {arena('space')}
          <p className="eyebrow round">{view.round === 0 ? 'Set-up' : `Round ${view.round} · ${view.phase}`}</p>
          {arena('ground')}
          <Command side={at(view.sides, near)} place="near" attack={view.attack} />
          <AttackArrow attack={view.lastAttack} />
          <Spotlight log={log} seat={seat} hidden={view.round === 0 || back !== undefined || deciding.length === 0} />
        </div>
        <Question
          prompt={prompt}
          layers={view.layers}
          places={places}
          likelyNames={[...rival.hand.cards, ...rival.units, ...rival.discard.cards].map(
            ({ id }) => faceOf(id).facts.title,
          )}
          division={division}
          deciding={deciding}
          choose={(option) => (option.futile ? setDoubted(option) : answer(option.key))}
          back={back}
        />
        <div className="own-edge">
          {bar(near, 'near')}
          <Hand hand={at(view.sides, near).hand} prices={view.prices} beside={places.besideHand} />
        </div>
      </div>
      {sheet && (
        <CardSheet
          clicked={sheet}
          options={choosing.optionsOn(sheet.card.ref)}
          choose={chooseOnSheet}
          onClose={() => setSheet(undefined)}
        />
      )}
      {doubted && (
        <Confirm
          title={<RichText text={doubted.label} />}
          action="Do it anyway"
          onConfirm={() => answer(doubted.key)}
          onClose={() => setDoubted(undefined)}
        >
          <RichText text={doubted.preview ?? FUTILE} />
        </Confirm>
      )}
    </ChoosingContext>
  );
}
