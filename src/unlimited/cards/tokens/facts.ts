// One row a card; `readFacts` in ../../facts.ts names the columns.
export const facts = {
  'experience': 'SOR_T01|Experience|||Learned|upgrade token textless|0||1/1||',
  'shield': 'SOR_T02|Shield|||Armor|upgrade token|0||0/0||',
  'battle-droid': 'TWI_T01|Battle Droid||D|Separatist,Droid,Trooper|unit token ground textless|0|1/1|||',
  'clone-trooper': 'TWI_T02|Clone Trooper||H|Republic,Clone,Trooper|unit token ground textless|0|2/2|||',
  'tie-fighter': 'JTL_T01|TIE Fighter||D|Vehicle,Fighter|unit token space textless|0|1/1|||',
  'x-wing': 'JTL_T02|X-Wing||H|Vehicle,Fighter|unit token space textless|0|2/2|||',
  'the-force': 'LOF_T03|The Force||||marker token|||||',
  'spy': 'SEC_T01|Spy|||Official|unit token ground|0|0/2|||',
  'credit': 'LAW_T01|Credit|||Supply|marker token|||||',
  'mandalorian': 'ASH_T01|Mandalorian||V|Mandalorian|unit token ground|0|2/2|||',
  'advantage': 'ASH_T02|Advantage|||Innate|upgrade token|0||1/0||',
  'weakness': 'HMW_T02|Weakness|||Condition|upgrade token textless|0||-1/-1||',
  'beast': 'HMW_T03|Beast|||Creature|unit token ground textless|0|3/3|||',
};
