// The rules of the tracker and the checklist, written the slow and obvious way.
const PRIORITIES = ['high', 'medium', 'low'];

export const idOf = (n) => `APP-${String(n + 1).padStart(4, '0')}`;

export class Model {
  tasks = [];
  /** Indexes into `tasks`, in the order that breaks ties. */
  order = [];
  /** Pairs of a blocker and the task that waits for it. */
  blocks = [];
  goal = null;

  chain = (n) => (n === null ? [] : [n, ...this.chain(this.tasks[n].parent)]);
  done = (n) => ['complete', 'deployed'].includes(this.tasks[n].stage);
  hidden = (n) => this.chain(n).some((up) => this.tasks[up].archived);
  children = (n) => this.order.filter((c) => this.tasks[c].parent === n && !this.tasks[c].archived);
  blockers = (n) =>
    this.blocks.filter(([, to]) => this.chain(n).includes(to)).map(([from]) => from);
  blocked = (n) => this.blockers(n).some((from) => !this.done(from) && !this.hidden(from));
  ready = (n) =>
    this.tasks[n].stage === 'planned' &&
    !this.hidden(n) &&
    !this.blocked(n) &&
    this.children(n).every(this.done);
  hasChecklist = () => this.goal !== null && !this.hidden(this.goal);
  items = () => (this.hasChecklist() ? this.children(this.goal) : []);

  best(within = () => true) {
    const key = (n) =>
      `${PRIORITIES.indexOf(this.tasks[n].priority)}${this.tasks[n].dueDate ?? 'z'}`;
    return this.order
      .filter(this.ready)
      .filter(within)
      .sort((a, b) => key(a).localeCompare(key(b)))[0];
  }

  add(fields) {
    this.order.push(this.tasks.length);
    return (
      this.tasks.push({
        parent: null,
        priority: 'medium',
        dueDate: null,
        archived: false,
        comments: 0,
        ...fields,
      }) - 1
    );
  }

  /** Runs a change, and undoes it if the tasks could then never all finish. */
  attempt(change) {
    const { tasks, order, blocks } = this;
    const saved = structuredClone({ tasks, order, blocks });
    change();
    if (this.canFinish()) return true;
    Object.assign(this, saved);
    return false;
  }

  canFinish() {
    for (let n of this.order) {
      for (let steps = 0; n !== null; n = this.tasks[n].parent)
        if (steps++ > this.order.length) return false;
    }
    const finished = new Set();
    const needs = (n) => [
      ...this.blockers(n),
      ...this.order.filter((c) => this.tasks[c].parent === n),
    ];
    for (let before = -1; finished.size > before; ) {
      before = finished.size;
      for (const n of this.order)
        if (needs(n).every((other) => finished.has(other))) finished.add(n);
    }
    return finished.size === this.order.length;
  }

  startChecklist(title) {
    if (this.hasChecklist()) this.tasks[this.goal].archived = true;
    this.goal = this.add({ title, stage: 'in-progress' });
  }

  moveItem(from, to) {
    const items = this.items();
    const moved = items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
    this.order = this.order.map((n) => (items.includes(n) ? moved.shift() : n));
  }

  settleGoal() {
    const finished = this.items().length > 0 && this.items().every(this.done);
    if (finished !== this.done(this.goal))
      this.tasks[this.goal].stage = finished ? 'complete' : 'in-progress';
    return true;
  }
}
