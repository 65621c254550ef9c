/** A card's scene. Each faction builds in its own style: ships fly across open space, and bases stand over a world. */
import { type Card, type FactionName, factionNames } from '../../realms/card.ts';
import { ALL_CARDS } from '../../realms/cards/catalogue.ts';
import { casting, lookUp } from '../art/casting.ts';
import type { Emblem } from '../art/emblems.ts';
import { type Picture, pictureOf } from '../art/scene.ts';
import { SIGNS } from './art-signs.ts';

interface Style {
  readonly hue: number;
  readonly emblem?: Emblem;
  /** The two colours of everything that it builds. */
  readonly paint: string;
  readonly light: string;
  readonly heavy: string;
  readonly wings: string;
  readonly cores: string;
  readonly rigs: string;
  readonly hero: string;
}

const STYLES: Readonly<Record<FactionName | 'Unaligned', Style>> = {
  Blob: {
    hue: 140,
    emblem: 'cells',
    paint: 'moss,green,sand/yellow,pink,purple',
    light: 'ray,beetle,jelly',
    heavy: 'jelly,beetle,grub,ray',
    wings: '-,tentacles,spines,flippers,pincers,sacs,claws,sails',
    cores: 'hive,maw',
    rigs: '-,roots,thorns,spores,satellites,forcefield',
    hero: 'squid,reptile,insect,tendrils/moss,teal/yellow pelt/olive/green',
  },
  'Machine Cult': {
    hue: 2,
    emblem: 'cog',
    paint: 'grey,silver/red,orange',
    light: 'bulb,disc',
    heavy: 'barge,fork,hammerhead',
    wings: 'claws,turrets,crates,panels,pincers,spines,ring,nacelles',
    cores: 'block,spindle',
    rigs: '-,batteries,docks,thorns,arrays,satellites,forcefield,wheel',
    hero: 'gaunt/pale/red shades,goggles/red hood,mitre/wine/gold robe/wine/black',
  },
  'Star Empire': {
    hue: 42,
    emblem: 'crown',
    paint: 'silver,cream,white/gold,orange',
    light: 'dart,arrow,chevron',
    heavy: 'wedge,dagger,stripedwedge,spine',
    wings: '-,swept,forward,delta,turrets,fins,crescent',
    cores: 'spindle,mushroom,block',
    rigs: '-,batteries,docks,wheel,arrays,forcefield,satellites',
    hero: 'human/fair,tan,deep cap,slick/slate -,moustache,eyepatch/umber uniform/white,slate pauldron/gold',
  },
  'Trade Federation': {
    hue: 212,
    emblem: 'sun',
    paint: 'white,silver/blue,sky,teal',
    light: 'needle,bulb,dart',
    heavy: 'liner,runner,twinjet,diamond',
    wings: '-,nacelles,ring,swept,fins,sails,panels,crescent',
    cores: 'skyline,mushroom',
    rigs: '-,wheel,docks,arrays,satellites,forcefield,batteries',
    hero: 'human/fair,tan,deep slick,bob,quiff,topknot/black,grey jacket,gown/navy/white -,datapad/sky',
  },
  Unaligned: {
    hue: 245,
    paint: 'grey/orange',
    light: 'dart',
    heavy: 'hammerhead',
    wings: 'forward',
    cores: 'block',
    rigs: 'docks',
    hero: 'human/tan crop/black jacket/slate/white',
  },
};

const known = lookUp({
  '^scout$': 'bulb/silver/gold swept/grey/gold',
  '^viper$': 'needle/silver/red forward/red/white',
  '^explorer': 'spine/white/teal ring/silver/teal',
  'black hole': 'gi:vortex',
  bombardment: 'gi:bombing-run',
  comet: 'gi:comet-spark',
  summit: 'gi:round-table',
  quasar: 'gi:galaxy',
  supernova: 'gi:explosion-rays',
  'trade mission': 'gi:trade',
  'warp jump': 'gi:portal',
  'bold raid': 'gi:pirate-flag',
  'energy shield': 'gi:energy-shield',
  'frontier fleet': 'dart/silver/red delta/grey/red trio',
  'political maneuver': 'gi:public-speaker',
  'rise to power': 'gi:throne-king',
  'salvage operation': 'gi:magnet',
  'smuggling run': 'gi:cargo-crate',
  'surprise assault': 'gi:missile-swarm',
  'unlikely alliance': 'gi:shaking-hands',
});

