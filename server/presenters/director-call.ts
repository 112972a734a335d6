export interface DirectorCall {
  /** The board has called the director, who has not yet answered. */
  readonly callsDirector: boolean;
}
