import type { ReactNode } from 'react';
import { takeName, useConnection } from './connection.ts';
import { remember, useRemembered } from './remembered.ts';

/** The field for a guest's name; an account needs none. `settle` registers or renames, and goes before whatever needs a guest. */
export function useName(): { field: ReactNode; settle: () => Promise<void> } {
  const { guest } = useConnection();
  const { name: typed } = useRemembered();
  const name = typed ?? guest?.name ?? '';
  const settle = async (): Promise<void> => {
    if (guest?.kind) return;
    if (!name.trim()) throw new Error('Type your name first. The other players will see it.');
    if (name !== guest?.name) await takeName(name);
    remember((now) => ({ name: now.name === name ? undefined : now.name }));
  };
  return {
    field: !guest?.kind && (
      <label className="field online-name">
        <span>Your name</span>
        <input
          required
          autoComplete="nickname"
          value={name}
          onChange={({ target }) => remember(() => ({ name: target.value }))}
          // A name that is refused stays in the field, and is refused aloud when it is needed.
          onBlur={() => guest && settle().catch(() => {})}
        />
      </label>
    ),
    settle,
  };
}
