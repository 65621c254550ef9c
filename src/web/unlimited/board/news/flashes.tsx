import './news.css';
import { type CSSProperties, type ReactNode, useContext } from 'react';
import type { CardRef } from '../../../../unlimited/view/shapes.ts';
import { Icon } from '../../../kit/icon.tsx';
import { signed } from '../../card/card-face.tsx';
import { impactDelay } from './perform.ts';
import { NewsContext } from './use-news.ts';

/** What has just befallen a card, or the cards of a stack, shown over it. */
export function Flashes({ refs }: { refs: readonly CardRef[] }): ReactNode {
  return useContext(NewsContext).map((news) => {
    const among = (list: readonly CardRef[]): boolean => refs.some((ref) => list.includes(ref));
    const change = refs.map((ref) => news.life.get(ref)).find(Boolean);
    return (
      <span
        key={news.serial}
        className="flashes"
        style={{ '--impact': `${impactDelay(news)}ms` } as CSSProperties}
        aria-hidden
      >
        {among(news.defeated) && <span className="blast" />}
        {among(news.deployed) && <span className="blast golden" />}
        {change ? (
          <span className={`damage-flash ${change > 0 ? 'healed' : ''}`}>{signed(change)}</span>
        ) : (
          among(news.shieldsLost) && (
            <span className="damage-flash shielded">
              <Icon name="gi:broken-shield" />
            </span>
          )
        )}
      </span>
    );
  });
}
