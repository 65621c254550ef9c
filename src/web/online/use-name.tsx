import { type ReactNode, useState } from 'react';
import { takeName, useConnection } from './connection.ts';

/** The field for a guest's name. `settle` registers or renames, and goes before whatever needs a guest. */
export function useName(): { field: ReactNode; settle: () => Promise<void> } {
  const { guest } = useConnection();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? guest?.name ?? '';
  return {
    field: (
      <label className="field online-name">
        <span>Your name</span>
        <input required autoComplete="nickname" value={name} onChange={(event) => setTyped(event.target.value)} />
      </label>
    ),
    async settle() {
      if (!name.trim()) throw new Error('Type your name first. The other players will see it.');
      if (name !== guest?.name) await takeName(name);
    },
  };
}
