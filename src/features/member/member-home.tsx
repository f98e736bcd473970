import { menus } from '#core/shell/menus.ts'
import { MenuList, MenuTiles } from '#parts/menu.tsx'
import { LogOutButton } from '#parts/session-rows.tsx'
import { useViewer } from '#parts/use-viewer.ts'
import { ProfileCard } from './profile-card.tsx'

export function MemberHome() {
  const viewer = useViewer()
  const { member } = menus
  return (
    <>
      <ProfileCard excluded={viewer.excluded} />
      <MenuTiles names={member.records} viewer={viewer} />
      <MenuList names={member.news} viewer={viewer} />
      <MenuTiles names={member.offers} viewer={viewer} />
      <MenuList names={member.account} viewer={viewer} />
      <MenuList names={member.more} viewer={viewer} />
      <LogOutButton />
    </>
  )
}
