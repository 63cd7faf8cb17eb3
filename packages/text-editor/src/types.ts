/** Where an editor works. */
export interface EditorOptions {
  /** Nothing outside this folder is read or written. */
  baseDir: string;
  /** Holds undo history and locks. Editors that share files must share it, as they do by default. */
  stateDir?: string;
}

/** What every request may carry. */
export interface EditorCall {
  /** Cancels the call, unless it has begun to write. */
  signal?: AbortSignal;
}

/** Names a file. */
export interface EditorFile extends EditorCall {
  /** Relative to the base, or absolute inside it. */
  path: string;
  /** For a file that is not UTF-8 and has no byte order mark, such as `shift_jis`. */
  encoding?: string;
}

/** What to show. */
export interface ViewRequest extends EditorFile {
  /** The first and last line, from 1. -1 is the last line. */
  range?: [number, number];
  /** The most to return, counting each line's number. */
  maxCharacters?: number;
}

/** Lines of a file, without their endings. */
export interface FileView {
  kind: 'file';
  firstLine: number;
  lines: string[];
  /** Set when the view stops short: before the next line, or inside its only one. */
  cut?: { insideLine: boolean; totalLines: number };
}

/** The entries of a folder, by name. */
export interface FolderView {
  kind: 'folder';
  entries: {
    name: string;
    type: 'file' | 'directory' | 'symlink' | 'other';
    size: number;
    modified: string;
  }[];
  /** The position of the first entry, from 1. A range picks entries as it picks lines. */
  firstEntry: number;
  totalEntries: number;
}

/** Text to find and what to put in its place. */
export interface TextReplacement {
  path: string;
  oldText: string;
  newText: string;
  /** Replaces only the first so many matches. */
  count?: number;
  /** Fails unless the file holds exactly so many matches. */
  expectedCount?: number;
}

/** What a replacement did. */
export interface ReplaceResult {
  replaced: number;
  /** Matches in the file, with those that `count` left alone. */
  found: number;
  /** The lines on which the first 20 replaced matches began. */
  lines: number[];
}

/** Lines to replace. Empty text deletes them. */
export interface LineEditRequest extends EditorFile {
  startLine: number;
  endLine: number;
  text: string;
}

/** Lines to add: so that they start at `line`, or after `afterLine`. Either takes -1 to append. */
export interface InsertRequest extends EditorFile {
  text: string;
  line?: number;
  afterLine?: number;
}

/** A file to make. */
export interface CreateFileRequest extends EditorFile {
  text: string;
  overwrite?: boolean;
}

/** Replacements that apply in order, and all or none. */
export interface MultiEditRequest extends EditorCall {
  edits: TextReplacement[];
  dryRun?: boolean;
  encoding?: string;
}

/** What a batch did, or would do. */
export interface MultiEditResult {
  diff: string;
  /** Files whose changes are too large for the diff to show in full. */
  notShown: string[];
}

/** The file whose last edit is taken back. */
export interface UndoRequest extends EditorCall {
  path: string;
  /** Goes ahead even if that erases a later outside change. */
  force?: boolean;
}

/** What an undo did to each file. */
export interface UndoResult {
  files: {
    path: string;
    /** `merged`: only the edit was taken back, and a later outside change was kept. */
    outcome: 'restored' | 'removed' | 'merged';
  }[];
  /** How many more edits of the named file can be undone. */
  remaining: number;
}

/** What to look for, and where. */
export interface TextSearchRequest extends EditorCall {
  pattern: string;
  /** A file or folder. The default is the base. */
  path?: string;
  glob?: string;
  regex?: boolean;
  encoding?: string;
}

/** The lines that a search found. */
export interface TextSearchResult {
  /** The first 200. A long line is cut to the part around its match. */
  matches: { path: string; line: number; text: string }[];
  total: number;
  /** How many files `path`, `glob` and `.gitignore` left to search. */
  files: number;
  /** False when time ran out before every file was read. */
  complete: boolean;
  /** Text files that could not be searched: how many, and why for the first few. */
  skipped: { total: number; reasons: string[] };
}

/** Exact, undoable edits under one folder. A failure is a `TasklaneError` and changes nothing. */
export interface TextEditor {
  view(request: ViewRequest): Promise<FileView | FolderView>;
  replace(request: TextReplacement & EditorFile): Promise<ReplaceResult>;
  editLines(
    request: LineEditRequest,
  ): Promise<{ startLine: number; endLine: number; oldText: string }>;
  insert(request: InsertRequest): Promise<{ line: number; paddedLines: number }>;
  create(request: CreateFileRequest): Promise<{ overwritten: boolean }>;
  multiEdit(request: MultiEditRequest): Promise<MultiEditResult>;
  undo(request: UndoRequest): Promise<UndoResult>;
  search(request: TextSearchRequest): Promise<TextSearchResult>;
}
