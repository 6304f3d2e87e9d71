/** Why something was not done. Whoever shows it words it by its code. */
export interface Reason {
  code: string;
  /** The error behind it, if there was one. */
  cause?: unknown;
}

export interface Refused<Why extends Reason> {
  refusal: Why;
}

/** The one shape of a result that may be "no". Only what nobody expects is thrown. */
export type Outcome<Result, Why extends Reason> = (Result & { refusal?: undefined }) | Refused<Why>;

export function refuse<const Why extends Reason>(refusal: Why): Refused<Why> {
  return { refusal };
}
