/** The largest mode file, and the most that its YAML aliases may expand to. */
export const MAX_FILE_BYTES = 4 * 2 ** 20;
/** How deep lists and maps may nest in a mode file. */
export const MAX_DEPTH = 32;
/** The most modes in one file. */
export const MAX_MODES = 2000;
/** The longest `fileRegex`. It travels on a command line, which Windows keeps short. */
export const MAX_REGEX_LENGTH = 2000;
/** How long a `fileRegex` may take. A sound one needs microseconds. */
export const REGEX_TIME_MS = 500;
/** The most text in one mode's rule files. */
export const MAX_RULE_BYTES = 2 ** 20;
/** The most files and folders under one mode's rules folder. */
export const MAX_RULE_ENTRIES = 1000;
