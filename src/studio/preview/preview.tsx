import { useStore } from '@nanostores/react'
import { useEffect, useRef, useState } from 'react'
import { SiteFrame } from './site-frame.tsx'
import {
  $device,
  $frameState,
  $isUpdating,
  $obstacle,
  $pageNote,
  $version,
  hearFrame,
  originOf,
  watch,
} from './store.ts'
import { Toolbar } from './toolbar.tsx'

/** In CSS pixels. A low window gets a shorter screen before it gets a smaller one. */
const screens = {
  phone: { width: 390, lowest: 660, highest: 844 },
  desktop: { width: 1280, lowest: 600, highest: 1200 },
}

const standIns = {
  member: 'A member sees sample games and play money here, not your platform’s.',
  unsaved: 'Sample games are shown until your changes to the platform are saved.',
  unreachable: 'Your platform does not answer, so sample games are shown.',
}

function Status() {
  const standIn = useStore($version)?.site.standIn
  const [isUpdating, obstacle, pageNote] = [
    useStore($isUpdating),
    useStore($obstacle),
    useStore($pageNote),
  ]
  return (
    <div className="preview-status">
      <p role="status" data-tone={obstacle && 'warning'}>
        {obstacle ?? [pageNote, standIn && standIns[standIn]].filter(Boolean).join(' ')}
      </p>
      {/* Not announced, since it would speak at every key. */}
      {isUpdating && <small>Updating…</small>}
    </div>
  )
}

function Screen() {
  const [version, state, device] = [useStore($version), useStore($frameState), useStore($device)]
  const obstacle = useStore($obstacle)
  const area = useRef<HTMLDivElement>(null)
  const [room, setRoom] = useState({ width: 0, height: 0 })
  useEffect(() => {
    // A hidden preview keeps its size, and so its place in the page.
    const observer = new ResizeObserver(([it]) => it?.contentRect.width && setRoom(it.contentRect))
    if (area.current) observer.observe(area.current)
    return () => observer.disconnect()
  }, [])
  const { width, lowest, highest } = screens[device]
  const scale = Math.min(1, room.width / width, room.height / lowest) || 1
  const height = Math.max(lowest, Math.min(highest, Math.floor(room.height / scale)))
  return (
    <div ref={area} className="preview-area">
      <div data-device={device} style={{ width: width * scale, height: height * scale }}>
        {!version && <p className="help">{obstacle ?? 'Preparing the preview…'}</p>}
        {version && state && (
          <SiteFrame
            key={version.id}
            origin={originOf(version.site)}
            title="Preview"
            state={state}
            onReport={hearFrame}
            style={{ width, height, scale: `${scale}` }}
          />
        )}
      </div>
    </div>
  )
}

/** The site as the unsaved work would make it. It fills the area that it is given. */
export function Preview() {
  useEffect(watch, [])
  return (
    <div className="preview" aria-busy={useStore($isUpdating)}>
      <Toolbar />
      <Screen />
      <Status />
    </div>
  )
}
