import EyeOff from 'virtual:icon/eye-off'
import UserRound from 'virtual:icon/user-round'
import { t } from '#core/i18n.ts'
import { $balanceHidden, hideBalance } from '#core/preferences.ts'
import { MenuList } from '#parts/menu/menu.tsx'
import { useViewer } from '#parts/menu/use-viewer.ts'
import { Avatar } from '#parts/player/identity-line.tsx'
import { SchemeSwitch } from '#parts/player/scheme-switch.tsx'
import { LanguageRow, LogOutButton } from '#parts/player/session-rows.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useSupports } from '#parts/use-flag.ts'
import { Columns } from '#ui/columns.tsx'
import { ButtonRow, List } from '#ui/list.tsx'
import { Section } from '#ui/section.tsx'
import { openAvatars } from './open-avatars.ts'
import * as styles from './settings.module.css'

export function Settings() {
  const hasAvatars = useSupports('headIcon', 'setHeadIcon')
  const hidden = useAtom($balanceHidden)
  const preferences = (
    <>
      <Section title={t('shell.theme')}>
        <SchemeSwitch />
      </Section>
      <LanguageRow />
      <List data-for="player">
        {hasAvatars && (
          <ButtonRow
            icon={UserRound}
            label={t('member.avatar')}
            end={<Avatar size={32} />}
            onClick={openAvatars}
          />
        )}
        <ButtonRow
          icon={EyeOff}
          label={t('shell.hideBalance')}
          role="switch"
          aria-checked={hidden}
          end={<span className={styles.switch} />}
          onClick={() => hideBalance(!hidden)}
        />
      </List>
    </>
  )
  return (
    <Columns lead={preferences} after={<LogOutButton />}>
      <MenuList place="settings.account" viewer={useViewer()} />
    </Columns>
  )
}
