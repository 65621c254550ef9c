/** The cards of every game. Scouts and Vipers are counted by the player, Explorers by the box. */
import { UNALIGNED } from '../card.ts';
import { primary, scrapThis, ship } from '../terms/declare.ts';
import { combat, trade } from '../terms/gains.ts';

export const SCOUT = ship('Scout', UNALIGNED, { cost: 0, copies: 8 }, [primary(trade(1))]);
export const VIPER = ship('Viper', UNALIGNED, { cost: 0, copies: 2 }, [primary(combat(1))]);
export const EXPLORER = ship('Explorer', UNALIGNED, { cost: 2, copies: 10 }, [primary(trade(2)), scrapThis(combat(2))]);
