import { Repository } from '../git/repository.ts';
import { findLandings } from '../git/trailers.ts';
import { landedSincePlan } from '../landing/checkout.ts';
import { planBranch } from '../landing/plan-branch.ts';
import { hasLanded, type Step } from '../plan/step.ts';
import { layOut } from './lay-out.ts';
import { findPlace, readPlanAndRecord, resolvePlan, storeFolder } from './locate.ts';
import { checkOptions, type PlanRunOptions } from './options.ts';
import type { PlanTaskReport } from './report.ts';
import type { Services } from './services.ts';

/** What a run would do. */
export interface PlanPreview {
  plan: string;
  /** Tasks of one `wave` can run together. One that would not run has none. */
  tasks: (Pick<PlanTaskReport, 'id' | 'title' | 'state' | 'dependsOn'> & { wave?: number })[];
  notes: string[];
}

/** Works out a run's graph, and changes nothing. */
export async function preview(options: PlanRunOptions, services: Services): Promise<PlanPreview> {
  checkOptions(options);
  const place = findPlace(options);
  const store = await services.stores.open(storeFolder(place));
  const located = await readPlanAndRecord(
    resolvePlan(place, options, store),
    place,
    store,
    services,
  );
  const { key } = located.source;
  const repository =
    place.repository && !options.inPlace
      ? await Repository.open(place.root, services.runner.config.env)
      : undefined;
  const landings = repository && (await landingsOf(repository, key));
  const { steps, notes } = layOut(located, options, {
    landings,
    isEmpty: false,
    sincePlan: await landedSincePlan(repository, located.source, landings),
  });
  return { plan: key, tasks: inWaves(steps), notes };
}

async function landingsOf(repository: Repository, key: string) {
  const names = ['HEAD', `refs/heads/${planBranch(key)}`];
  const tips = await Promise.all(names.map((name) => repository.resolve(name)));
  return findLandings(
    repository.git,
    key,
    tips.filter((tip) => tip !== undefined),
  );
}

function inWaves(steps: Step[]): PlanPreview['tasks'] {
  const waves = new Map<string, number>();
  return steps.map(({ id, title, state, dependsOn }) => {
    const after = dependsOn.reduce((last, needed) => Math.max(last, waves.get(needed) ?? 0), 0);
    const runs = !hasLanded({ state }) && state !== 'skipped';
    waves.set(id, after + Number(runs));
    return { id, title, state, dependsOn, ...(runs && { wave: after + 1 }) };
  });
}
