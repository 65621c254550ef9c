import './directory.css';
import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { Icon, type IconName } from '../kit/icon.tsx';
import { type Audience, listedPages, Pages } from '../kit/navigation.ts';

const AUDIENCES: readonly { audience: Audience; title: string; icon: IconName }[] = [
  { audience: 'newcomer', title: 'New to the games', icon: 'gi:open-book' },
  { audience: 'competitor', title: 'Playing to win', icon: 'gi:laurels-trophy' },
  { audience: 'organiser', title: 'Running a club', icon: 'gi:round-table' },
  { audience: 'programmer', title: 'Writing programs', icon: 'gi:vintage-robot' },
];

/** Leads each kind of visitor to the pages that are for them. */
export function Directory(): ReactNode {
  const listed = listedPages(use(Pages));
  return (
    <div className="directory">
      {AUDIENCES.map(({ audience, title, icon }) => {
        const pages = listed
          .filter(({ pitches }) => pitches?.[audience])
          .sort((a, b) => Number(b.firstFor === audience) - Number(a.firstFor === audience));
        return (
          pages.length > 0 && (
            <section key={audience} className={`for-${audience}`} aria-label={title}>
              <h2>
                <Icon name={icon} /> {title}
              </h2>
              <ul>
                {pages.map(({ href, name, pitches }) => (
                  <li key={href}>
                    <Link href={href}>{name}</Link> <span className="muted">{pitches?.[audience]}</span>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}
