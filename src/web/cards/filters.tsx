import type { ReactNode } from 'react';
import type { Facet, Query } from './pool.ts';

interface FiltersProps {
  facets: readonly Facet[];
  query: Query;
  onChange: (query: Query) => void;
}

export function Filters({ facets, query, onChange }: FiltersProps): ReactNode {
  const choose = (name: string, values: readonly string[]): void =>
    onChange({ ...query, chosen: { ...query.chosen, [name]: values } });
  const control = ({ name, options, chips }: Facet): ReactNode => {
    const chosen = query.chosen[name] ?? [];
    const toggle = (value: string): void =>
      choose(name, chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
    return chips ? (
      <fieldset key={name} className="chips" aria-label={name}>
        <span className="eyebrow" aria-hidden>
          {name}
        </span>
        {options.map(({ value, label = value }) => (
          <button
            key={value}
            type="button"
            title={value}
            aria-pressed={chosen.includes(value)}
            onClick={() => toggle(value)}
          >
            {label}
          </button>
        ))}
      </fieldset>
    ) : (
      <select
        key={name}
        aria-label={name}
        className={chosen.length > 0 ? 'chosen' : ''}
        value={chosen[0] ?? ''}
        onChange={({ target }) => choose(name, target.value ? [target.value] : [])}
      >
        <option value="">Any {name.toLowerCase()}</option>
        {options.map(({ value, label = value }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    );
  };
  return (
    <>
      <div className="row filter-chips">{facets.filter(({ chips }) => chips).map(control)}</div>
      <div className="filter-lists">
        {facets.filter(({ chips }) => !chips).map(control)}
        <select
          aria-label="Order"
          value={query.order}
          onChange={({ target }) => onChange({ ...query, order: target.value as Query['order'] })}
        >
          <option value="number">Sort by set</option>
          <option value="cost">Sort by cost</option>
          <option value="name">Sort by name</option>
        </select>
      </div>
    </>
  );
}
