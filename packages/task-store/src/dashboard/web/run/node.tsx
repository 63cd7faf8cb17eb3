import { ShieldCheck } from 'lucide-preact';
import type { RunStep, Work } from '../../wire.ts';
import { money, stepName } from '../format.ts';
import { taskHref } from '../state/urls.ts';
import { NODE } from './layout.ts';
import { nameOf, toneOf } from './outcome.tsx';

interface Props {
  step: RunStep;
  /** Its attempts in this run. */
  tries: number;
  /** The attempt that is going on. */
  work: Work | undefined;
  /** Its place in a drawing. Without one, it follows the box before it. */
  corner: { x: number; y: number } | undefined;
}

/** A step's box, which leads to its task. */
export function Node({ step, tries, work, corner }: Props) {
  const { kind, taskId, title, state, costUsd } = step;
  const tone = toneOf(state);
  const aside = work ? (work.worker ?? `lane ${work.lane}`) : costUsd > 0 && money(costUsd);
  return (
    <a
      class="node"
      href={taskHref(taskId)}
      title={[`${taskId} ${title}`, step.activity ?? step.note].filter(Boolean).join('\n')}
      data-state={state}
      data-tone={tone}
      style={{
        width: corner && `${NODE.width}px`,
        height: `${NODE.height}px`,
        translate: corner && `${corner.x}px ${corner.y}px`,
      }}
    >
      <span class="meta">
        <i class={tone === 'busy' ? 'pulse' : 'dot'} />
        <b>{nameOf(state)}</b>
        {tries > 1 && <span title={`${tries} attempts`}>×{tries}</span>}
        <span class="aside">{aside}</span>
      </span>
      <span class="title">
        <span class="id">{kind === 'gate' ? <ShieldCheck /> : stepName(step)}</span> {title}
      </span>
      {work && <code>{work.doing}</code>}
    </a>
  );
}
