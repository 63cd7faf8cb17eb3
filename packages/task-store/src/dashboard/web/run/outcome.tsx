import type { AttemptRow } from '../../wire.ts';
import { label } from '../format.ts';

/** The colour of a state. */
export type Tone = 'busy' | 'good' | 'bad' | 'warn' | 'idle';

/** The runner's words. Any other is shown as it is, in grey. */
const TONES: Record<string, Tone> = {
  running: 'busy',
  checking: 'busy',
  provisional: 'good',
  done: 'good',
  failed: 'bad',
  check_failed: 'bad',
  conflict: 'bad',
  refused: 'bad',
  stopped: 'bad',
  blocked: 'warn',
  asked: 'warn',
  paused: 'warn',
  over_budget: 'warn',
  incomplete: 'warn',
  interrupted: 'warn',
};

// On the board, `blocked` means that a task waits for another.
const NAMES: Record<string, string> = {
  blocked: 'Needs an answer',
  asked: 'Asked a question',
  provisional: 'Awaits the gate',
};

/** What people call a run's status, a node's state or an attempt's outcome. */
export function nameOf(word: string): string {
  return NAMES[word] ?? label(word);
}

/** How an attempt ended. Its question may have been answered since. */
export function outcomeOf({ outcome }: AttemptRow): string {
  return outcome === 'blocked' ? 'asked' : (outcome ?? 'running');
}

/** The colour for a run's status, a node's state or an attempt's outcome. */
export function toneOf(word: string): Tone {
  return TONES[word] ?? 'idle';
}

/** A run's status or an attempt's outcome. */
export function Outcome({ word }: { word: string }) {
  const tone = toneOf(word);
  return (
    <span class="badge" data-tone={tone}>
      <i class={tone === 'busy' ? 'pulse' : 'dot'} /> {nameOf(word)}
    </span>
  );
}
