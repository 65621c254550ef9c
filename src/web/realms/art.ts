/** The pictures on cards. A card's is chosen by a word of its name, or else by its faction and type. */
import { type Card, type FactionName, factionNames } from '../../realms/card.ts';
import type { IconName } from '../kit/icon.tsx';

export const FACTIONS: Readonly<Record<FactionName, { color: string; icon: IconName; ships: IconName[] }>> = {
  Blob: {
    color: '#6fcf5b',
    icon: 'gi:alien-bug',
    ships: ['gi:jellyfish', 'gi:giant-squid', 'gi:flying-beetle', 'gi:floating-tentacles', 'gi:mite', 'gi:squid'],
  },
  'Machine Cult': { color: '#f0685a', icon: 'gi:big-gear', ships: ['gi:mecha-head', 'gi:mechanical-arm'] },
  'Star Empire': {
    color: '#f0cf4f',
    icon: 'gi:imperial-crown',
    ships: ['gi:starfighter', 'gi:interceptor-ship', 'gi:stealth-bomber', 'gi:jet-fighter'],
  },
  'Trade Federation': {
    color: '#5cb0f7',
    icon: 'gi:ringed-planet',
    ships: ['gi:space-shuttle', 'gi:spaceship', 'gi:rocket', 'gi:ufo'],
  },
};

export const UNALIGNED_COLOR = '#98a6bd';

const BY_NAME: readonly [RegExp, ...IconName[]][] = [
  [/^Scout/, 'gi:scout-ship'],
  [/^Viper/, 'gi:interceptor-ship'],
  [/^Explorer/, 'gi:rocket-flight'],
  [/Black Hole|Warp/, 'gi:portal'],
  [/Supernova|Death World|Bombardment/, 'gi:exploding-planet'],
  [/Comet/, 'gi:comet-spark'],
  [/Quasar|Galactic/, 'gi:galaxy'],
  [/Shield/, 'gi:energy-shield'],
  [/Needle/, 'gi:space-needle'],
  [/Brain|Neural|Oracle/, 'gi:brain-tentacle'],
  [/wurm|Burrower/, 'gi:worm-mouth'],
  [/Hive|Nesting/, 'gi:artificial-hive'],
  [/ Pod$/, 'gi:egg-pod', 'gi:alien-egg', 'gi:cosmic-egg'],
  [/ Bot$/, 'gi:tracked-robot', 'gi:mono-wheel-robot', 'gi:vintage-robot', 'gi:robot-grab', 'gi:walking-scout'],
  [/ Mech$/, 'gi:battle-mech', 'gi:missile-mech', 'gi:robot-golem'],
  [/World|Moon|Colony$/, 'gi:planet-core', 'gi:ringed-planet', 'gi:moon-orbit'],
  [/Freighter|Hauler|Cargo|Barge|Depot|Silo/, 'gi:cargo-crate', 'gi:delivery-drone'],
  [/Junkyard|Yard|Incinerator|Recycling|Reclamation|Shipyard/, 'gi:factory-arm', 'gi:factory'],
  [/Tower|Beacon|Terminal|Lookout/, 'gi:radio-tower', 'gi:radar-dish'],
];

const BY_TYPE: Readonly<Record<Card['type'], IconName[]>> = {
  ship: ['gi:spaceship'],
  base: ['gi:habitat-dome', 'gi:base-dome', 'gi:orbital'],
  outpost: ['gi:defense-satellite', 'gi:beam-satellite', 'gi:lightning-dome'],
  hero: ['gi:space-suit'],
  event: ['gi:orbital-rays'],
  gambit: ['gi:chess-knight'],
};

export function artOf({ name, type, factions }: Card): IconName {
  const [faction] = factionNames(factions);
  const [, ...named] = (type !== 'hero' && BY_NAME.find(([pattern]) => pattern.test(name))) || [/^/];
  const choices = named.length > 0 ? named : type === 'ship' && faction ? FACTIONS[faction].ships : BY_TYPE[type];
  const hash = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return choices[hash % choices.length] ?? 'gi:spaceship';
}
