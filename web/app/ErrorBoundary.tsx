import { Component, type ReactNode } from 'react';
import { messageOf } from '../math/refusal';

interface Props {
  /** The children get another try when this changes. */
  readonly resetKey: unknown;
  readonly children: ReactNode;
}

interface State {
  readonly resetKey?: unknown;
  readonly message?: string;
}

/** How Chromium, Firefox, Safari and Vite each report a part of the app that did not arrive. */
const FAILED_DOWNLOAD = /dynamically imported module|Importing a module script|Unable to preload/i;

function explain(error: unknown): string {
  const message = messageOf(error);
  return FAILED_DOWNLOAD.test(message)
    ? 'Part of the app could not be downloaded. Check the connection, then reload.'
    : message;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { message: explain(error) };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { resetKey, message: undefined };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <main className="notice">
        <h1>Fieldscope has stopped</h1>
        <p role="alert">{this.state.message}</p>
        <p className="note">Your settings are in the address bar, so reloading loses nothing.</p>
        <div className="actions">
          <button type="button" className="button primary" onClick={() => location.reload()}>
            Reload
          </button>
          <a className="button" href="#/">
            Open the first example
          </a>
        </div>
      </main>
    );
  }
}
