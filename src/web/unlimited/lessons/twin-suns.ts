/** The series on Twin Suns, at a table of three: you, Gold and Green. */
import { exhausted, RIVAL_BASE as GOLDS_BASE, type Lesson, spent, win } from './lesson.ts';

const LEIA = 'leia-organa-alliance-general';
const LUKE = 'luke-skywalker-faithful-friend';
const MARINE = 'battlefield-marine';
const GREENS_BASE = '2:echo-base';

const YOU = { secondLeader: spent(LUKE) };
const GOLD = { secondLeader: spent('grand-moff-tarkin-oversector-governor') };
const GREEN = { secondLeader: spent('ig-88-ruthless-bounty-hunter') };
/** The rivals have finished their round, so the learner acts alone. */
const BOTH_TAKEN = { blast: 1, plan: 2 };

export const twinSunsLessons: readonly Lesson[] = [
  {
    id: 'the-last-phase',
    title: 'The last phase',
    rule: 'twin-suns',
    brief:
      'Knock a player out and you heal 5. That phase is then the **last**, and when it ends the most HP wins. Gold and Green have finished their round.',
    task: 'Win this phase. To end it, take the initiative.',
    hint: 'Knocking Gold out brings you to 15, and Green has 20. You may attack anyone: which unit can be spared for Gold?',
    moral:
      'Gold’s fall only started the count: you won by 15 HP to 14. Never finish a player unless you will end up ahead.',
    you: { ...YOU, life: 10, units: [MARINE, 'at-st'] },
    rival: { ...GOLD, life: 3 },
    secondRival: { ...GREEN, life: 20 },
    counters: BOTH_TAKEN,
    goal: win,
    solution: [`attack:${MARINE}`, GOLDS_BASE, 'attack:at-st', GREENS_BASE, 'initiative'],
    mistake: ['attack:at-st', GOLDS_BASE],
  },
  {
    id: 'three-counters',
    title: 'Three counters',
    rule: 'twin-suns',
    brief:
      'You end your round by taking a counter, and each goes to one player. **Initiative** starts the next round, **Blast** deals 1 to each enemy base, and **Plan** swaps a card.',
    task: 'Win this phase.',
    hint: 'A Sentinel keeps your Marine from Gold’s last HP. Blast is no attack, but Gold wants it too.',
    moral:
      'Blast knocked Gold out and healed you past Green. One more action first, and the counter would have been gone.',
    you: { ...YOU, life: 10, units: [MARINE] },
    rival: { ...GOLD, life: 1, units: [exhausted('cell-block-guard')] },
    secondRival: { ...GREEN, life: 14 },
    wishes: ['blast', 'initiative'],
    goal: win,
    solution: ['blast'],
    mistake: [`attack:${MARINE}`, GREENS_BASE],
  },
  {
    id: 'two-leaders',
    title: 'Two leaders',
    rule: 'twin-suns',
    brief: `Each leader deploys by itself, and both can be units at once. Gold’s [[cell-block-guard|Sentinel]] guards Gold and nobody else.`,
    task: 'Win this phase. To end it, take the initiative.',
    hint: 'Deploy both leaders. Green has 8 HP left, and each of them hits for 4.',
    moral:
      'Deploying spends no resources, so the same six served both leaders. Gold’s Sentinel could not stand up for Green.',
    you: {
      life: 12,
      resources: 6,
      leader: { card: LEIA, exhausted: true },
      secondLeader: { card: LUKE, exhausted: true },
    },
    rival: { ...GOLD, life: 15, units: [exhausted('cell-block-guard')] },
    secondRival: { ...GREEN, life: 8 },
    counters: BOTH_TAKEN,
    goal: win,
    solution: [
      `deploy:${LUKE}`,
      `attack:${LUKE}`,
      GREENS_BASE,
      'done',
      `deploy:${LEIA}`,
      `attack:${LEIA}`,
      GREENS_BASE,
      'initiative',
    ],
    mistake: [`deploy:${LUKE}`, `attack:${LUKE}`, '1:cell-block-guard', 'done'],
  },
];
