import './overlays.css';
import * as Radix from '@radix-ui/react-dropdown-menu';
import type { ReactNode } from 'react';

export interface MenuItem {
  readonly label: string;
  readonly onSelect: () => void;
  readonly danger?: boolean;
}

/** `children` is the button that opens it. */
export function Menu({ items, children }: { items: readonly MenuItem[]; children: ReactNode }): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="menu" sideOffset={6} collisionPadding={8}>
          {items.map(({ label, onSelect, danger }) => (
            <Radix.Item key={label} className={`menu-item ${danger ? 'error' : ''}`} onSelect={onSelect}>
              {label}
            </Radix.Item>
          ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
