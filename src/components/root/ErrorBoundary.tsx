import { Component, type ReactNode } from 'react';

interface ErrorBoundaryProps {
  onError(cause: unknown): void;
  /** Called once the children render again. */
  onRecover(): void;
  children: ReactNode;
}

/** Keeps an error thrown inside the game from taking the host's tree down. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(cause: unknown): void {
    // After the mounting effects, which would otherwise clear the error as they apply the props.
    setTimeout(() => this.state.failed && this.props.onError(cause));
  }

  override componentDidUpdate(before: ErrorBoundaryProps, was: { failed: boolean }): void {
    if (!was.failed) return;
    if (!this.state.failed) this.props.onRecover();
    else if (before.children !== this.props.children) this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
