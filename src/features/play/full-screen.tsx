import Maximize from 'virtual:icon/maximize'
import Minimize from 'virtual:icon/minimize'
import { useEffect, useState } from 'react'
import { t } from '#core/i18n.ts'
import { IconButton } from '#ui/button.tsx'

function leaveFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {})
}

/** The whole page, not the frame, so that the way out and safer-play reminders stay in view. */
function enterFullScreen(): void {
  document.documentElement.requestFullscreen().catch(() => {})
}

/** Render it only in the browser. It is absent where pages cannot fill the screen, as on an iPhone. */
export function FullScreen() {
  const [isFull, setFull] = useState(false)
  useEffect(() => {
    const follow = () => setFull(!!document.fullscreenElement)
    document.addEventListener('fullscreenchange', follow)
    return () => {
      document.removeEventListener('fullscreenchange', follow)
      leaveFullScreen()
    }
  }, [])
  if (!document.fullscreenEnabled) return null
  return (
    <IconButton
      icon={isFull ? Minimize : Maximize}
      size={20}
      label={t('play.fullScreen')}
      aria-pressed={isFull}
      onClick={isFull ? leaveFullScreen : enterFullScreen}
    />
  )
}
