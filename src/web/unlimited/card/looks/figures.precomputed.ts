/** The whole pool is cast at once, tokens first, so that like cards get unlike figures. */
import { factsById } from '../../../../unlimited/cards/all-facts.ts';
import type { Facts } from '../../../../unlimited/facts.ts';
import { casting, lookUp } from '../../../art/casting.ts';
import { CHARACTERS } from './characters.ts';
import { CREATURES } from './creatures.ts';
import { CLOTHES, CROWD, HEADS, PROPS, UNIFORMS, UNKNOWN_FACE } from './people.ts';
import { PLACES } from './places.ts';
import { SABERS, THING_TRAITS, THINGS, TOKENS } from './things.ts';
import { VEHICLES } from './vehicles.ts';

const character = lookUp(CHARACTERS);
const creature = lookUp(CREATURES);
const uniform = lookUp(UNIFORMS);
const head = lookUp(HEADS);
const clothes = lookUp(CLOTHES);
const prop = lookUp(PROPS);
const place = lookUp(PLACES);
const saber = lookUp(SABERS);
const thing = lookUp(THINGS);
const thingByTrait = lookUp(THING_TRAITS);
const token = lookUp(TOKENS);
const vehicle = lookUp(VEHICLES);

/** A ship with a name is one of a kind, so it has an escort in place of copies. */
const alone = (recipe: string, arena: Facts['arena']): string =>
  arena === 'space' ? recipe.replace('pair', 'escort').replace('trio', 'screen') : recipe.replaceAll(/pair|trio/g, '-');

function personRecipes({ title, traits, unique }: Facts): readonly string[] {
  const named = unique ? character(title) : undefined;
  if (named) return [named].flat();
  const words = `${title} ${traits.join(' ')}`;
  const face =
    unique && head(words)?.startsWith('human/fair,') && !traits.includes('Pilot') ? UNKNOWN_FACE : head(words);
  const recipe = uniform(words) ?? `${face} ${clothes(traits.join(' ') || title)} ${prop(words)}`;
  return [CROWD.test(title) && !unique ? `${recipe} pair,trio` : recipe];
}

function recipesOf(facts: Facts): readonly string[] {
  const { type, title, traits, arena } = facts;
  const either = (recipes: string | readonly string[] = []): readonly string[] => [recipes].flat();
  if (type === 'base') return either(place(title));
  if (type !== 'unit' && type !== 'leader') {
    if (traits.includes('Lightsaber') || title === 'The Darksaber') return either(saber(title));
    return either((facts.token ? token : thing)(title) ?? thingByTrait(traits.join(' ') || title));
  }
  if (traits.includes('Vehicle')) {
    const recipes = either(vehicle(`${title} ${traits.join(' ')} ${arena}`));
    return facts.unique && !CROWD.test(title) ? recipes.map((recipe) => alone(recipe, arena)) : recipes;
  }
  if (traits.includes('Creature')) return either(creature(title));
  if (/turret|ion cannon/i.test(title)) return ['emplacement/silver,sand/red -,pair'];
  return personRecipes(facts);
}

const cast = casting();
const pool = [...factsById.values()].sort((a, b) => Number(b.token) - Number(a.token));

export const FIGURES: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  pool.map((facts) => [facts.id, cast(facts.id, recipesOf(facts)).parts.map((part) => part.join('/'))]),
);
