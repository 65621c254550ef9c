/** The card browser. */
import { type ReactNode, Suspense, use, useState } from 'react';
import { Dialog } from '../kit/dialog.tsx';
import { Loading, Page } from '../kit/page.tsx';
import { Segments } from '../unlimited/decks/controls.tsx';
import { CardSearch } from './card-search.tsx';
import type { Listing, Pool } from './pool.ts';

const POOLS = {
  'Star Wars: Unlimited': () => import('../unlimited/card-pool.tsx'),
  'Star Realms': () => import('../realms/card-pool.tsx'),
} satisfies Record<string, () => Promise<{ pool: Pool }>>;
type Game = keyof typeof POOLS;

const loading: Partial<Record<Game, Promise<{ pool: Pool }>>> = {};

function Browser({ game }: { game: Game }): ReactNode {
  loading[game] ??= POOLS[game]();
  const { cards, facets, Face, Large } = use(loading[game]).pool;
  const [opened, open] = useState<Listing>();
  const tile = (card: Listing): ReactNode => (
    <button type="button" className="card-button" onClick={() => open(card)}>
      <Face id={card.id} />
    </button>
  );
  return (
    <>
      <CardSearch
        cards={cards}
        facets={facets}
        tile={tile}
        onEnter={open}
        keysHelp="/ search · ↑↓ choose · Enter opens"
      />
      {opened && (
        <Dialog title={opened.name} className="card-dialog" onClose={() => open(undefined)}>
          <Large id={opened.id} />
        </Dialog>
      )}
    </>
  );
}

export function CardsPage(): ReactNode {
  const [game, setGame] = useState<Game>('Star Wars: Unlimited');
  return (
    <Page title="Cards">
      <Segments
        label="Game"
        options={(Object.keys(POOLS) as Game[]).map((each) => [each, each])}
        value={game}
        onChange={setGame}
      />
      <Suspense fallback={<Loading />}>
        <Browser key={game} game={game} />
      </Suspense>
    </Page>
  );
}
