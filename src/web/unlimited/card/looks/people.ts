/** People who have no recipe of their own are put together from a head, clothes and something to hold. */
const SKIN = 'fair,tan,bronze,deep';
const HAIR = 'black,umber,brown,ginger,blond,grey';
const DRAB = 'brown,olive,slate,rust,navy,sand,teal,wine';
const GUN = 'rifle,pistol,longrifle,cannon,pistols';

/** Whole figures, by words of the title and traits. */
export const UNIFORMS: Readonly<Record<string, string>> = {
  astromech: 'astromech,flattop/white,black/red,green,gold',
  'probe|interrogation': 'probe/black,slate/red -,lightning/red',
  'spider droid|crab droid|droideka|scorpenek|ant droid|b1 attack':
    'crawler/rust,slate,brown/red -,cannon,lightning/sky',
  'gnk|mouse droid': 'box/slate,grey/gold -,lightning/sky',
  'pit droid|lep rat': 'binocular/rust,silver/cream -,wrench',
  'b2 |super battle': `hulk/slate,grey/red -,${GUN}/slate`,
  "magnaguard|general's guardian": 'cyborg/grey/red poncho,chassis/grey/slate staff,saberstaff/purple',
  'dark trooper': `trooper/black/red chassis/black/slate -,${GUN}/black`,
  'droid.*separatist|separatist.*droid': `battledroid/sand,cream chassis/sand/rust,gold,blue -,jetpack,datapad,${GUN}/sand`,
  droid:
    'enforcer,hunterdroid,protocol/silver,slate,rust,teal/yellow,red chassis/grey,slate -,wrench,pistol,datapad,staff/sky',
  'royal guard$|emperor.s (royal|champion)|praetorian': 'sentinel/red gown,armour/red/wine spear,staff,blade/silver',
  'senate (guard|warden)': 'sentinel/blue gown/blue/navy longrifle,spear/silver',
  'death trooper|purge|inferno squad|elite squad': `trooper/black/green armour/black -,pauldron/red ${GUN}/black`,
  'snowtrooper|first legion|range trooper|blizzard': `snowtrooper/white armour/white -,pauldron,jetpack/slate -,${GUN}/white`,
  'scout.*imperial|shoretrooper|forest patroller': `scout/white,sand armour/white,sand -,${GUN}/black`,
  'sith (trooper|legionnaire)': `trooper/red/black armour/red ${GUN}/black`,
  'knight of ren': 'knight/black/slate poncho/black/slate blade,spear/slate',
  clone: `clone/white/blue,red,gold,green,slate,orange -,rangefinder/slate armour/white/grey -,pauldron,jetpack/wine -,${GUN}/white`,
  '(imperial|first order).*pilot': 'tiepilot/black/silver,red console,armour/black -,pistol,pauldron/red',
  '(imperial|first order).*trooper': `trooper/white/black armour/white -,pauldron,jetpack/orange,black -,${GUN}/white`,
  mandalorian: `visor,owl/blue,slate,teal,rust,olive/silver,black,gold -,rangefinder/slate armour/slate/${DRAB} -,jetpack/grey -,spear,${GUN}/slate`,
  'jedi.*wookiee|wookiee.*jedi': 'wookiee/brown robe/brown/cream saber,guard/green',
  wookiee:
    'wookiee/brown,umber,rust,sand pelt/brown,umber/sand,olive -,pauldron/olive -,rifle,spear,blade,staff,banner/sand',
  ewok: 'ewok/brown,grey,umber,sand/orange,olive,rust pelt,harness/umber/sand -,pauldron/olive -,spear,staff,blade,banner/sand',
  tusken: 'wrapped/sand,cream poncho,robe,harness/sand/brown spear,longrifle,staff/brown',
  jawa: 'shadowed/brown,umber/yellow harness/brown/umber -,wrench,pistol,datapad/gold',
  hutt$: 'hutt/olive,brown/sand -,staff,blade/gold',
};

