/** A deck list in the forms that other programs read. */
import { type DeckList, type Entry, LONGEST_NAME } from './deck-list.ts';
import { factsOf } from './lookup.ts';

/** Karabast refuses longer JSON, a missing name and any key but these. */
const KARABAST_LIMIT = 5000;

export interface SwudbDeck {
  readonly metadata: { readonly name: string; readonly author?: string };
  readonly leader?: Entry;
  readonly secondleader?: Entry;
  readonly base?: Entry;
  readonly deck: readonly Entry[];
  readonly sideboard: readonly Entry[];
}

/** Its own name, or else its leader's and base's. */
export function titleOf({ name, leaders, base }: DeckList): string {
  return name.trim() || [...leaders, ...(base ? [base] : [])].map((id) => factsOf(id).title).join(' / ') || 'New deck';
}

const alone = (id: string): Entry => ({ id, count: 1 });
const firstPrinting = ({ id, count }: Entry): Entry => ({ id: factsOf(id).code, count });

export function swudbDeck(list: DeckList): SwudbDeck {
  const [leader, secondleader] = list.leaders.map(alone).map(firstPrinting);
  return {
    metadata: { name: titleOf(list), ...(list.author ? { author: list.author } : {}) },
    ...(leader && { leader }),
    ...(secondleader && { secondleader }),
    ...(list.base ? { base: firstPrinting(alone(list.base)) } : {}),
    deck: list.main.map(firstPrinting),
    sideboard: list.sideboard.map(firstPrinting),
  };
}

/** Karabast refuses a name that has a double quote, or no ASCII letter. */
function karabastName(list: DeckList): string {
  const own = titleOf(list);
  const added = /[a-z]/i.test(own) ? '' : ` (${titleOf({ ...list, name: '' })})`;
  return `${own.slice(0, LONGEST_NAME - added.length)}${added}`.replaceAll('"', "'");
}

export function swudbJson(list: DeckList): string {
  const deck = swudbDeck({ ...list, name: karabastName(list) });
  const cardALine = JSON.stringify(deck, undefined, 2).replace(
    /\{\n +("id": "\w+"),\n +("count": \d+)\n +\}/g,
    '{ $1, $2 }',
  );
  return cardALine.length < KARABAST_LIMIT ? cardALine : JSON.stringify(deck);
}

function meleeLine({ id, count }: Entry): string {
  const { title, subtitle } = factsOf(id);
  return `${count} ${title}${subtitle ? ` | ${subtitle}` : ''}`;
}

export function meleeText({ leaders, base, main, sideboard }: DeckList): string {
  const sections = {
    MainDeck: main,
    Leader: leaders.map(alone),
    Base: base ? [alone(base)] : [],
    Sideboard: sideboard,
  };
  return Object.entries(sections)
    .filter(([, entries]) => entries.length > 0)
    .map(([heading, entries]) => [heading, ...entries.map(meleeLine)].join('\n'))
    .join('\n\n');
}
