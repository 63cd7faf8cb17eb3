const MAX_LISTED = 8;

/** Text as a part of a branch's or a folder's name. */
export function slug(text: string): string {
  return (text.slice(-48).match(/[a-z\d]+/gi) ?? ['plan']).join('-');
}

/** The first few items, and how many more there are. */
export function listOf(items: readonly string[]): string {
  const more = items.length - MAX_LISTED;
  return items.slice(0, MAX_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
