import { Component, type ReactNode } from 'react';

interface ErrorBoundaryProps {
  /** Children that failed are tried again when it changes, or when they do. */
  attempt: number;
  onError(cause: unknown): void;
  /** Called once the children render again. */
  onRecover?(): void;
  children: ReactNode;
}

/** Keeps an error thrown inside the game from taking the host's tree down. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(cause: unknown): void {
    this.props.onError(cause);
  }

  override componentDidUpdate(before: ErrorBoundaryProps, was: { failed: boolean }): void {
    if (!was.failed) return;
    if (!this.state.failed) this.props.onRecover?.();
    else if (before.children !== this.props.children || before.attempt !== this.props.attempt)
      this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
