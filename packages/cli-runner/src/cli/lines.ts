const MAX_LINE = 64 * 2 ** 20;

/** Joins chunks into lines. A line of over `max` characters is dropped, so memory stays bounded. */
export function splitLines(onLine: (line: string) => void, max = MAX_LINE) {
  let pending: string | undefined = '';
  const add = (part: string) => {
    pending =
      pending !== undefined && pending.length + part.length <= max ? pending + part : undefined;
  };
  const flush = () => {
    if (pending) onLine(pending);
    pending = '';
  };
  const write = (chunk: string) => {
    const [first = '', ...rest] = chunk.split('\n');
    add(first);
    for (const part of rest) {
      flush();
      add(part);
    }
  };
  return { write, flush };
}
