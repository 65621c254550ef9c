import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import { acquireFree, freeExplorer, freeExplorers } from '../terms/acquire.ts';
import { sortThree } from '../terms/deck-top.ts';
import { mission } from '../terms/declare-special.ts';
import { either } from '../terms/effect.ts';
import { aShipOrBase, costing } from '../terms/filters.ts';
import { authority, combat, trade } from '../terms/gains.ts';
import {
  alliesOfFactions,
  basesOfAFaction,
  basesOfFactions,
  cardsOfAFaction,
  gainInOneTurn,
  outpostsInPlay,
  shipBesideBase,
  shipsOfFactions,
  shipsPlayed,
} from '../terms/goals.ts';
import { returnABase } from '../terms/opponents.ts';
import { ANY_NUMBER, draw } from '../terms/own-cards.ts';
import { ROW, scrapUpTo } from '../terms/scrap.ts';

export const missions = [
  mission('Ally', alliesOfFactions(2), [acquireFree(costing(4, aShipOrBase), 'deck')]),
  mission('Armada', shipsPlayed(7), [draw(1), freeExplorer('hand')]),
  mission('Colonize', basesOfAFaction(2), [draw(2)]),
  mission('Convert', shipBesideBase(CULT), [sortThree]),
  mission('Defend', outpostsInPlay(2), [draw(1), returnABase]),
  mission('Diversify', gainInOneTurn(4, 5, 3), [either(trade(4), combat(5), authority(6))]),
  mission('Dominate', shipBesideBase(EMPIRE), [combat(3), draw(1)]),
  mission('Exterminate', shipBesideBase(BLOB), [combat(3), scrapUpTo(ANY_NUMBER, ROW)]),
  mission('Influence', cardsOfAFaction(3), [freeExplorers(2, 'hand')]),
  mission('Monopolize', shipBesideBase(FEDERATION), [authority(10)]),
  mission('Rule', basesOfFactions(2), [acquireFree(costing(3), 'hand')]),
  mission('Unite', shipsOfFactions(3), [authority(5), draw(1)]),
];
