import type { ReactNode } from 'react';
import { FORMAT_IDS, FORMATS, type FormatId } from '../../../unlimited/decks/formats.ts';

export function FormatSelect({
  format,
  onChange,
}: {
  format: FormatId;
  onChange: (format: FormatId) => void;
}): ReactNode {
  return (
    <select aria-label="Format" value={format} onChange={({ target }) => onChange(target.value as FormatId)}>
      {FORMAT_IDS.map((id) => (
        <option key={id} value={id}>
          {FORMATS[id].name}
        </option>
      ))}
    </select>
  );
}
