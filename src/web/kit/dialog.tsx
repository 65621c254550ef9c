import './overlays.css';
import * as Radix from '@radix-ui/react-dialog';
import { type ReactNode, useState } from 'react';

interface DialogProps {
  title: ReactNode;
  onClose: () => void;
  /** Wide enough for rows of cards. */
  wide?: boolean;
  className?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, className = '', children }: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" data-layer>
          <Radix.Content
            className={`dialog stack ${wide ? 'wide' : ''} ${className}`}
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <Radix.Title className="dialog-title">{title}</Radix.Title>
            {children}
            <Radix.Close className="dialog-close" aria-label="Close">
              ×
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps {
  title: ReactNode;
  /** The words on the button that goes ahead. */
  action: string;
  /** The key of the answer that going ahead gives, for a guide to point at. */
  answer?: string;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks before something that is hard to take back. `onClose` is called whichever way it ends. */
export function Confirm({ title, action, answer, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {children && <div>{children}</div>}
      <div className="row dialog-actions">
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" className="button primary" data-gives={answer} onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
