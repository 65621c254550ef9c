/** Star Realms, as the rest of the program knows it. */
import { at } from '../core/at.ts';
import type { Rules } from '../core/rules.ts';
import { does, runsOutOfTime } from '../core/text.ts';
import { takeBossTurn } from './rules/boss.ts';
import { checkpoint, restore } from './rules/checkpoint.ts';
import { action } from './rules/context.ts';
import { deal, unopened } from './rules/deal.ts';
import { defeat } from './rules/defeat.ts';
import { openTurn, takeAction } from './rules/main-phase.ts';
import type { Question } from './rules/question.ts';
import { redeal } from './rules/redeal.ts';
import { copyState, type State } from './rules/state.ts';
import { passTurnIfOver } from './rules/turn.ts';
import { readStoredSetup, type Setup } from './setup.ts';
import { keysOf, promptOf } from './view/prompt.ts';
import type { RealmsPrompt, RealmsView } from './view/shapes.ts';
import { viewOf } from './view/view.ts';

export interface Realms {
  setup: Setup;
  state: State;
  question: Question;
  prompt: RealmsPrompt;
  view: RealmsView;
}

export const realms: Rules<Realms> = {
  seats: (setup) => readStoredSetup(setup).players,
  start: (setup) => unopened(readStoredSetup(setup)),
  copy: copyState,
  step(state, host) {
    if (state.round === 0) deal(state, host);
    else if (state.due === 'action') takeAction(state, host);
    else if (state.due === 'boss') takeBossTurn(state, host);
    else openTurn(state, host);
  },
  result: (state) => state.result,
  resign(state, seat, reason, host) {
    if (at(state.players, seat).out || state.result) return;
    host.log?.(action(reason === 'conceded' ? does(seat, 'concede') : runsOutOfTime(seat)));
    defeat(state, host, seat, reason);
    if (!state.result) passTurnIfOver(state, host);
  },
  keys: (_, question) => keysOf(question),
  prompt: promptOf,
  view: viewOf,
  redeal,
  checkpoint,
  restore,
};
