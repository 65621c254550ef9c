/** A sign-up sheet as people type or paste it: a name to a line, perhaps numbered, or one line of names with commas. */
export function readNames(text: string): string[] {
  const lines = text.split(/[\r\n\u2028\u2029]+/).filter((line) => line.trim());
  return (lines.length === 1 ? text.split(/[,;\t]/) : lines)
    .map((line) =>
      line
        .trim()
        .replace(/^(?:\d+(?:[.)]\s|\t)|[-*•]\s)\s*/, '')
        .replace(/[,;]$/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean);
}
