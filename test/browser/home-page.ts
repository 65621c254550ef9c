/** Each game's card on the home page loads by itself, so a button that both have is found by its card. */
const pressOn = (title) => (page, name) =>
  page.getByRole('region', { name: title, exact: true }).getByRole('button', { name }).click();

export const pressForUnlimited = pressOn('Star Wars: Unlimited');
export const pressForRealms = pressOn('Star Realms');
