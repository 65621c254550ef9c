/** Wild Gambit is left out: what it does is unconfirmed. */
import { UNALIGNED } from '../card.ts';
import { acquireFree } from '../terms/acquire.ts';
import { combatEachTurn, gambit, picksFaction, primary, scrapThis, shield, ship } from '../terms/declare.ts';
import { anyCard, costing } from '../terms/filters.ts';
import { authority, combat, trade } from '../terms/gains.ts';
import { destroyABase } from '../terms/opponents.ts';
import { draw, recover } from '../terms/own-cards.ts';

export const gambits = [
  ship('Merc Cruiser', UNALIGNED, { cost: 3, copies: 3 }, [primary(combat(5)), picksFaction]),
  gambit('Bold Raid', { copies: 1 }, [scrapThis(destroyABase, draw(1))]),
  gambit('Energy Shield', { copies: 2 }, [shield(1)]),
  gambit('Frontier Fleet', { copies: 2 }, [combatEachTurn(1)]),
  gambit('Political Maneuver', { copies: 1 }, [scrapThis(trade(2))]),
  gambit('Rise to Power', { copies: 2 }, [scrapThis(authority(8), draw(1))]),
  gambit('Salvage Operation', { copies: 1 }, [scrapThis(recover(anyCard))]),
  gambit('Smuggling Run', { copies: 1 }, [scrapThis(acquireFree(costing(4)))]),
  gambit('Surprise Assault', { copies: 1 }, [scrapThis(combat(8))]),
  gambit('Unlikely Alliance', { copies: 1 }, [scrapThis(draw(2))]),
];
