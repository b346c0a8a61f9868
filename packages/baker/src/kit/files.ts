/** A kit's folder, handed in so that the baker runs anywhere. Paths are relative and use `/`. */
export interface Files {
  /** Every file, those in sub-folders included. */
  list(): Promise<string[]>;
  read(path: string): Promise<Uint8Array>;
}
