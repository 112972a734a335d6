/** A file as it was uploaded, or named to the command. */
export interface GivenFile {
  /** Without its folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface GivenText {
  readonly name: string;
  readonly text: string;
}