/** By words of the title and traits. */
export const HEADS: Readonly<Record<string, string>> = {
  "twi'lek|ryloth": 'twilek/sky,moss,orange,pink/brown,slate',
  gungan: 'gungan/orange,olive,tan',
  kaminoan: 'longneck/white',
  gamorrean: 'tusked/moss/pink',
  'trandoshan|hylobon|kintan': 'reptile/moss,olive,rust/orange',
  rodian: 'rodian/teal,moss',
  'bith|sullustan': 'bith/fair',
  lepi: 'hare/white',
  quarren: 'squid/orange',
  'geonosian|warrior drone|toydarian': 'insect/sand,sky/brown',
  devaronian: 'gaunt/red/yellow horns/cream',
  'weequay|ohnaka': 'gaunt/bronze/white -,braid,band/umber/red',
  pantoran: 'human/sky bob/pink',
  'pyke|nihil|guavian': 'breather/slate,teal,wine/gold',
  'trade federation|trade official': 'duros/olive/orange mitre/umber/gold',
  'undead|specter|shade': 'gaunt/grey/green -,hood/slate',
  'night$|night |dathomir|witch': 'human/pale lips/black -,tattoo/slate hood,topknot,long/wine,white',
  'sith|inquisitor|acolyte': 'gaunt/pale,tan/yellow hood,slick,mohawk/black',
  'pilot|ace\\b|racer': `human/${SKIN} flighthelm/white,sand/red,blue,gold -,moustache/umber`,
  'sage|mystic|hermit|pilgrim|assassin|spy|operative|infiltrator': `human/${SKIN} hood/${DRAB} -,scarf/${DRAB}`,
  'handmaiden|matron|queen|lady|daughter|priestess': `human/${SKIN} lips/wine hood,long,headdress/orange,wine/gold`,
  'urchin|foundling|youngling|child|padawan': `youth/${SKIN} mop,braid,curls/${HAIR}`,
  'imperial|first order': `human/${SKIN} cap,helm/slate,olive,black -,moustache/umber`,
  'trooper|guard|security|police|constable': `human/${SKIN} helm,cap/olive,sand,white,navy/brown -,goggles,scarf,beard/brown/gold`,
  official: `human/${SKIN} -,lips/wine slick,topknot,turban,bob,curls,braid/${HAIR}/gold -,circlet/gold/red`,
  'underworld|bounty hunter': `human,human,duros/${SKIN}/red -,scarf,eyepatch,goggles,shades,tattoo/${DRAB}/gold hat,band,mohawk,helm,hood/${DRAB}/red`,
  '': `human/${SKIN} -,-,lips/wine crop,mop,curls,braid,bob,topknot,band,mane/${HAIR}/red`,
};

/** For someone with a name but no recipe, whose looks we would only be guessing at. */
export const UNKNOWN_FACE = `human/${SKIN} hood,helm,cap,turban/${DRAB}/sand -,scarf,goggles/${DRAB}/gold`;

/** By words of the traits. */
export const CLOTHES: Readonly<Record<string, string>> = {
  'sith|inquisitor': 'robe,mantle,armour/black/wine',
  jedi: 'robe,tunic/brown,sand,cream/cream',
  night: 'gown,tunic,robe/red,wine/black',
  pilot: 'flightsuit/orange,red,olive,blue',
  'imperial|first order': 'uniform/olive,slate,black,white',
  official: 'gown,robe,mantle/purple,navy,wine,teal,white/gold,silver',
  force: `robe,poncho,tunic/${DRAB}/cream`,
  'trooper|bounty hunter': `vest,armour,harness,jacket/${DRAB}/sand,slate`,
  '': `vest,jacket,poncho,tunic/${DRAB}/cream,sand,black`,
};

/** By words of the title and traits. */
export const PROPS: Readonly<Record<string, string>> = {
  'sith|inquisitor': 'saber,guard,sabers,lightning/red',
  jedi: 'saber,guard,sabers,orb/blue,green',
  'sniper|sharpshooter|marksman|scout|lookout': 'longrifle',
  'technician|engineer|mechanic|outfitter|modifier|scrapper|shipbreaker|farmer|scavenger': 'wrench',
  'slicer|dispatcher|coordinator|navigator|trader|bureaucrat|aide|medic|doctor': 'datapad/sky,green',
  'flagbearer|propagandist|agitator|sympathizer|dissident': 'banner/red,orange,gold',
  'assassin|pirate|brute|berserker': 'blade,pistols,spear/slate',
  'night|(?<!security |task |strike )force': 'orb,staff,spear/green,sky',
  official: '-,-,datapad,staff/gold',
  'trooper|bounty hunter|underworld|rebel|resistance': `${GUN}/umber`,
  '': '-,staff,pistol,spear/brown/gold',
};

/** Titles that speak of more than one. */
export const CROWD =
  /\b(?<!of the |of |for )(squad(ron)?|team|crew|legion|force|corps|gang|company|battalion|militia|infantry|cohort|assembly|council|congress|coalition|commission|army|patrol|police|band|fleet|pack|wingmen|twins|duo|\w{3,}[^sui\W]s)$/i;
