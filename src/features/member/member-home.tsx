import { MenuList, MenuTiles } from '#parts/menu/menu.tsx'
import { useViewer } from '#parts/menu/use-viewer.ts'
import { LogOutButton } from '#parts/player/session-rows.tsx'
import { ProfileCard } from './profile-card.tsx'

export function MemberHome() {
  const viewer = useViewer()
  return (
    <>
      <ProfileCard excluded={viewer.excluded} />
      <MenuTiles place="member.records" viewer={viewer} />
      <MenuList place="member.news" viewer={viewer} />
      <MenuTiles place="member.offers" viewer={viewer} />
      <MenuList place="member.account" viewer={viewer} />
      <MenuList place="member.more" viewer={viewer} />
      <LogOutButton />
    </>
  )
}
