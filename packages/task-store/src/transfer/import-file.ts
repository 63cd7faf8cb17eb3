import { readText } from '@tasklane/base';
import type { ChecklistProgress } from '../checklist/types.ts';
import type { Session } from '../session.ts';
import { importChecklist } from './divide-and-conquer.ts';
import { importExport, isExport } from './import-export.ts';

const MAX_BYTES = 500 * 2 ** 20;

/** What an import brought in. */
export type TaskImport =
  { kind: 'export'; tasks: number } | ({ kind: 'checklist' } & ChecklistProgress);

/** Reads a Tasklane export or a divide-and-conquer file. */
export function importFile(session: Session, file: string): TaskImport {
  const text = readText(file, MAX_BYTES);
  return isExport(text)
    ? { kind: 'export', tasks: importExport(session.database, text, file) }
    : { kind: 'checklist', ...importChecklist(session, text, file) };
}
