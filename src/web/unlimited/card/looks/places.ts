import type { Backdrop } from '../../../art/backdrops.ts';

const STONE = 'cream,sand,silver,grey';

/** Bases, by words of their titles. */
export const PLACES: Readonly<Record<string, string>> = {
  "cloud|administrator's|colossus|starlight": 'floating/white,cream/gold',
  'swamp|bog|tree|wilds|shadowlands|kachirho': 'tree/umber,brown/moss,green,teal -,pair,trio',
  'cave|catacomb|pit|lair|tomb|nest|hideout|mine': 'cave/rust,slate,sand/sky,red,gold',
  'henge|memorial': 'stones/grey/sky',
  'temple|monastery|holy': `temple/${STONE}/sky,gold -,trio`,
  'fortress vader|spire|throne|great mothers': 'spires/black,slate/red',
  'palace|castle|lake': `palace/${STONE}/teal,rust,gold -,pair,trio`,
  'lab|research|science|observatory|rotunda|sundari|gunga|tipoca|eisley|oscillator': `dome/${STONE}/sky,gold -,pair,trio`,
  'tower|citadel|vault': `tower/${STONE}/sky,gold`,
  arena: 'arena/sand,rust/red',
  plains: 'stones/moss/gold -,trio',
  'dune|wastes|cliffs|mount': 'cliffs/rust,sand/gold -,pair',
  camp: 'tents/sand,cream/red',
  'village|\\w*town': 'huts/sand,cream/rust,brown -,pair,trio',
  'yard|manufactory|facility|dockyards': 'factory/slate,rust/orange',
  'prison|garrison|security': 'fortress/grey,slate/red',
  'command|headquarters|hq|complex|outpost|base': 'dish,bunker/silver,grey/red,sky',
  '': 'city,city,tower,dome/silver,slate,cream/gold,sky -,-,pair,trio',
};

/** The land that a title or a trait suggests. */
export const LANDS: Readonly<Record<string, readonly Backdrop[]>> = {
  'tatooine|jedha|geonosis|tusken|jawa|hutt|sand|desert': ['dunes', 'mesas'],
  'endor|kashyyyk|dagobah|yavin|takodana|sorgan|ewok|wookiee|gungan|forest': ['forest'],
  'hoth|ilum|mustafar|dathomir|snow|blizzard|echo base': ['peaks'],
  'coruscant|corellia|hosnian|senat|official': ['towers', 'towers', 'viewport', 'clouds'],
  'cloud city|kamino': ['clouds'],
  'naboo|lothal': ['dunes', 'forest'],
  'death star|imperial|first order|sith': ['corridor', 'corridor', 'viewport', 'towers', 'peaks'],
  pilot: ['hyperspace', 'orbit', 'clouds'],
};
