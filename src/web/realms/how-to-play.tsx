import type { ReactNode } from 'react';
import { FORMATS } from '../../realms/setup.ts';
import { Icon } from '../kit/icon.tsx';
import { Amount } from './symbols.tsx';

export function HowToPlay(): ReactNode {
  return (
    <div className="stack">
      <p>You start with ten weak cards and buy better ones as you play. Bring your opponents to 0 authority to win.</p>
      <h3>A turn</h3>
      <p>
        Play cards, use abilities, buy and attack, in any order. Playing is free. <Amount of="trade">{2}</Amount> is
        trade, which buys cards from the trade row into your discard pile. <Amount of="combat">{2}</Amount> is combat,
        which attacks players and bases. <Amount of="authority">{2}</Amount> is authority, your life.
      </p>
      <p>
        When you end your turn, unspent trade and combat are lost, your ships and hand are discarded, and you draw five
        cards. Your discard pile becomes your deck whenever you must draw and cannot.
      </p>
      <h3>Abilities</h3>
      <p>
        A ship’s first line happens as you play it. Every other ability waits for you: click it while it is lit, once a
        turn. One marked with a faction, such as <Icon name="gi:alien-bug" />, is an <b>ally</b> ability, unlocked by
        another card of that faction in play; a doubled mark needs two. One marked <Icon name="gi:trash-can" />{' '}
        <b>scraps</b> the card, which takes it out of the game.
      </p>
      <h3>Bases and outposts</h3>
      <p>
        A base stays in play until someone spends combat equal to its defense, and then goes to its owner’s discard
        pile. An <b>outpost</b> (white shield) must fall before its owner or their other bases can be attacked.
      </p>
      <h3>If your game has them</h3>
      <p>
        <b>Tech</b> stays in play, and sells its ability once a turn. A <b>mission</b> lights up above your hand when
        its goal is met: click it, one a turn, and win with the third. Your <b>commander</b> and the <b>scenario</b> are
        in the same line. A green tag on a card for sale is a discount, and its cost is shown as you would pay it.
      </p>
      <h3>Formats</h3>
      {Object.values(FORMATS).map(({ name, summary }) => (
        <p key={name}>
          <b>{name}.</b> {summary}
        </p>
      ))}
      <h3>At this table</h3>
      <p>
        Hover over a card, or hold it, to see it large. Click a pile or a name to look through the cards. P plays your
        hand and what it draws, A attacks with everything, E ends the turn, and U undoes until something hidden has been
        seen.
      </p>
      <p className="muted">
        Some guides call the Explorer a Prospector, authority Influence, Free-for-All Fight to the Death, and Hunter
        Manhunt.
      </p>
    </div>
  );
}
