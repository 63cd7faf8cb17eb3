/** What is wrong with a file or with one of its entries. It ends up as a `RooModeProblem`. */
export class Fault extends Error {
  readonly line: number;

  constructor(message: string, line = 1) {
    super(message);
    this.line = line;
  }
}
