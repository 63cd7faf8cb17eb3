/** The family of plans that a file belongs to. */
export type PlanDialect =
  | 'classic'
  | 'classic-list'
  | 'spec-kit'
  | 'kiro'
  | 'ai-dev-tasks'
  | 'openspec'
  | 'superpowers'
  | 'ralphex'
  | 'checklist';

/** What counts as one task: a top-level box, an innermost box, or a section. */
export type PlanUnit = 'item' | 'leaf' | 'heading';

/** An error or a warning. Lines count from 1. */
export interface PlanProblem {
  line: number;
  message: string;
}

/** One unit of work for an agent. Ticking changes only `done` and `doneSteps`. */
export interface PlanTask {
  /** The plan's own label, such as `T003` or `1.2`; without one, an id made from the title. */
  id: string;
  /** One line, without the label and tags. */
  title: string;
  /** The whole task as markdown: its words, steps and code, without any marks. */
  text: string;
  line: number;
  done: boolean;
  /** The steps that are already ticked. */
  doneSteps: string[];
  /** The heading of its phase, in a plan that has phases. */
  phase?: string;
  /** The commands of its `Check:` lines. */
  checks: string[];
  /** The slug of its `Mode:` line. */
  mode?: string;
  /** Its direct prerequisites, stated or implied by order, done ones too. Tasks may share one array. */
  dependsOn: readonly string[];
  /** The prerequisites that the plan states, as opposed to implies. */
  statedDependsOn: readonly string[];
  /** The headings and parent boxes above it, each with its notes, outermost first. */
  notes: readonly string[];
}

/** A parsed plan. It is plain data, and names no folder. */
export interface Plan {
  title?: string;
  dialect: PlanDialect;
  /** Whether tasks are grouped under `Phase` headings. */
  hasPhases: boolean;
  /** The objective, requirements and notes that all tasks share, as markdown. */
  context: string;
  /** Every task, done ones too, each after its prerequisites. */
  tasks: PlanTask[];
  /** What became of each box in the file. Every `skipped` box is covered by a warning. */
  boxes: { line: number; role: 'task' | 'parent' | 'step' | 'context' | 'skipped' }[];
  warnings: PlanProblem[];
}

/** How to read a plan. */
export interface PlanOptions {
  /** Overrides what the dialect counts as one task. */
  unit?: PlanUnit | undefined;
  /** Also demands the classic form's title, Objective, Requirements boxes and steps. */
  strict?: boolean | undefined;
}
