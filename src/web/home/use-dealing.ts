import { useState } from 'react';

/** Starts a game, and says whether one is being dealt or why the last could not be. */
export function useDealing(): {
  dealing: boolean;
  fault: string | undefined;
  deal: (start: () => Promise<void>) => void;
} {
  const [dealing, setDealing] = useState(false);
  const [fault, setFault] = useState<string>();
  const deal = (start: () => Promise<void>): void => {
    setDealing(true);
    start().catch((error: Error) => {
      setFault(error.message);
      setDealing(false);
    });
  };
  return { dealing, fault, deal };
}
