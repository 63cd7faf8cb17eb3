const EXTENSION =
  /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kts?|swift|dart|exs?|cs|c|h|cc|cpp|hpp|scala|lua|zig|vue|svelte|astro|html|s?css|mdx?|rst|txt|json[cl]?|ya?ml|toml|ini|cfg|xml|csv|sql|prisma|proto|graphql|sh|ps1|tf|gradle|mod|lock|ipynb)$/;
const WELL_KNOWN = /^(?:Makefile|Dockerfile|Gemfile|\.gitignore|\.env(?:\.\w+)?)$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|nest|three|chart|d3)\.js$/i;
const HOST = /^[\w.-]+\.(?:com|org|net|io|dev|in|ai)\//;

/** Whether a word, going by its shape alone, is the name or relative path of a file. */
export function looksLikeFile(word: string): boolean {
  if (HOST.test(word) || PRODUCT.test(word)) return false;
  const name = word.slice(word.lastIndexOf('/') + 1);
  if (WELL_KNOWN.test(name)) return true;
  return name === word ? EXTENSION.test(name.slice(1)) : /\.[a-z][a-z\d]{0,9}$/.test(name);
}

/** The files that a text names, in backticks or not. */
export function filesNamedIn(text: string): string[] {
  const words = text.match(/[\w./@[\]-]+/g) ?? [];
  const trimmed = words
    .filter((word) => word.length < 300)
    .map((word) => word.replace(/^\.\/|^\[|[.\]]+$/g, ''));
  return [...new Set(trimmed.filter((word) => !word.startsWith('//') && looksLikeFile(word)))];
}
