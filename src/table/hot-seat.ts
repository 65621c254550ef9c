import type { Player } from './client.ts';

/** Whether several people, who keep their hands from each other, share the screen. */
export const isHotSeat = ({ players, sandbox }: { players: readonly Player[]; sandbox?: true | undefined }): boolean =>
  !sandbox && players.filter(({ bot }) => !bot).length > 1;

export const SEALED = 'A hot-seat game’s record holds every hand and deck, so it stays closed until the game is over.';
