/** Gives the focus to the dialog itself, where Restart's and Quit's keys work. */
export const focusDialog = (inside: Element): void =>
  inside.closest<HTMLElement>('.akp-screen')?.focus({ preventScroll: true });
