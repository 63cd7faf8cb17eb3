/** The path of a file that ships beside the bundle. */
declare module '*?file' {
  const path: () => string;
  export default path;
}

/** The path of a self-contained CommonJS build of a module, for a child process or a worker. */
declare module '*?script' {
  const path: () => string;
  export default path;
}

/** The path of a JSON object that holds a web app's built files by name: `app.js`, `app.css`, chunks. */
declare module '*?browser' {
  const path: () => string;
  export default path;
}

/** It ships no types. */
declare module 'fs-native-extensions' {
  const native: { tryLock(fd: number): boolean };
  export default native;
}
