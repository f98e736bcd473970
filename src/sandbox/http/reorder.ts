/** Milliseconds without another answer, after which those that are held go out. */
const PAUSE = 300
/** Between two of them, so that a client hears them in the order they were sent. */
const GAP = 20

/** Gives a function that holds an answer until calls pause, and lets the newest go first. */
export function reverser(): () => Promise<void> {
  const held: (() => void)[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  function release(): void {
    held.pop()?.()
    if (held.length > 0) timer = setTimeout(release, GAP)
  }
  return () =>
    new Promise((resolve) => {
      held.push(resolve)
      clearTimeout(timer)
      timer = setTimeout(release, PAUSE)
    })
}
