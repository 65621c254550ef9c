/** The card browser. */
import { type ReactNode, Suspense, use, useState } from 'react';
import { firstGameId, games, loadCardPool } from '../games.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Loading, Page } from '../kit/page.tsx';
import { Segments } from '../kit/segments.tsx';
import { CardSearch } from './card-search.tsx';
import type { Listing } from './pool.ts';

function Browser({ game }: { game: string }): ReactNode {
  const { cards, facets, Face, Large } = use(loadCardPool(game));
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
  const [game, setGame] = useState(firstGameId);
  return (
    <Page title="Cards">
      <Segments
        label="Game"
        options={Object.entries(games).map(([id, { title }]) => [id, title])}
        value={game}
        onChange={setGame}
      />
      <Suspense fallback={<Loading />}>
        <Browser key={game} game={game} />
      </Suspense>
    </Page>
  );
}
