import type { Sql } from '../database/sql.ts';
import { invalid } from './fields.ts';

const MAX_QUERY = 1000;
/**
 * A task's first comments are part of its own entry in `search`, so that most searches are one
 * lookup. Each later one has an entry in `search_comments`, so that a long thread stays cheap.
 */
const JOINED_COMMENTS = 50;
const LATE_COMMENTS = `SELECT key, body FROM comments WHERE task = ? ORDER BY key LIMIT -1 OFFSET ${JOINED_COMMENTS}`;
/** A run of letters from scripts that put no space between words. */
const UNSPACED = /(?:(?=[\p{L}\p{N}])[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}])+/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const SUFFIX = /[+#]+$/;

/** What a search asks of the index, and what it asks of the text itself. */
export interface Search {
  /** An FTS5 expression for each term that has letters or digits. */
  phrases: string[];
  /** What the index leaves out: terms of punctuation alone, and the end of `C++` or `C#`. */
  literals: string[];
}

/** Turns what a user typed into a search in which no character is an operator. */
export function parseSearch(query: string): Search {
  if (query.length > MAX_QUERY) {
    throw invalid(`The query is over the limit of ${MAX_QUERY} characters. Use fewer words.`);
  }
  const terms = [...new Set(query.split(/[\s\0]+/).filter(Boolean))];
  return {
    phrases: terms.filter((term) => WORD_CHARACTER.test(term)).map(toPhrase),
    literals: terms.flatMap((term) =>
      WORD_CHARACTER.test(term) ? (SUFFIX.exec(term) ?? []) : term,
    ),
  };
}

/** Makes a task's text, as it now stands, findable. */
export function indexText(sql: Sql, task: number): void {
  const texts = sql.column<string>(
    `SELECT concat_ws(' ', title, description, context) FROM tasks WHERE key = @task
     UNION ALL SELECT * FROM
       (SELECT body FROM comments WHERE task = @task ORDER BY key LIMIT ${JOINED_COMMENTS})`,
    { task },
  );
  sql.run(
    'INSERT OR REPLACE INTO search (rowid, words) VALUES (?, ?)',
    task,
    toWords(texts.join(' ')),
  );
}

/** Makes a task's newest comment findable. */
export function indexComment(sql: Sql, task: number, comment: { key: number; body: string }): void {
  if (sql.get(LATE_COMMENTS, task)) indexAlone(sql, comment);
  else indexText(sql, task);
}

/** Makes the text of a store that was filled in bulk findable. */
export function indexAllText(sql: Sql): void {
  for (const task of sql.column<number>('SELECT key FROM tasks')) {
    indexText(sql, task);
    for (const comment of sql.all<{ key: number; body: string }>(LATE_COMMENTS, task))
      indexAlone(sql, comment);
  }
}

/** Whether a comment with an entry of its own holds any of the phrases. */
export function touchesLateComments(sql: Sql, phrases: string[]): boolean {
  const query = 'SELECT 1 FROM search_comments WHERE search_comments MATCH ?';
  return phrases.some((phrase) => sql.get(query, phrase));
}

/** Makes a task findable by its tags. Both lists are JSON, as the column holds them. */
export function indexTags(sql: Sql, task: number, before: string, after: string): void {
  const parse = (json: string): string[] => JSON.parse(json);
  for (const tag of parse(before)) {
    sql.run('DELETE FROM search_tags WHERE tag = ? AND task = ?', foldTag(tag), task);
  }
  for (const tag of parse(after)) {
    sql.run('INSERT OR IGNORE INTO search_tags (tag, task) VALUES (?, ?)', foldTag(tag), task);
  }
}

/** A tag as the index holds it. */
export function foldTag(tag: string): string {
  return tag.trim().normalize().toLowerCase();
}

function indexAlone(sql: Sql, { key, body }: { key: number; body: string }): void {
  sql.run('INSERT INTO search_comments (rowid, words) VALUES (?, ?)', key, toWords(body));
}

/** Spells unspaced text as overlapping pairs, so that any part of it is a phrase: 数据 据库 库. */
function toWords(text: string): string {
  return text.normalize('NFKC').replace(UNSPACED, (run) => {
    const letters = [...run];
    return ` ${letters.map((letter, index) => letter + (letters[index + 1] ?? '')).join(' ')} `;
  });
}

function toPhrase(term: string): string {
  const words = toWords(term).replaceAll('"', '""');
  // The last pair holds the last letter already, and an exact phrase is the faster one.
  const withoutLast = words.replace(/(?<=\S(\S) )\1 $/u, '');
  // A word finds its longer forms, but `C++` should not find every word that starts with a c.
  const isExact = withoutLast !== words || SUFFIX.test(term);
  return `"${withoutLast}"${isExact ? '' : '*'}`;
}
