import { Maximize2, Minimize2 } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RunStep, RunView } from '../../wire.ts';
import { type Drawing, draw } from './layout.ts';
import { Node } from './node.tsx';
import { toneOf } from './outcome.tsx';

const PADDING = 40;
/** A graph shrinks by itself only while its text can still be read. */
const LEAST_SCALE = 0.75;

/** A run's steps, coloured by state, with a line from each to those that wait for it. */
export function Graph({ view: { run, steps, attempts } }: { view: RunView }) {
  // States change all the time and the shape seldom does, so the boxes stay where they are.
  const shape = JSON.stringify(steps.map(({ id, dependsOn }) => [id, dependsOn]));
  const layout = useMemo(() => draw(steps), [shape]);
  const drawing = typeof layout === 'string' ? undefined : layout;
  const [frame, room] = useFrame(steps.find(({ state }) => toneOf(state) === 'busy')?.id);
  const [fits, setFits] = useState(false);
  const whole = Math.min(1, (room - PADDING) / (drawing?.width ?? 1));
  const scale = fits ? whole : Math.max(whole, LEAST_SCALE);

  const tries = new Map<string | undefined, number>();
  for (const { node } of attempts) tries.set(node, (tries.get(node) ?? 0) + 1);
  const nodes = steps.map((step) => (
    <Node
      key={step.id}
      step={step}
      tries={tries.get(step.id) ?? 0}
      work={run.working.find(({ node }) => node === step.id)}
      corner={drawing?.corners.get(step.id)}
    />
  ));
  return (
    <section aria-label="Graph" hidden={steps.length === 0}>
      <h2>
        Graph
        {whole < LEAST_SCALE && (
          <button type="button" class="button quiet" onClick={() => setFits(!fits)}>
            {fits ? <Maximize2 /> : <Minimize2 />} {fits ? 'Zoom in' : 'Show all'}
          </button>
        )}
      </h2>
      <div class="panel graph" ref={frame}>
        {typeof layout === 'string' ? (
          <div class={layout}>{nodes}</div>
        ) : (
          <div
            class="canvas"
            style={{ width: `${layout.width}px`, height: `${layout.height}px`, zoom: scale }}
          >
            <Edges drawing={layout} steps={steps} />
            {nodes}
          </div>
        )}
      </div>
    </section>
  );
}

function Edges({ drawing, steps }: { drawing: Drawing; steps: RunStep[] }) {
  const tones = new Map(steps.map(({ id, state }) => [id, toneOf(state)]));
  return (
    <svg width={drawing.width} height={drawing.height} aria-hidden="true">
      {drawing.edges.map(({ from, to, path }) => (
        <path
          key={`${from} ${to}`}
          d={path}
          data-passed={tones.get(from) === 'good'}
          data-running={tones.get(to) === 'busy'}
        />
      ))}
    </svg>
  );
}

/** The graph's frame and its width. It scrolls along with the work, unless the person is in it. */
function useFrame(firstBusy: string | undefined) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(innerWidth);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(frame.current?.clientWidth || innerWidth));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const node = frame.current?.querySelector('[data-tone=busy]')?.getBoundingClientRect();
    if (!frame.current || !node || frame.current.matches(':hover, :focus-within')) return;
    const { x, y, width, height } = frame.current.getBoundingClientRect();
    frame.current.scrollBy(
      node.x - x - (width - node.width) / 2,
      node.y - y - (height - node.height) / 2,
    );
  }, [firstBusy]);
  return [frame, width] as const;
}
