import { type ComponentType, createContext, lazy } from 'react';

export interface PageEntry {
  /** A wouter pattern; the page reads its parameters with `useParams`. */
  readonly path: string;
  /** Its name in the navigation, if it has one. */
  readonly nav?: string;
  readonly component: ComponentType;
}

/** Every page, for the frame that links to them. */
export const Pages = createContext<readonly PageEntry[]>([]);

/** A module's component, fetched when it is first shown. */
export function onDemand<Name extends string>(
  load: () => Promise<NoInfer<Record<Name, ComponentType>>>,
  name: Name,
): ComponentType {
  return lazy(async (): Promise<{ default: ComponentType }> => ({ default: (await load())[name] }));
}
