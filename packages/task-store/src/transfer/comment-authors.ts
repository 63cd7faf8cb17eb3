/** Something that happened at an ISO time. */
export interface Stamped {
  at: string;
}

/** Pairs a task's comments with their `comment_added` rows. Both lists are oldest first. */
export function matchAuthors<Comment extends Stamped, Event extends Stamped>(
  comments: Comment[],
  events: Event[],
): [Comment, Event][] {
  const unpaired = [...events];
  // Comments from before there was a history have no row, so the newest pair off first.
  return comments.toReversed().flatMap((comment, index, newestFirst): [Comment, Event][] => {
    const event = unpaired.at(-1);
    if (!event) return [];
    const gapTo = ({ at }: Stamped) => Math.abs(Date.parse(event.at) - Date.parse(at));
    const older = newestFirst[index + 1];
    const fitsOlder = older && gapTo(older) < gapTo(comment);
    // While comments outnumber rows, this one may be the one that lost its row.
    if (comments.length - index > unpaired.length && fitsOlder) return [];
    unpaired.pop();
    return [[comment, event]];
  });
}
