import { createContext, type ReactNode, useContext } from 'react';

export const HandCoverContext = createContext<ReactNode>(undefined);

/** In a hot-seat game, the lid of the viewer's hand. A board puts it in the positioned element that it should fill. */
export const HandCover = (): ReactNode => useContext(HandCoverContext);
