import { MenuList, MenuTiles } from '#parts/menu/menu.tsx'
import { menus } from '#parts/menu/menus.ts'
import { useViewer } from '#parts/menu/use-viewer.ts'
import { LogOutButton } from '#parts/player/session-rows.tsx'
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
