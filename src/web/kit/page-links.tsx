import { type ReactNode, use } from 'react';
import { Link, useLocation } from 'wouter';
import { listedAt, listedPages, PARTS, Pages, ShownPage } from './navigation.ts';

export function PartLinks(): ReactNode {
  const listed = listedPages(use(Pages));
  const [location] = useLocation();
  const here = listedAt(listed, location);
  return (
    <nav aria-label="Parts">
      {PARTS.map((part) => (
        <Link
          key={part}
          href={listed.find((page) => page.part === part)?.href ?? '/'}
          aria-current={part === here?.part}
        >
          {part}
        </Link>
      ))}
    </nav>
  );
}

/** A page's heading. On a listed page, the tabs of its part stand in for it. */
export function PageHeading({ title }: { title: string }): ReactNode {
  const { part, name } = use(ShownPage)?.nav ?? {};
  const tabs = listedPages(use(Pages)).filter((page) => page.part === part);
  if (tabs.length < 2) return <h1>{title}</h1>;
  return (
    <>
      <h1 className="visually-hidden">{title}</h1>
      <nav className="page-tabs" aria-label={part}>
        {tabs.map((tab) => (
          <Link key={tab.href} href={tab.href} aria-current={tab.name === name && 'page'}>
            {tab.name}
          </Link>
        ))}
      </nav>
    </>
  );
}
