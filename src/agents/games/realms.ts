import { at } from '../../core/at.ts';
import type { Realms } from '../../realms/realms.ts';
import { questionFor } from '../../realms/rules/main-phase.ts';
import { type Option, picksFrom } from '../../realms/rules/question.ts';
import { realmsGame } from '../../table/games/realms.ts';
import { encodeRealms } from '../encoding/realms.ts';
import type { Playable } from '../playable.ts';

const isFromHand = (option: Option): boolean => option.kind === 'pick' && option.zone === 'hand';

export const playableRealms: Playable<Realms> = {
  game: realmsGame,
  promptKind: (question) => question.purpose,
  optionKind: (question, option) => (question.options[option] as Option).kind,
  opening: (state) =>
    state.round > 0 && state.due === 'action' && state.seating.teams.length === state.players.length
      ? questionFor(state, at(state.players, state.active))
      : undefined,
  opensStep: ({ round, due }, { purpose, source }) =>
    round > 0 && (due === 'action' || (due === 'opening' && purpose === 'discard' && !source)),
  encode: encodeRealms,
  relist(state, { seat, options }) {
    const first = options.findIndex(isFromHand);
    if (first < 0) return;
    // In place, since the rules code that asked holds this list.
    const picks = picksFrom(at(state.players, seat).hand, 'hand', seat);
    (options as Option[]).splice(first, options.filter(isFromHand).length, ...picks);
  },
};
