import { type ReactNode, useState } from 'react';
import { plainText } from '../../../core/text.ts';
import { OptionList, type OptionListProps } from './option-list.tsx';

const MOST_SHOWN = 30;

/** Without accents, case or punctuation, so that "padme" finds Padmé and "r2d2" R2-D2. */
const folded = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replaceAll(/[^a-z0-9 ]/g, '');

export function NameSearch({ options, choose, likely }: OptionListProps & { likely: readonly string[] }): ReactNode {
  const [query, setQuery] = useState('');
  const wanted = folded(query).trim();
  const isLikely = new Set(likely.map(folded));
  const matches = options
    .map((option) => ({ option, name: folded(plainText(option.label)) }))
    .filter(({ name }) => wanted.split(' ').every((word) => name.includes(word)));
  // The closest first, which also puts a name ahead of all those that contain it.
  if (wanted)
    matches.sort((a, b) => +b.name.startsWith(wanted) - +a.name.startsWith(wanted) || a.name.length - b.name.length);
  else matches.sort((a, b) => +isLikely.has(b.name) - +isLikely.has(a.name));
  const found = matches.map(({ option }) => option);
  return (
    <>
      <input
        type="search"
        aria-label="Search the names"
        placeholder="Type to search"
        // biome-ignore lint/a11y/noAutofocus: typing is the way to answer
        autoFocus
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={({ key }) => key === 'Enter' && wanted && found[0] && choose(found[0])}
      />
      <div className="name-matches">
        <OptionList options={found.slice(0, MOST_SHOWN)} choose={choose} />
        {found.length === 0 && <p className="muted">No name matches.</p>}
        {found.length > MOST_SHOWN && <p className="muted">Type to find the other {found.length - MOST_SHOWN}.</p>}
      </div>
    </>
  );
}
