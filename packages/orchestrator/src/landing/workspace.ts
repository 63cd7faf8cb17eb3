import type { CompanionEdits, Crew, FileContents, Work } from '../attempt/crew.ts';
import type { Landing } from '../git/trailers.ts';
import type { Step } from '../plan/step.ts';

/** What the user is told at the end about the work. */
export interface Delivery {
  notes: string[];
  /** What is left for the user to do. */
  next: string[];
}

/** Where a plan's work goes: a branch fed by lanes, or in place, the folder itself. */
export interface Workspace {
  /** The commit that the run starts from. Empty in place, like every commit there. */
  readonly start: string;
  /** Whether the user already has `start`. */
  readonly isDelivered: boolean;
  /** What git says has landed. Undefined in place. */
  readonly landings: Landing[] | undefined;
  /** The user's branch. */
  readonly target: string | undefined;
  /** The user's commit. */
  readonly head: string | undefined;
  readonly notes: string[];
  readonly crew: Crew;
  /** Whether the project has nothing yet that a check could pass on. */
  isEmpty(): Promise<boolean>;
  /** Brings back the saved work of steps, and what a crash left in lanes. */
  recover(steps: Step[]): Promise<Step[]>;
  /** Removes what an earlier run left behind. */
  sweep(): Promise<void>;
  /** Makes `start` the plan's newest commit. */
  begin(): Promise<void>;
  companions(): FileContents;
  /** A step's commit on `onto`, or the files that conflict. */
  join(step: Step, work: Work | undefined, onto: string): Promise<string | string[]>;
  advance(from: string, to: string): Promise<void>;
  /** Puts a step's unfinished work on a branch, and returns its name. */
  keep(step: Step, work: Work): Promise<string | undefined>;
  /** The commit of a branch that `keep` made, with anything that the user has added to it. */
  takeUp(branch: string): Promise<string | undefined>;
  /** Deletes a branch that `keep` made, unless the user has moved it since it was taken up. */
  discard(branch: string): Promise<void>;
  /** Writes edits of companions to the user's folder. Returns a note for each that it could not. */
  writeBack(edits: CompanionEdits): Promise<string[]>;
  changedFiles(from: string, to: string): Promise<string[]>;
  /** Hands over `passed`, unless told to `hold` it. `tip` is the plan's newest commit. */
  deliver(commits: { passed: string | undefined; tip: string; hold: boolean }): Promise<Delivery>;
}

// What a project has before it has any code.
const PAPERWORK =
  /(^|\/)(\.[^/]+\/|\.[^/]+$|LICEN[CS]E[^/]*$|README[^/]*$)|\.(md|markdown)$|^specs\//i;

/** Whether a path is more than documents and settings. */
export function isCode(path: string): boolean {
  return !PAPERWORK.test(path);
}
