/** Messages that say the same of several files, as one each: `a.glb and 3 more: …`. */
export function foldMessages(messages: Iterable<string>): string[] {
  const filesByText = new Map<string, string[]>();
  for (const message of new Set(messages)) {
    const [, file = '', text = message] = /^(.+?\.\w+)(: .*)$/s.exec(message) ?? [];
    filesByText.set(text, [...(filesByText.get(text) ?? []), file]);
  }
  return [...filesByText].map(
    ([text, [first, ...more]]) => `${first}${more.length > 0 ? ` and ${more.length} more` : ''}${text}`,
  );
}
