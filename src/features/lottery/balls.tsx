import { times } from '#ui/state.tsx'
import * as styles from './balls.module.css'

export function Balls({ numbers, label }: { numbers: string[]; label: string }) {
  return (
    <ol aria-label={label} dir="ltr" translate="no" className={styles.balls}>
      {times(numbers.length, (place) => (
        <li key={place}>{numbers[place]}</li>
      ))}
    </ol>
  )
}
