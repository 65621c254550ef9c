/** Every face that a card can show, as the network knows it. */
import type { KnownCard } from '../../../core/encoding.ts';
import { definitionOf, playableDefinitions, tokenDefinitions } from '../../cards/pool.ts';
import type { Card } from '../../rules/card.ts';
import type { Definition, Face } from '../../rules/definition.ts';
import { tagsOf } from './card-tags.ts';
import { type Removal, removalOf } from './removal.ts';

export class KnownFace implements KnownCard {
  readonly name: string;
  /** In the vocabulary. */
  readonly place: number;
  private readonly definition: Definition;
  private readonly face: Face;
  private knownRemoval: Removal | undefined | null = null;

  constructor(name: string, place: number, definition: Definition, face: Face) {
    this.name = name;
    this.place = place;
    this.definition = definition;
    this.face = face;
  }

  get removal(): Removal | undefined {
    if (this.knownRemoval === null) this.knownRemoval = removalOf(this.face);
    return this.knownRemoval;
  }

  tags(): string[] {
    return tagsOf(this.definition, this.face);
  }
}

const byFace = new Map<Face, KnownFace>();
/** By the definition's number, which is quicker than the map. */
const fronts: KnownFace[] = [];

for (const definition of [...playableDefinitions, ...tokenDefinitions].sort((a, b) => a.number - b.number)) {
  const { front, back, pilot, facts, number } = definition;
  const faces = { '': front, ' back': back, ' pilot': pilot.printed.abilities.length > 0 ? pilot : front };
  for (const [suffix, face] of Object.entries(faces))
    if (!byFace.has(face)) byFace.set(face, new KnownFace(facts.id + suffix, byFace.size, definition, face));
  fronts[number] = byFace.get(front) as KnownFace;
}

export const knownFaces: readonly KnownFace[] = [...byFace.values()];

/** A card in play as a copy is known as what it copies. */
export const frontOf = (definition: Definition): KnownFace =>
  fronts[(definition.copy ? (definitionOf(definition.copy.of) ?? definition) : definition).number] as KnownFace;

export const knownFaceOf = ({ definition, face }: Card): KnownFace =>
  (face !== definition.front && byFace.get(face)) || frontOf(definition);

/** The two vectors of a card in a position. */
export const IN_PLAY = 0;
export const IN_HAND = 1;
