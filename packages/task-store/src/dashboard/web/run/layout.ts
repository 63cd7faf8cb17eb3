import { graphlib, layout } from '@dagrejs/dagre';
import type { RunStep } from '../../wire.ts';

/** The size of a step's box. */
export const NODE = { width: 200, height: 68 };

type Shape = Pick<RunStep, 'id' | 'dependsOn'>;

interface Point {
  x: number;
  y: number;
}

/** Where a graph's boxes and arrows go. */
export interface Drawing {
  width: number;
  height: number;
  /** Each box's top left corner. */
  corners: Map<string, Point>;
  edges: { from: string; to: string; path: string }[];
}

/** Above this many boxes and lines, a layout takes seconds and its picture tells nothing. */
const MAX_DRAWN = 800;
/** More boxes than this in a single row or column fit a screen better when they wrap. */
const MAX_IN_LINE = 5;

/**
 * Lays steps out from left to right, each after those that it waits for. Steps that run one after
 * another are a `chain`, and those that a drawing would not help are a `grid`.
 */
export function draw(steps: Shape[]): Drawing | 'chain' | 'grid' {
  if (steps.length === 0 || steps.length > MAX_DRAWN) return 'grid';
  const edges = directEdges(steps);
  const isChain = steps
    .slice(1)
    .every(({ id }, n) => edges[n]?.[0] === steps[n]?.id && edges[n]?.[1] === id);
  if (steps.length > MAX_IN_LINE && isChain) return 'chain';
  if (steps.length > MAX_IN_LINE && edges.length === 0) return 'grid';
  return steps.length + edges.length > MAX_DRAWN ? 'grid' : place(steps, edges);
}

function place(steps: Shape[], edges: [string, string][]): Drawing {
  const graph = new graphlib.Graph().setDefaultEdgeLabel(() => ({}));
  graph.setGraph({ rankdir: 'LR', nodesep: 14, ranksep: 52, edgesep: 8 });
  for (const { id } of steps) graph.setNode(id, { ...NODE });
  for (const [from, to] of edges) graph.setEdge(from, to);
  layout(graph);
  const centre = (id: string): Point => graph.node(id);
  const side = (id: string, sign: number) => ({
    ...centre(id),
    x: centre(id).x + (sign * NODE.width) / 2,
  });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    corners: new Map(
      steps.map(({ id }) => [id, { x: side(id, -1).x, y: centre(id).y - NODE.height / 2 }]),
    ),
    edges: graph.edges().map(({ v, w }) => {
      // Every second point lies in a column of boxes, which the line must cross level.
      const crossings: Point[] = graph
        .edge(v, w)
        .points.slice(1, -1)
        .filter((_: Point, n: number) => n % 2 === 1);
      const through = crossings.flatMap(({ x, y }) =>
        [-1, 1].map((sign) => ({ x: x + (sign * NODE.width) / 2, y })),
      );
      return { from: v, to: w, path: curve([side(v, 1), ...through, side(w, -1)]) };
    }),
  };
}

/** The dependencies that no longer path implies. The others would only clutter the picture. */
function directEdges(steps: Shape[]): [string, string][] {
  const after = new Map(steps.map(({ id, dependsOn }) => [id, dependsOn]));
  return steps.flatMap(({ id, dependsOn }) => {
    const own = [...new Set(dependsOn)].filter((other) => after.has(other));
    const implied = new Set(own.flatMap((other) => after.get(other) ?? []));
    // A set's iterator also visits what is added on the way.
    for (const other of implied) for (const next of after.get(other) ?? []) implied.add(next);
    return own.filter((other) => !implied.has(other)).map((other): [string, string] => [other, id]);
  });
}

function curve(points: Point[]): string {
  const parts = points.map(({ x, y }, index) => {
    const last = points[index - 1];
    if (!last) return `M${x},${y}`;
    const middle = (last.x + x) / 2;
    return `C${middle},${last.y} ${middle},${y} ${x},${y}`;
  });
  return parts.join('');
}
