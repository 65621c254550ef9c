// biome-ignore-all format: the names fill their lines
/** The vocabulary that cards are written in (docs/writing-cards.md). A term's name here is its op in tree.ts. */
import * as abilitiesTerms from './abilities.ts';
import * as amountsTerms from './amounts.ts';
import * as attackingTerms from './attacking.ts';
import * as boardEffectsTerms from './board-effects.ts';
import * as choicesTerms from './choices.ts';
import * as circumstancesTerms from './circumstances.ts';
import * as conditionsTerms from './conditions.ts';
import * as constantsTerms from './constants.ts';
import * as damageTerms from './damage.ts';
import * as descriptionsTerms from './descriptions.ts';
import * as durationsTerms from './durations.ts';
import * as filtersTerms from './filters.ts';
import * as flowTerms from './flow.ts';
import * as gameEffectsTerms from './game-effects.ts';
import * as happeningsTerms from './happenings.ts';
import * as hiddenCardsTerms from './hidden-cards.ts';
import * as historyTerms from './history.ts';
import * as keywordsTerms from './keywords.ts';
import * as leadersTerms from './leaders.ts';
import * as logicTerms from './logic.ts';
import * as measuresTerms from './measures.ts';
import * as modifiersTerms from './modifiers.ts';
import * as movingCardsTerms from './moving-cards.ts';
import * as opponentsTerms from './opponents.ts';
import * as picksTerms from './picks.ts';
import * as placesTerms from './places.ts';
import * as playChangesTerms from './play-changes.ts';
import * as playersTerms from './players.ts';
import * as playingTerms from './playing.ts';
import * as qualitiesTerms from './qualities.ts';
import * as repeatingTerms from './repeating.ts';
import * as replacingTerms from './replacing.ts';
import * as resourcesTerms from './resources.ts';
import * as targetsTerms from './targets.ts';
import * as tokenCardsTerms from './token-cards.ts';
import * as tokensTerms from './tokens.ts';
import { termsOf } from './tree.ts';

