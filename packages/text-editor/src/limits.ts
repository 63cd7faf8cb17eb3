const MB = 2 ** 20;

/** Every bound of the editor. The README states them. */
export const LIMITS = {
  fileBytes: 1024 * MB,
  /** What one call may remove and insert in one file, since the journal holds both. */
  changeBytes: 128 * MB,
  oldTextBytes: 4 * MB,
  matches: 1_000_000,
  batchEdits: 1000,
  paddingLines: 10_000,
  viewCharacters: 1_000_000,
  diffBytes: MB,
  folderEntries: 10_000,
  patternCharacters: 10_000,
  searchMatches: 200,
  searchLineCharacters: 16 * MB,
  searchMs: 10_000,
  /** How long a pattern may take over one stretch of a file. */
  stallMs: 1500,
  undoLevels: 500,
  /** Up to this size, a forced undo can rebuild the whole file. */
  snapshotBytes: MB / 8,
  historyBytes: 1024 * MB,
  historyDays: 30,
};
