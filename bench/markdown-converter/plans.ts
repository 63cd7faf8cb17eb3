/** A generated plan, and what converting it must give. */
export interface Generated {
  text: string;
  tasks: number;
}

const repeat = (length: number, make: (index: number) => string) =>
  Array.from({ length }, (_, index) => make(index)).join('');

const work = (n: number) =>
  `Implement the **order ${n}** handler in \`src/orders/step-${n}.ts\`, with its errors`;

/** Plans of different shapes with a given number of boxes, a multiple of 20. */
export const SHAPES = {
  'spec-kit': (boxes: number): Generated => ({
    tasks: boxes,
    text: `# Tasks: Orders\n\n**Input**: spec.md\n${repeat(boxes, (n) => {
      const phase = n % 20 === 0 ? `\n## Phase ${n / 20 + 1}: Story\n\n**Goal**: It works\n\n` : '';
      const clause = n % 20 === 15 ? ` (depends on T${n - 2})` : '';
      return `${phase}- [ ] T${n} ${n % 20 < 12 ? '[P] ' : ''}${work(n)}${clause}\n`;
    })}`,
  }),
  'one flat list': (boxes: number): Generated => ({
    tasks: boxes,
    text: repeat(boxes, (n) => `- [ ] ${work(n)}\n`),
  }),
  'sections with code': (boxes: number): Generated => ({
    tasks: boxes / 5,
    text: `# Orders\n\n${repeat(boxes, (n) => {
      const heading = n % 5 === 0 ? `### Task ${n / 5 + 1}: Orders\n\n` : '';
      return `${heading}- [ ] **Step ${(n % 5) + 1}:** ${work(n)}\n\n\`\`\`ts\nexport const step = ${n};\n\`\`\`\n\n`;
    })}`,
  }),
};