/** Ships of a family, and those without a faction's style to go by. */
const unusual = lookUp({
  'assault shard': 'dagger/black/purple spines/silver/purple',
  'command shard': 'diamond/black/gold crescent/silver/gold',
  'recon shard': 'needle/black/sky sails/silver/sky',
  'salvage shard': 'fork/black/red claws/silver/red',
  'transport shard': 'wedge/black/teal crates/silver/teal',
  'lost dreadnaught': 'stripedwedge/black/purple turrets/silver/purple',
  'federation scout': 'bulb/white/blue fins/silver/sky',
  'frontier tug': 'bulb/white/teal claws/silver/blue',
  '^ranger': 'arrow/white/teal fins/grey/teal',
  'merc battlecruiser': 'barge/grey/orange turrets/grey/red',
  'the colossus': 'spine/silver/gold pincers/grey/gold',
  'nemesis beast': 'grub/wine/yellow tentacles/black/red',
  'pirates of': 'dagger/black/red spines/black/red trio',
  'high admiral jochum': 'human/deep topknot/grey uniform/black pauldron/silver',
});

/** What a name says of the shape. */
const hullByName = lookUp({
  pod$: 'pod',
  'wurm|burrower|leviathan': 'grub',
  needle: 'needle',
  hammerhead: 'hammerhead',
});
const wingsByName = lookUp({
  'freighter|hauler|barge|cargo (craft|launch)|supply|convoy': 'crates',
  solar: 'sails',
  gate: 'ring',
  spike: 'spines',
});
const coreByName = lookUp({ 'world|moon|colony': 'globe', hive: 'hive' });
const rigByName = lookUp({ wheel: 'wheel', spike: 'thorns' });

/** The factions of an ally pair share the work: one builds the body, and the other what is fixed to it. */
function stylesOf(card: Card): [Style, Style] {
  const [first = 'Unaligned', second = first] = servedBy(card);
  return [STYLES[first], STYLES[second]];
}

/** A hero, a commander or a mission has no faction of its own, but may name those that it serves. */
function servedBy({ type, factions, lines, command, abilities }: Card): FactionName[] {
  const own = factions || command?.flagship.factions || (type === 'ship' && abilities[0]?.factions);
  if (own) return factionNames(own);
  const word = type === 'mission' ? 'ship' : 'all';
  return factionNames(-1).filter((faction) => lines.some(({ text }) => text.includes(`${faction} ${word}`)));
}

function recipeOf(card: Card): string {
  const { name, type, isBase, cost } = card;
  const [body, trim] = stylesOf(card);
  const own = SIGNS[card.id] ?? unusual(name);
  if (own) return own;
  if (type === 'hero' || type === 'commander') return (card.cost === 1 && card.onArrival ? trim : body).hero;
  if (isBase) return `${coreByName(name) ?? body.cores}/${body.paint} ${rigByName(name) ?? trim.rigs}/${trim.paint}`;
  const hull = hullByName(name) ?? (cost < 4 ? body.light : body.heavy);
  const group = /swarm|fighter/i.test(name) ? ' trio' : '';
  return known(name) ?? `${hull}/${body.paint} ${wingsByName(name) ?? trim.wings}/${trim.paint}${group}`;
}

const cast = casting();
export const FIGURES = new Map(ALL_CARDS.map((card) => [card.id, cast(card.id, [recipeOf(card)])]));

const pictures = new Map<string, Picture>();

export function pictureFor(card: Card): Picture {
  const { id, type, isBase } = card;
  const [{ hue, emblem }] = stylesOf(card);
  const picture =
    pictures.get(id) ??
    pictureOf({
      seed: id,
      figure: FIGURES.get(id) ?? { parts: [], outline: '' },
      backdrops: isBase
        ? ['orbit']
        : type === 'ship' || type === 'boss'
          ? ['nebula', 'asteroids', 'hyperspace', 'planet']
          : ['rays', 'ripples'],
      emblem: isBase || type === 'hero' || type === 'commander' ? emblem : undefined,
      hue,
      daylight: isBase ? 0.42 : 0.05,
    });
  pictures.set(id, picture);
  return picture;
}
