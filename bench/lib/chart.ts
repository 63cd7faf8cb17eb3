import type { Row } from './measure.ts';

const WIDTH = 900;
const LABELS = 500;
const ROW_HEIGHT = 22;
const TOP = 50;
const TICKS = [0.1, 1, 10, 100];
const MOST = 1000;

/** An SVG bar chart of how many times as fast as a peer each row is, on a logarithmic scale. */
export function toChart(rows: Row[]): string {
  const x = (factor: number) => {
    const [least = 1] = TICKS;
    const share =
      Math.log(Math.min(Math.max(factor, least), MOST) / least) / Math.log(MOST / least);
    return Math.round(LABELS + share * (WIDTH - LABELS - 50));
  };
  const height = TOP + rows.length * ROW_HEIGHT + 10;
  const grid = TICKS.map(
    (tick) =>
      `<path d="M${x(tick)} ${TOP - 6}V${height - 10}" stroke="${tick === 1 ? '#57606a' : '#d8dee4'}"/>` +
      `<text x="${x(tick)}" y="${TOP - 11}" text-anchor="middle">${tick}×</text>`,
  );
  const bars = rows.map(({ work, ours, against }, index) => {
    const factor = (against?.value ?? ours) / ours;
    const [from, to] = [Math.min(x(1), x(factor)), Math.max(x(1), x(factor))];
    const y = TOP + index * ROW_HEIGHT;
    return [
      `<text x="${LABELS - 8}" y="${y + 14}" text-anchor="end">${plain(`${work} (${against?.name})`)}</text>`,
      `<rect x="${from}" y="${y + 3}" width="${to - from}" height="15" fill="${factor < 1 ? '#cf222e' : '#1a7f37'}"/>`,
      `<text x="${to + 5}" y="${y + 14}">${Number(factor.toPrecision(2))}×</text>`,
    ].join('');
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="12" fill="#1f2328">
<title>Tasklane's speed as a multiple of a peer's</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="22" font-size="15" font-weight="bold">Tasklane's speed as a multiple of a peer's (logarithmic)</text>
${[...grid, ...bars].join('\n')}
</svg>
`;
}

function plain(markdown: string): string {
  return markdown.replaceAll('`', '').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
