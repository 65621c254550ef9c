import { at } from '../../core/at.ts';
import { cardLink } from '../../core/text.ts';
import type { Realms } from '../../realms/realms.ts';
import type { PlayerView } from '../../realms/view/shapes.ts';
import type { ReplaySupport } from '../review/replay-support.ts';
import { cardOf } from './card-face.tsx';

const veiled = ({ hand = [], gambits: _gambits, missions: _missions, ...player }: PlayerView): PlayerView => ({
  ...player,
  unseen: [...player.unseen, ...hand].sort(),
  onTop: [],
});

export const replaySupport: ReplaySupport<Realms> = {
  veil: (view, seat) => ({
    ...view,
    players: view.players.map((player) => (player.seat === seat ? player : veiled(player))),
  }),
  handOf(view, seat) {
    const { hand = [], gambits = [] } = at(view.players, seat);
    return [...hand, ...gambits].map((id) => cardLink(id, cardOf(id).name));
  },
};
