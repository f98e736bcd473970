import MessageCircle from 'virtual:icon/message-circle'
import Star from 'virtual:icon/star'
import { useEffect } from 'react'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import type { Room } from '#gateway/chat.ts'
import { Await } from '#parts/await.tsx'
import { Picture } from '#parts/picture.tsx'
import { Offered } from '#parts/player/offered.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { Badge } from '#ui/badge.tsx'
import { Button, IconButton, Spinner } from '#ui/button.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './chat.module.css'
import { $entering, enterRoom, follow, followed, roomGroups, rooms } from './rooms.ts'
import { unreadCount } from './unread.ts'

const FOLLOWED = 'followed'

const headerColor = () => document.querySelector<HTMLMetaElement>('meta[name=theme-color]')?.content

function RoomCard({ room, isFollowed }: { room: Room; isFollowed: boolean }) {
  const canFollow = useSupports('chatFocus', 'setChatFocus')
  const isEntering = useAtom($entering) === room.id
  return (
    <li className={styles.room}>
      <button type="button" onClick={() => enterRoom(room.id, headerColor())}>
        <span className={styles.picture}>
          <Picture src={room.image} width={60} height={60} fallback={<MessageCircle />} />
        </span>
        <span className={styles.words}>
          <strong>{room.name}</strong>
          {room.topic}
        </span>
        {isEntering ? <Spinner /> : <Badge count={room.unread} />}
      </button>
      {canFollow && (
        <IconButton
          icon={Star}
          label={t('chat.follow', { name: room.name })}
          aria-pressed={isFollowed}
          onClick={() => follow(room.id, !isFollowed)}
        />
      )}
    </li>
  )
}

/** Back from a room can bring the page out of the browser's cache, with its old counts. */
function useFreshCounts(): void {
  useEffect(() => {
    function onShow({ persisted }: PageTransitionEvent): void {
      if (persisted) for (const counts of [rooms, unreadCount]) counts.expire()
    }
    addEventListener('pageshow', onShow)
    return () => removeEventListener('pageshow', onShow)
  }, [])
}

function Rooms() {
  const { group = '' } = useAtom($query)
  const hasFollowed = useSupports('chatFocus')
  const onlyFollowed = group === FOLLOWED
  const list = useResource(rooms(onlyFollowed || !group ? undefined : group))
  const groups = useResource(roomGroups()).data ?? []
  const mine = useResource(followed())
  const isFollowed = ({ id }: Room) => !!mine.data?.includes(id)
  const chosen = { ...list, data: onlyFollowed ? list.data?.filter(isFollowed) : list.data }
  useFreshCounts()
  return (
    <>
      <Tabs
        look="chips"
        label={t('shell.chat')}
        value={group}
        onChange={(group) => setQuery({ group })}
        options={[
          { value: '', label: t('chat.all') },
          ...(hasFollowed ? [{ value: FOLLOWED, label: t('chat.followed') }] : []),
          ...groups.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <Await
        state={onlyFollowed && !mine.data ? { ...mine, data: undefined } : chosen}
        skeleton={<SkeletonRows rows={4} height={86} />}
      >
        {(shown) =>
          shown.length ? (
            <WindowedList items={shown} className={styles.rooms}>
              {(room) => <RoomCard key={room.id} room={room} isFollowed={isFollowed(room)} />}
            </WindowedList>
          ) : (
            <State icon={MessageCircle} title={t('chat.empty')}>
              {group && <Button onClick={() => setQuery({ group: '' })}>{t('chat.all')}</Button>}
            </State>
          )
        }
      </Await>
    </>
  )
}

function Closed() {
  return (
    <State icon={MessageCircle} title={t('safer.noChat')}>
      <Button variant="secondary" data-overlay="support">
        {t('shell.support')}
      </Button>
    </State>
  )
}

export function Chat() {
  return (
    <Offered instead={<Closed />}>
      <Rooms />
    </Offered>
  )
}
