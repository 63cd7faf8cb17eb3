import { ancestors, type Part } from '../syntax/part.ts';
import type { Found } from './find-tasks.ts';
import { HEADINGS, nameAbove } from './headings.ts';

/** Only a remark may follow: `~~Use Redis~~ Use a Map` is still work. */
const STRUCK_OUT =
  /^\**~~[^~]+~~[\s*]*(?:$|[-–—:(]|\[(?!.*\]\()|n\/a|not? |cancell?ed|skipped|removed|dropped|deferred|supersed|obsolete)/i;

/** Gives a role to the boxes that are no work for now, whatever counts as one task. */
export function setAside({ outline, dialect, roles, reasons }: Found): void {
  const besideLabels = new Set(outline.boxes.map((box) => box.label && box.parent));
  for (const box of outline.boxes) {
    const above = ancestors(box).filter((part) => part !== outline.title);
    const under = (pattern?: RegExp) => pattern && nameAbove(box, pattern, outline.title);
    const isWork = [box, ...above].some(
      (part) => part.label && (part.kind === 'heading' || dialect.trustsLabels),
    );
    const parentBox = above.find((part) => part.box);
    const isContext = parentBox
      ? roles.get(parentBox) === 'context'
      : !isWork && (under(HEADINGS.criteria) || under(dialect.context));
    const isStray =
      dialect.needsLabels &&
      !(isWork || isContext || parentBox || under(HEADINGS.phase) || besideLabels.has(box.parent));
    const later =
      under(dialect.skipped) ??
      (isWork ? undefined : (under(HEADINGS.later) ?? under(HEADINGS.notWork)));
    const reason =
      (parentBox && reasons.get(parentBox)) ??
      (later && `under "${later.replaceAll('*', '').slice(0, 100)}"`) ??
      ownReason(box) ??
      (isStray ? 'without an id, and outside the phases' : undefined);
    if (reason) reasons.set(box, reason);
    if (reason || isContext) roles.set(box, reason ? 'skipped' : 'context');
  }
}

function ownReason({ box, words, title, block, children }: Part): string | undefined {
  if (box?.optional) return 'marked optional with *';
  if (!box?.done && STRUCK_OUT.test(title)) return 'struck out';
  if (words.startsWith('=')) return 'a legend';
  return !words && block.end - block.start === 1 && children.length === 0 ? 'empty' : undefined;
}