// Each file's terms start a line, in the order of the imports.
export const {
  adjusts, whenever, whenPlayed, whenDefeated, whenDeployed, whenAttackEnds, onAttack, onDefense, does, Exhaust, action,
  epicAction, limited, onceEachRound, onceEachPhase, usableBy, worksFrom, attachesTo, startingHand, deckMinimum,
  copyLimit, reworded,
  anyAmount, count, resourcesOf, thatMuch, baseDamageThisAttack, times, plus, difference, dividedBy, depending, atMost,
  atLeast, equalTo, lessThan, moreThan, odd,
  evenIfExhausted, attackWith, attackWithSeveral,
  defeat, exhaust, ready, captures, eachCaptures, rescue, takeControl, giveBack, exchangeControl, attachTo, reattach,
  detachAsUnit, moveTo,
  chooseModes, chooseOne, chooseANumber, choosePlayer, unlessRefusedBy, forAnyPlayers,
  so, oneOrMore, provided, nthThisPhase,
  is, thereIs, controls, youControl, compare, outnumbers, youHaveResources, youHaveInitiative, duringActionPhase,
  initiativeIsOpen, isFirstRound, isAttacking, isDefending, both, hitABase,
  always, asLongAs,
  deal, damageFrom, dealToDifferent, deals, divide, indirect, heal, healAmong,
  unit, upgrade, event, card, base, unitOrBase, leaderCard, token, resource,
  forAttack, forPhase, forRound, whileInPlay, forItsNextAction, inForce, nextTime, later, takeControlWhileInPlay,
  missesNextReadying,
  friendly, enemy, another, ground, space, damaged, undamaged, exhausted, isReady, upgraded, unique, isLeader, isToken,
  isUnit, isUpgrade, attacking, defending, stillInPlay, nonLeader, named, otherThan, controlledBy, ownedBy, on,
  carrying, guarding, eligibleFor, withKeyword, withAbility, attackingA, ambushing,
  and, afterwards, allOrNothing, together, may, using, ifYouDo, select, choose, when, by,
  takeAnExtraAction, winTheGame, loseTheGame, useAgain, useAbilities,
  isDefeated, isCaptured, isHealed, isPlayed, isDeployed, isDiscarded, leavesPlay, entersPlay, readies, completesAttack,
  attackIsOver, plays, deploys, creates, defeats, draws, discards, reveals, attacksWith, takesInitiative, usesAbility,
  attacks, isAttacked, attacksAndDefeats, isDefeatedAttacking, attaches, detaches, survivesAttack, damageDealt,
  createsTokens, searchesTop, actionPhaseStarts, regroupStarts, cardsAreReadied, phaseEnds, Played, PlayedAsUnit,
  Smuggled, Defeated, Attack, Deployed, AttackEnds,
  lookAt, reveal, theRestOf, sortTop, search, searchAndDraw, disclose, discloseAnyOf,
  happened, timesHappened, damageThisPhase, wasDefeated, defenderFell, which, wasPlayed, paidFor, itHappened,
  Grit, Overwhelm, Sentinel, Hidden, Plot, Fortify, Raid, Exploit, Shielded, Saboteur, Restore, Ambush, Support, Bounty,
  Coordinate, Smuggle, SmuggleAtCostPlus, Piloting,
  deploy, flipOnto, flip, deploying, deploysIf, deploysAsUsual, leader, pilot, joinsAnotherPilot,
  or, not,
  cost, damage, power, remainingHp, raidValue, its, having, costing, withThe, spread, greatest,
  gets, doublesInPower, gains, gainsEach, gainsKeywordsOf, gainsAbilitiesOf, gainsWhenPlayedOf, loses, losesAbilities,
  hasOnly, gainsTrait, losesTrait, printedAs, isALeader, cantAttack, cantAttackBases, cantBeAttacked,
  attacksEitherArena, strikesFirst, strikesLast, dealsNoCombatDamage, cantReady, skipsRegroupReady, cantBeHealed,
  survivesWithoutHp, showsTopCard, cantBe, takesAnotherPilot, excessGoesTo,
  draw, drawThese, discard, discardFromHand, returnToHand, putOn, putOnTopOrBottom, putInResources,
  withOpponent, someOpponent,
  combined, allSharing, allDifferent, fromOnePlayer, a, each, exactly, upTo, anyNumberOf, atRandom, allBut,
  inHandOf, inResourcesOf, inHand, inDiscard, inResources, inAnyDiscard, anywhere, outOfPlay, among,
  attachedTo, capturedBy, formerlyOn,
  costsLess, costsMore, forFree, mayBeFree, entersReady, cantBePlayed, onlyAsAUnit, blanked, withExploit,
  ignoringPenalty, ignoringOnePenalty, additionalCost, cheaperBy, onArrival, gaining, onlyIf,
  you, anOpponent, eachOpponent, aPlayer, eachPlayer, twoPlayers, rightHandOpponent, inPlayerOrder, thatPlayer,
  defendingPlayer, controllerOf, ownerOf,
  play, playEach, playSeveral, allowPlaying, cardsPlayed, firstPlayed, nextPlayed, thisCard, thisCardIf,
  alternativeCost,
  names, traits, aspects, costs, arenas, keywords, sharing, inArenaOf, different, icons, chooseA, withChosen,
  forEachOf, forEachPlayer, repeat, oneAtATime,
  prevent, preventAllBut, increase, double, redirectTo, replaceWith, atThePriceOf, andThen, instead, entersPlayReady,
  asItEnters, firstTimeEachPhase,
  pay, payCostOf, readyResources, exhaustResources, defeatAsTheyLie,
  self, attached, attachedBase, attacker, defender, thatCard, thatHost, exploited, moved, hostOf, allOf, baseOf,
  yourBase, handOf, topCards, topCard,
  BattleDroid, CloneTrooper, TieFighter, XWing, Beast, Spy, Mandalorian, Weakness, Advantage, Credit, forceIsWithYou,
  gainTheForce, useTheForce, withTheForce, youUseTheForce,
  Experience, Shield, ofKind, give, distribute, create,
} = termsOf({
  ...abilitiesTerms, ...amountsTerms, ...attackingTerms, ...boardEffectsTerms, ...choicesTerms, ...circumstancesTerms,
  ...conditionsTerms, ...constantsTerms, ...damageTerms, ...descriptionsTerms, ...durationsTerms, ...filtersTerms,
  ...flowTerms, ...gameEffectsTerms, ...happeningsTerms, ...hiddenCardsTerms, ...historyTerms, ...keywordsTerms,
  ...leadersTerms, ...logicTerms, ...measuresTerms, ...modifiersTerms, ...movingCardsTerms, ...opponentsTerms,
  ...picksTerms, ...placesTerms, ...playChangesTerms, ...playersTerms, ...playingTerms, ...qualitiesTerms,
  ...repeatingTerms, ...replacingTerms, ...resourcesTerms, ...targetsTerms, ...tokenCardsTerms, ...tokensTerms,
});
