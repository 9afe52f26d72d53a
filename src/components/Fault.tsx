import { Component, type ReactNode } from 'react';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { partAttributes } from './props.js';

/** Covers the game with the cause of a fault, while there is one. */
export function Fault(): ReactNode {
  const error = usePlay((play) => play.error);
  const text = useText();
  return (
    error && (
      <div {...partAttributes('fault')} role="alert">
        <div className="akp-heading">{text('fault')}</div>
        <div>{error.message}</div>
      </div>
    )
  );
}

interface BoundaryProps {
  /** Told of the cause, and of null once the children render again. */
  onFault: (cause: unknown) => void;
  children: ReactNode;
}

/** Keeps an error thrown inside the game from taking the host's tree down. */
export class FaultBoundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(cause: unknown): void {
    // After the mounting effects, which would otherwise clear the fault as they apply the props.
    setTimeout(() => this.state.failed && this.props.onFault(cause));
  }

  override componentDidUpdate(before: BoundaryProps, was: { failed: boolean }): void {
    if (!was.failed) return;
    if (!this.state.failed) this.props.onFault(null);
    else if (before.children !== this.props.children) this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
