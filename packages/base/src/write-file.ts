/** Replaces a file so that a crash leaves the old content or the new. Keeps its mode and owner. */
export async function writeAtomically(path: string, data: string | Buffer): Promise<void> {
  const { default: write } = await import('write-file-atomic');
  await write(path, data);
}
