/** A dialog that waits for the player's answer. Every confirmation is one. */
export interface Question {
  /** In the player's language, as are `losses` and `note`. */
  readonly text: string;
  /** What would be lost, a line each. With these, the answers are destructive and Cancel is added. */
  readonly losses?: readonly string[];
  readonly note?: string;
  /** What each button does, by the name of its message. */
  readonly answers: Readonly<Record<string, () => void>>;
  /** It opened in mid-play, so input that was meant for the game must not answer it. */
  readonly interrupts?: boolean;
}

/** A question on show. */
export interface OpenQuestion extends Question {
  /** Gets the focus back when the question closes. */
  readonly opener: HTMLElement | null;
}

/** A question about a destructive action. */
export type Confirmation = Question & Required<Pick<Question, 'losses'>>;
