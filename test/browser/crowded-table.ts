/** Positions of Unlimited that take all the room there is, written as for `given`. */
const unit = (card, ...upgrades) => ({ card, upgrades });

const NINE_CARDS = [
  'lukes-lightsaber',
  'auzituck-liberator-gunship',
  'general-dodonna-massassi-group-commander',
  'asteroid-sanctuary',
  'obi-wan-kenobi-following-fate',
  'consular-security-force',
  'repair',
  'wing-leader',
  'alliance-dispatcher',
];

/** Eight units a side in each arena, some with upgrades, and nine cards in hand. */
export const CROWD = [
  {
    hand: NINE_CARDS,
    resources: { ready: 6, cards: ['repair*9'] },
    units: [
      unit('han-solo-reluctant-hero', 'academy-training', 'shield', 'experience', 'experience'),
      { card: 'chewbacca-loyal-companion', damage: 2 },
      { card: 'leia-organa-defiant-princess', exhausted: true },
      unit('battlefield-marine', 'resilient'),
      'rebel-pathfinder',
      'fleet-lieutenant',
      'rogue-operative',
      'wampa',
      unit('alliance-x-wing', 'shield'),
      'system-patrol-craft',
      { card: 'restored-arc-170', exhausted: true },
      'auzituck-liberator-gunship',
      'consortium-starviper',
      'green-squadron-a-wing',
      'desperado-freighter',
      unit('wing-leader', 'experience'),
    ],
  },
  {
    leader: 'darth-vader-dark-lord-of-the-sith',
    base: { card: 'command-center', damage: 12 },
    hand: ['wampa', 'wampa'],
    resources: 7,
    units: [
      unit('darth-vader-dark-lord-of-the-sith', 'vaders-lightsaber', 'experience'),
      { card: 'at-st', damage: 3, exhausted: true },
      unit('death-star-stormtrooper', 'shield'),
      'snowtrooper-lieutenant',
      'viper-probe-droid',
      unit('first-legion-snowtrooper', 'academy-training', 'resilient'),
      'superlaser-technician',
      'admiral-motti-brazen-and-scornful',
      'gladiator-star-destroyer',
      'tieln-fighter',
      unit('tie-advanced', 'experience', 'shield'),
      { card: 'imperial-interceptor', exhausted: true },
      'ruthless-raider',
      'cartel-spacer',
      'seventh-fleet-defender',
      'outer-rim-headhunter',
    ],
  },
];
