/** The prompt, with the buttons for whatever is not a card on the table. */
import { type ReactNode, useState } from 'react';
import { listed } from '../../../core/text.ts';
import type { Realms } from '../../../realms/realms.ts';
import type { PlayerView, RealmsPrompt, RealmsView } from '../../../realms/view/shapes.ts';
import { Confirm } from '../../kit/dialog.tsx';
import { RichText } from '../../kit/rich-text.tsx';
import { useKey } from '../../kit/use-key.ts';
import type { BoardProps } from '../../table/board.ts';
import { PromptBar } from '../../table/prompt-bar.tsx';
import { allOutAttack, isLeftToTeam, wasted } from './shortcuts.ts';
import type { Autopilot } from './use-autopilot.ts';

interface ButtonsProps extends Pick<Autopilot, 'send' | 'playAll'> {
  view: RealmsView;
  me: PlayerView;
  prompt: RealmsPrompt;
  /** Each step is the point, as in a guided game. */
  stepwise: boolean;
}

function TurnButtons({ view, me, prompt, send, playAll, stepwise }: ButtonsProps): ReactNode {
  const [warning, setWarning] = useState(false);
  const attack = allOutAttack(view, me, prompt);
  // Combat that has only one use is not thrown away by ending the turn.
  const parting = attack?.isOnlyUse && me.handSize === 0 && !stepwise && !isLeftToTeam(view, me) ? attack.keys : [];
  const waste = wasted(view, me, prompt, parting.length > 0);
  const sendAll = ([first, ...rest]: readonly string[]): void => void (first && send(first, ...rest));
  const attackAll = attack && (() => sendAll(attack.keys));
  const finish = (): void => sendAll([...parting, 'end']);
  const end = (): void => (waste.length > 0 ? setWarning(true) : finish());
  const hasCards = me.handSize > 0;
  useKey('p', hasCards ? playAll : undefined);
  useKey('a', attackAll);
  useKey('e', end);
  return (
    <>
      {attack && (
        <button
          type="button"
          className="button attack"
          data-option="attack-all"
          data-gives={attack.keys[0]}
          onClick={attackAll}
        >
          {attack.words} <kbd>A</kbd>
        </button>
      )}
      {hasCards && (
        <button type="button" className="button primary" data-option="play-all" onClick={playAll}>
          Play all <kbd>P</kbd>
        </button>
      )}
      <button type="button" className={`button ${waste.length > 0 ? '' : 'primary'}`} data-answer="end" onClick={end}>
        {parting.length > 0 ? 'Attack and end turn' : 'End turn'} <kbd>E</kbd>
      </button>
      {warning && (
        <Confirm
          title="End your turn?"
          action="End turn anyway"
          answer="end"
          onConfirm={finish}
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

/** Why combat in hand cannot be spent, if it cannot. */
function blockOf({ kind, options, obstacles = [] }: RealmsPrompt, me: PlayerView): string | undefined {
  if (kind !== 'turn' || me.combat === 0 || options.some((option) => option.kind.startsWith('attack'))) return;
  const isGuarded = obstacles.some(({ rule }) => rule === 'outposts');
  return isGuarded ? `An outpost is in the way, and ${me.combat} combat cannot destroy it.` : undefined;
}

function hintFor({ kind, options, source }: RealmsPrompt, leftToTeam: boolean): string | undefined {
  if (kind === 'discard' && !source) return 'The other side forces it. Choose from your hand.';
  if (kind !== 'turn') return options.some(({ card }) => card) ? 'Choose a lit card.' : undefined;
  const can = (wanted: string, words: string): string[] =>
    options.some((option) => option.kind === wanted) ? [words] : [];
  const open = [
    ...can('mission', 'complete a mission'),
    ...can('play', 'play a card'),
    ...can('use', 'use a lit ability'),
    ...can('gambit', 'use a gambit'),
    ...can('buy', 'buy'),
    ...(options.some((option) => option.kind.startsWith('attack')) ? ['attack'] : []),
  ];
  const team = leftToTeam ? ' Your team can spend what you leave.' : '';
  return open.length > 0 ? `You can ${listed(open, 'or')}.${team}` : 'Nothing is left to do.';
}

export function TurnBar(props: BoardProps<Realms> & Autopilot & { me: PlayerView }): ReactNode {
  const { view, me, prompt, deciding, back, pauses } = props;
  const Buttons = prompt?.kind === 'turn' ? TurnButtons : prompt?.kind === 'amount' ? AmountPicker : ChoiceButtons;
  const block = prompt && blockOf(prompt, me);
  const hint = prompt && hintFor(prompt, isLeftToTeam(view, me));
  return (
    <PromptBar text={block ?? prompt?.text} hint={hint} deciding={deciding} back={back}>
      {prompt && <Buttons {...props} prompt={prompt} stepwise={pauses === 'all'} />}
    </PromptBar>
  );
}
