import { Maximize2, Minimize2 } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { AttemptRow, RunStep, RunView } from '../../wire.ts';
import { label, money, place } from '../format.ts';
import { taskHref } from '../state/urls.ts';
import { type Drawing, draw, NODE } from './layout.ts';
import { toneOf } from './outcome.tsx';

/** Above this, a layout takes seconds and its picture tells nothing, so the steps form a grid. */
const MAX_DRAWN = 300;
const PADDING = 40;
/** A graph shrinks by itself only while its text can still be read. */
const LEAST_SCALE = 0.75;

/** A plan's steps, coloured by state, with a line from each to those that wait for it. */
export function Graph({ view: { run, steps, attempts } }: { view: RunView }) {
  // States change all the time and the shape seldom does, so the boxes stay where they are.
  const shape = JSON.stringify(steps.map(({ id, after }) => [id, after]));
  const drawing = useMemo(
    () => (steps.length > 0 && steps.length <= MAX_DRAWN ? draw(steps) : undefined),
    [shape],
  );
  const [frame, room] = useWidth();
  const [fits, setFits] = useState(false);
  const whole = Math.min(1, (room - PADDING) / (drawing?.width ?? 1));
  const scale = fits ? whole : Math.max(whole, LEAST_SCALE);

  const tries = new Map<string, AttemptRow[]>();
  for (const attempt of attempts) {
    tries.set(attempt.taskId, [...(tries.get(attempt.taskId) ?? []), attempt]);
  }
  const states = new Map(steps.map((step) => [step.id, stateOf(step, tries.get(step.id))]));
  const nodes = steps.map((step) => (
    <Node
      key={step.id}
      step={step}
      state={states.get(step.id) ?? ''}
      tries={tries.get(step.id) ?? []}
      doing={run.working.find(({ taskId }) => taskId === step.id)?.doing}
      corner={drawing?.corners.get(step.id)}
    />
  ));
  return (
    <section aria-label="Graph">
      <h2>
        Graph
        {whole < LEAST_SCALE && (
          <button type="button" class="button quiet" onClick={() => setFits(!fits)}>
            {fits ? <Maximize2 /> : <Minimize2 />} {fits ? 'Zoom in' : 'Show all'}
          </button>
        )}
      </h2>
      <div class="panel graph" ref={frame}>
        {drawing ? (
          <div
            class="canvas"
            style={{ width: `${drawing.width}px`, height: `${drawing.height}px`, zoom: scale }}
          >
            <Edges drawing={drawing} states={states} />
            {nodes}
          </div>
        ) : (
          <div class="grid">{nodes}</div>
        )}
      </div>
    </section>
  );
}

function stateOf({ done, ready }: RunStep, tries: AttemptRow[] = []): string {
  const last = tries.at(-1);
  if (done) return 'done';
  if (last) return last.outcome ?? 'running';
  return ready ? 'ready' : 'waiting';
}

interface NodeProps {
  step: RunStep;
  state: string;
  tries: AttemptRow[];
  doing: string | null | undefined;
  corner: { x: number; y: number } | undefined;
}

function Node({ step, state, tries, doing, corner }: NodeProps) {
  const last = tries.at(-1);
  const cost = tries.reduce((sum, { costUsd }) => sum + costUsd, 0);
  const isRunning = state === 'running';
  const aside = last && isRunning ? place(last) : cost > 0 && money(cost);
  return (
    <a
      class="node"
      href={taskHref(step.id)}
      title={[`${step.id} ${step.title}`, doing].filter(Boolean).join('\n')}
      data-state={state}
      data-tone={toneOf(state)}
      style={{
        width: `${NODE.width}px`,
        height: `${NODE.height}px`,
        translate: corner && `${corner.x}px ${corner.y}px`,
      }}
    >
      <span class="meta">
        <i class={isRunning ? 'pulse' : 'dot'} />
        <b>{label(state)}</b>
        {tries.length > 1 && <span title={`${tries.length} attempts`}>×{tries.length}</span>}
        <span class="aside">{aside}</span>
      </span>
      <span class="title">
        <span class="id">{step.stepId ?? step.id}</span> {step.title}
      </span>
    </a>
  );
}

function Edges({ drawing, states }: { drawing: Drawing; states: Map<string, string> }) {
  return (
    <svg width={drawing.width} height={drawing.height} aria-hidden="true">
      {drawing.edges.map(({ from, to, path }) => (
        <path
          key={`${from} ${to}`}
          d={path}
          data-passed={states.get(from) === 'done'}
          data-running={states.get(to) === 'running'}
        />
      ))}
    </svg>
  );
}

function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(innerWidth);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(element.current?.clientWidth ?? innerWidth));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, width] as const;
}
