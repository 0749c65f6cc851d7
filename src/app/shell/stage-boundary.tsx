import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/errors';
import { Button } from '../ui/buttons';

/** Keeps a failing stage from taking the rest of the page, and the user's work, with it. */
export class StageBoundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <div className="card error view-note">
        <p role="alert">This stage could not be shown: {this.state.failure}</p>
        <Button onClick={() => this.setState({ failure: undefined })}>Try again</Button>
      </div>
    );
  }
}
