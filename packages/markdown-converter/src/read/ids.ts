import { crc32 } from 'node:zlib';
import type { Part } from '../syntax/part.ts';

/** Gives each task an id of its own. A repeated one is followed by `-2`, `-3` and so on. */
export function nameTasks(tasks: Part[]): Map<Part, string> {
  const ids = new Map<Part, string>();
  const taken = new Set(tasks.map(({ label }) => label?.toLowerCase()));
  const counts = new Map<string, number>();
  for (const task of tasks) {
    const base = task.label ?? madeUpId(task);
    const key = base.toLowerCase();
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && taken.has(`${key}-${count}`)) count++;
    counts.set(key, count);
    ids.set(task, count === 1 ? base : `${base}-${count}`);
  }
  return ids;
}

/** Made from the task's words alone, so that it survives moving the task and editing others. */
function madeUpId({ title, parent }: Part): string {
  const plain = (text: string) => text.normalize('NFKD').toLowerCase().replace(/\s+/g, ' ');
  const own = plain(title);
  const words = own
    .replace(/\p{M}/gu, '')
    .slice(0, 80)
    .match(/[a-z\d]+/g) ?? ['task'];
  const hash = crc32(
    parent?.kind === 'item' ? `${plain(parent.title.slice(0, 200))}\n${own}` : own,
  );
  return `${words.slice(0, 3).join('-').slice(0, 40).replace(/-$/, '')}-${hash.toString(36).padStart(5, '0').slice(-5)}`;
}
