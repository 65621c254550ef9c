import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Kind } from '../../protocol/account-messages.ts';

export const profileRoute = (name: string): string => `/ladder/${encodeURIComponent(name)}`;

/** A guest can take any name, so a name alone says nothing of who it is. */
export function KindMark({ kind }: { kind: Kind | null | undefined }): ReactNode {
  return <small className={`kind-mark ${kind ?? 'guest'}`}>{kind ?? 'guest'}</small>;
}

export function PlayerName({
  name,
  kind,
  linked,
}: {
  name: string;
  kind?: Kind | null | undefined;
  linked?: boolean;
}): ReactNode {
  return (
    <span>
      <bdi>{linked && kind ? <Link href={profileRoute(name)}>{name}</Link> : name}</bdi> <KindMark kind={kind} />
    </span>
  );
}
