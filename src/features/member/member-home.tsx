import { siteConfig } from '#core/site-config.ts'
import { MenuList, MenuTiles } from '#parts/menu/menu.tsx'
import { useViewer } from '#parts/menu/use-viewer.ts'
import { EntryButtons } from '#parts/player/entry-buttons.tsx'
import { LogOutButton } from '#parts/player/session-rows.tsx'
import { useResource } from '#parts/use-resource.ts'
import { Columns } from '#ui/columns.tsx'
import * as styles from './member-home.module.css'
import { ProfileCard } from './profile-card.tsx'

export function MemberHome() {
  const viewer = useViewer()
  const Shortcuts = useResource(siteConfig()).data?.asList.memberCentre ? MenuList : MenuTiles
  const player = (
    <>
      <ProfileCard excluded={viewer.excluded} />
      {viewer.role === 'trial' && <EntryButtons />}
    </>
  )
  return (
    <Columns lead={player} after={<LogOutButton />}>
      <Shortcuts place="member.records" viewer={viewer} />
      <MenuList place="member.news" viewer={viewer} />
      <Shortcuts place="member.offers" viewer={viewer} />
      <div className={styles.lists}>
        <MenuList place="member.account" viewer={viewer} />
        <MenuList place="member.more" viewer={viewer} />
      </div>
    </Columns>
  )
}
