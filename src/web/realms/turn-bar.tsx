/** The prompt, with the buttons for whatever is not a card on the table. */
import { type ReactNode, useState } from 'react';
import { counted, listed } from '../../core/text.ts';
import type { Realms } from '../../realms/realms.ts';
import type { PlayerView, RealmsPrompt, RealmsView } from '../../realms/view/shapes.ts';
import { Confirm } from '../kit/dialog.tsx';
import { RichText } from '../kit/rich-text.tsx';
import { useKey } from '../kit/use-key.ts';
import type { BoardProps } from '../table/board.ts';
import { PromptBar } from '../table/prompt-bar.tsx';
import { allOutAttack, playOrder, wasted } from './shortcuts.ts';

interface ButtonsProps {
  view: RealmsView;
  me: PlayerView;
  prompt: RealmsPrompt;
  send: (...keys: string[]) => void;
}

function TurnButtons({ view, me, prompt, send }: ButtonsProps): ReactNode {
  const [warning, setWarning] = useState(false);
  const waste = wasted(view, me, prompt);
  const attack = allOutAttack(view, me);
  const playAll = me.hand?.length ? () => send(...playOrder(me.hand ?? [])) : undefined;
  const attackAll = attack && (() => send(...attack.keys));
  const end = (): void => (waste.length > 0 ? setWarning(true) : send('end'));
  useKey('p', playAll);
  useKey('a', attackAll);
  useKey('e', end);
  const through = attack?.outposts ? `Destroy ${counted(attack.outposts, 'outpost')}` : '';
  return (
    <>
      {attack && (
        <button type="button" className="button attack" data-option="attack-all" onClick={attackAll}>
          {through ? `${through}${attack.rest > 0 ? `, hit for ${attack.rest}` : ''}` : `Attack for ${attack.rest}`}{' '}
          <kbd>A</kbd>
        </button>
      )}
      <button
        type="button"
        className={`button ${playAll ? 'primary' : ''}`}
        data-option={playAll && 'play-all'}
        disabled={!playAll}
        onClick={playAll}
      >
        Play all <kbd>P</kbd>
      </button>
      <button type="button" className={`button ${waste.length > 0 ? '' : 'primary'}`} data-answer="end" onClick={end}>
        End turn <kbd>E</kbd>
      </button>
      {warning && (
        <Confirm
          title="End your turn?"
          action="End turn anyway"
          onConfirm={() => send('end')}
          onClose={() => setWarning(false)}
        >
          You still have {listed(waste)}.
        </Confirm>
      )}
    </>
  );
}

function AmountPicker({ prompt, send }: ButtonsProps): ReactNode {
  const most = prompt.options.length;
  const [amount, setAmount] = useState(Math.ceil(most / 2));
  return (
    <>
      <input
        type="range"
        aria-label="Combat to send"
        min={1}
        max={most}
        value={amount}
        onChange={(event) => setAmount(event.target.valueAsNumber)}
      />
      <button type="button" className="button attack" data-answer={amount} onClick={() => send(`${amount}`)}>
        Attack for {amount}
      </button>
    </>
  );
}

function ChoiceButtons({ prompt, send }: ButtonsProps): ReactNode {
  const stop =
    prompt.kind === 'sacrifice' ? 'Lose the authority' : prompt.text.includes('you may') ? 'No thanks' : 'Done';
  return prompt.options
    .filter(({ card }) => card === undefined)
    .map(({ key, kind, label }) => (
      <button key={key} type="button" className="button" data-answer={key} onClick={() => send(key)}>
        <span>{kind === 'done' ? stop : <RichText text={label} />}</span>
      </button>
    ));
}

function hintFor({ kind, options, source }: RealmsPrompt, me: PlayerView): string | undefined {
  if (kind === 'discard' && !source) return 'An opponent’s card forces it. Choose from your hand.';
  if (kind !== 'turn') return options.some(({ card }) => card) ? 'Choose a lit card.' : undefined;
  const can = (wanted: string, words: string): string[] =>
    options.some((option) => option.kind === wanted) ? [words] : [];
  const open = [
    ...can('play', 'play a card'),
    ...can('use', 'use a lit ability'),
    ...can('gambit', 'use a gambit'),
    ...can('buy', 'buy'),
    ...(options.some((option) => option.kind.startsWith('attack')) ? ['attack'] : []),
  ];
  const blocked =
    me.combat > 0 && !open.includes('attack') ? ` ${me.combat} combat is too little for the outposts in the way.` : '';
  return `${open.length > 0 ? `You can ${listed(open, 'or')}.` : 'Nothing is left to do.'}${blocked}`;
}

export function TurnBar(props: BoardProps<Realms> & Pick<ButtonsProps, 'me' | 'send'>): ReactNode {
  const { view, me, prompt, send, deciding, back } = props;
  const Buttons = prompt?.kind === 'turn' ? TurnButtons : prompt?.kind === 'amount' ? AmountPicker : ChoiceButtons;
  return (
    <PromptBar text={prompt?.text} hint={prompt && hintFor(prompt, me)} deciding={deciding} back={back}>
      {prompt && <Buttons view={view} me={me} prompt={prompt} send={send} />}
    </PromptBar>
  );
}
