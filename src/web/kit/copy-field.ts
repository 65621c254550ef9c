/** Selects a field's text and copies it. If it could not, the text stays selected for the reader to copy. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  if (!field) return false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Without TLS, as on a club's network, there is no clipboard API.
    return document.execCommand('copy');
  }
}
