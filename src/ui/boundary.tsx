import { Component, type ReactNode } from 'react'

interface Props {
  fallback?: ReactNode
  onFail?(): void
  children: ReactNode
}

/** Keeps a view that throws from taking its neighbours down. */
export class Boundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError() {
    return { failed: true }
  }

  override componentDidCatch() {
    this.props.onFail?.()
  }

  override render() {
    return this.state.failed ? this.props.fallback : this.props.children
  }
}
