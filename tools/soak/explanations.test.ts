import { expect, it } from 'vitest';
import { Match } from '../../src/core/match.ts';
import { Random } from '../../src/core/random.ts';
import { unlimited } from '../../src/unlimited/unlimited.ts';
import { unlimitedSubject } from './unlimited-subject.ts';

const idsIn = (json) => JSON.stringify(json ?? '').match(/(?<=\[\[|"id":")[\w-]+/g) ?? [];

/** The cards that the seat might have expected among the options. */
function expected({ sides }, { kind, run }, seat) {
  const [own, other] = [sides[seat], sides[1 - seat]];
  if (kind === 'action') return [...own.hand.cards, ...own.units];
  return kind === 'defender' && !run ? [other.base, ...other.units] : [];
}

it('in random games of all sets, each card left out says why, and no explanation names an unseen card', () => {
  const subject = unlimitedSubject();
  const met = { reasons: 0, sums: 0, layers: 0 };
  for (let game = 0; game < 20; game++) {
    const random = Random.from(`why ${game}`);
    const choose = subject.player(random, new Set());
    const match = new Match(unlimited, unlimited.start(subject.setup(random)), (step) => `${game} ${step}`);
    while (!match.result) {
      const [seat] = match.deciding;
      const [view, prompt] = [match.view(seat), match.prompt(seat)];
      for (const { ref, id } of expected(view, prompt, seat)) {
        if (prompt.options.some(({ card, kind }) => card?.ref === ref && kind !== 'ability')) continue;
        expect(prompt.whyNot[ref], id).toBeDefined();
        met.reasons++;
      }
      const { layers, sides } = match.view('spectator');
      const sums = sides.flatMap(({ units }) => units.flatMap((unit) => unit.sums ?? []));
      if (layers || sums.length > 0) {
        const withoutSums = JSON.parse(JSON.stringify(sides, (key, value) => (key === 'sums' ? undefined : value)));
        const seen = new Set(idsIn([withoutSums, match.log('spectator')]));
        expect(idsIn([layers, sums]).filter((id) => !seen.has(id))).toEqual([]);
      }
      if (prompt.kind === 'action') {
        const stats = sums.filter(({ name }) => name === 'Power' || name === 'HP');
        expect(JSON.stringify(stats)).not.toContain('other effects');
      }
      met.sums += sums.length;
      met.layers += layers?.length ?? 0;
      match.answer(seat, prompt.options[choose(match.decision(seat).question, match.state)].key);
    }
  }
  for (const count of Object.values(met)) expect(count).toBeGreaterThan(20);
});
