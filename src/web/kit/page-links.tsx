import { type ReactNode, use, useLayoutEffect, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Menu } from './menu.tsx';
import { Pages } from './navigation.ts';

/** One row, however many pages there are: those that do not fit are under More. */
export function PageLinks(): ReactNode {
  const pages = use(Pages).flatMap(({ path, nav }) => (nav ? [{ path, nav }] : []));
  const [location, navigate] = useLocation();
  const row = useRef<HTMLDivElement>(null);
  const [fitting, setFitting] = useState(pages.length);
  useLayoutEffect(() => {
    const links = [...(row.current?.querySelectorAll('a') ?? [])];
    const measure = (): void => setFitting(links.filter((link) => link.offsetTop === links[0]?.offsetTop).length);
    measure();
    const sizes = new ResizeObserver(measure);
    // The links too, which change width when their font arrives.
    for (const each of [row.current, ...links]) if (each) sizes.observe(each);
    return () => sizes.disconnect();
  }, []);
  const more = pages.slice(fitting);
  const isAt = (path: string): boolean => location === path || location.startsWith(`${path}/`);
  return (
    <nav aria-label="Pages">
      <div className="page-links" ref={row}>
        {pages.map(({ path, nav }, index) => (
          <Link key={path} href={path} className={index < fitting ? '' : 'wrapped'} aria-current={isAt(path) && 'page'}>
            {nav}
          </Link>
        ))}
      </div>
      {more.length > 0 && (
        <Menu items={more.map(({ path, nav }) => ({ label: nav, onSelect: () => navigate(path) }))}>
          <button type="button" aria-current={more.some(({ path }) => isAt(path))}>
            More
          </button>
        </Menu>
      )}
    </nav>
  );
}
