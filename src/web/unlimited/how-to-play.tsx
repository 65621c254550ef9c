import './how-to-play.css';
import type { ReactNode } from 'react';
import { ASPECTS } from '../../unlimited/facts.ts';
import { RichText } from '../kit/rich-text.tsx';
import { Aspects } from './card/aspects.tsx';
import { KEYWORDS } from './card/keywords.ts';

const SECTIONS: Readonly<Record<string, readonly string[]>> = {
  'The aim': ['Bring the other player’s **base** down to 0 before they do the same to yours.'],
  'A round': [
    'Players take turns doing **one action** each, until both pass in a row. Then each draws two cards, may turn one card from hand into a resource, and readies everything.',
  ],
  'The five actions': [
    '**Play a card.** Pay with resources. Each aspect icon that your leader and base lack costs 2 more. Units arrive exhausted.',
    '**Attack.** Exhaust a ready unit to hit the enemy base, or a unit in the same arena, which hits back. Damage stays.',
    '**Use an ability.** Your leader has an action of its own. With enough resources it can deploy as a unit, once a game.',
    '**Take the initiative.** You go first next round, but do no more in this one.',
    '**Pass.** You may act again if the other player does.',
  ],
  'At this table': [
    'A **green** edge marks what you can use, an **orange** one what you can aim at, and a **grey** one what is allowed but would do nothing. Hover over any card, or hold a finger on it, to read it.',
    'Click a card to use it, or **drag** it: from your hand onto the table to play it, or from a unit to what it attacks.',
    'Keys: **arrows** go round the options, **Enter** picks, **Esc** goes back, **P** passes, **I** takes the initiative, **D** is done, **U** undoes.',
  ],
  'Twin Suns': [
    'Everyone has two leaders and may attack anyone. A Sentinel guards only its own side. On a phone, tap a rival’s tab to see their cards.',
    'You cannot pass while a counter is free: you end your round by taking one. **Initiative** (I) lets you start the next round, **Blast** (B) deals 1 damage to each enemy base, and **Plan** (L) draws a card and puts one under your deck.',
    'Eliminating a player heals you 5, and makes that phase the **last**. When it ends, the most HP left wins.',
  ],
};

export function HowToPlay(): ReactNode {
  const keywords = Object.entries(KEYWORDS).map(([keyword, explanation]) => `**${keyword}.** ${explanation}`);
  return (
    <div className="how-to-play">
      {Object.entries({ ...SECTIONS, Keywords: keywords }).map(([heading, lines]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {lines.map((line) => (
            <p key={line}>
              <RichText text={line} />
            </p>
          ))}
        </section>
      ))}
      <h3>Aspects</h3>
      <p className="row">
        {ASPECTS.map((aspect) => (
          <span key={aspect} className="pill">
            <Aspects aspects={[aspect]} /> {aspect}
          </span>
        ))}
      </p>
    </div>
  );
}
