/** Puts a save into the page's storage, as a game played there would have left it, and opens it. */
export async function openSave(page, { summary, record }) {
  await page.evaluate(() => (location.hash = '#/'));
  await page.getByRole('heading', { name: 'Star Wars: Unlimited' }).waitFor();
  await page.evaluate(
    ([summary, record]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('stardeck-games');
        opening.onsuccess = () => {
          const change = opening.result.transaction(['summaries', 'records'], 'readwrite');
          change.objectStore('summaries').put(summary);
          change.objectStore('records').put(record, summary.id);
          change.oncomplete = resolve;
          change.onerror = reject;
        };
      }),
    [summary, record],
  );
  await page.evaluate((id) => (location.hash = `#/solo/${id}`), summary.id);
}
