import { clip, oneLine } from '@tasklane/base';
import type { TaskStore } from '@tasklane/task-store';
import { AUTHOR } from '../plan/source.ts';
import { stageOf } from '../plan/stage.ts';
import { type Step, toNode } from '../plan/step.ts';
import { type PlanRunEvent, type RunDetail, taskReport } from './report.ts';

const MAX_NOTES = 200;

/** A run that has just been stored. */
export interface Opening {
  store: TaskStore;
  id: number;
  steps: Step[];
  detail: RunDetail;
  costUsd: number;
  emit(event: PlanRunEvent): void;
}

/** A live run's state. Every change is in the store before anything acts on it. */
export class RunRecord {
  readonly store: TaskStore;
  readonly id: number;
  readonly steps: Step[];
  readonly detail: RunDetail;
  readonly emit: Opening['emit'];
  readonly #byId: Map<string, Step>;
  #costUsd: number;

  constructor(opening: Opening) {
    this.store = opening.store;
    this.id = opening.id;
    this.steps = opening.steps;
    this.detail = opening.detail;
    this.emit = opening.emit;
    this.#costUsd = opening.costUsd;
    this.#byId = new Map(this.steps.map((step) => [step.id, step]));
  }

  /** What has been spent, with the unfinished runs that this one continues. */
  get costUsd(): number {
    return this.#costUsd;
  }

  /** The step with this id. */
  find(id: string | undefined): Step | undefined {
    return this.#byId.get(id ?? '');
  }

  /** Changes a step, and with its state, the stage of its task. */
  update(step: Step, changes: Partial<Step>): void {
    const isNewState = changes.state !== undefined && changes.state !== step.state;
    const stage = stageOf(step);
    Object.assign(step, changes);
    this.store.transaction(() => {
      this.store.runs.updateNode(this.id, toNode(step));
      if (step.kind === 'gate' || stage === stageOf(step)) return;
      this.store.updateTask(step.taskId, { stage: stageOf(step) }, AUTHOR);
    });
    if (isNewState) this.emit({ type: 'task', task: taskReport(step), costUsd: this.#costUsd });
  }

  /** Changes what the run keeps beside its steps. */
  remember(changes: Partial<RunDetail>): void {
    this.store.runs.update(this.id, { detail: Object.assign(this.detail, changes) });
  }

  /** Tells the user something now, and again at the end. */
  note(text: string): void {
    if (this.detail.notes.includes(text)) return;
    this.remember({ notes: [...this.detail.notes, text].slice(-MAX_NOTES) });
    this.emit({ type: 'note', text });
  }

  /** Adds what an agent cost to its attempt, its step and the run. */
  charge(step: Step, attempt: number, costUsd: number): void {
    const plus = (before: number) => Number((before + costUsd).toFixed(8));
    this.#costUsd = plus(this.#costUsd);
    this.store.transaction(() => {
      this.store.attempts.update(attempt, { costUsd });
      this.store.runs.update(this.id, { costUsd: this.#costUsd });
      this.update(step, { costUsd: plus(step.costUsd), allowanceUsd: undefined });
    });
  }

  /** Records what is being done in an attempt. */
  activity(step: Step, attempt: number, said: string): void {
    const text = clip(oneLine(said), 500);
    this.store.transaction(() => {
      this.store.attempts.log(attempt, text);
      this.update(step, { activity: text });
    });
    this.emit({ type: 'activity', id: step.id, lane: step.lane ?? 1, text });
  }

  /** Puts parts before the step that they come of, and makes it wait for them. */
  addParts(step: Step, parts: Step[]): void {
    for (const part of parts) {
      const task = { title: part.title, description: part.text, parentId: step.taskId };
      part.taskId = this.store.createTask({ ...task, type: 'chore', stage: 'planned' }, AUTHOR).id;
      this.#byId.set(part.id, part);
    }
    step.dependsOn = [...step.dependsOn, ...parts.map(({ id }) => id)];
    this.steps.splice(this.steps.indexOf(step), 0, ...parts);
    this.store.runs.setNodes(this.id, this.steps.map(toNode));
    for (const part of parts)
      this.emit({ type: 'task', task: taskReport(part), costUsd: this.#costUsd });
  }

  /** Takes out the gate at the end, for a run in which every commit has to pass anyway. */
  dropFinalGate(): void {
    if (this.steps.at(-1)?.kind !== 'gate') return;
    this.steps.pop();
    this.store.runs.setNodes(this.id, this.steps.map(toNode));
  }
}
