import Eye from 'virtual:icon/eye'
import EyeOff from 'virtual:icon/eye-off'
import { t } from '#core/i18n.ts'
import { $balanceHidden, hideBalance } from '#core/preferences.ts'
import { useAtom } from '#parts/use-atom.ts'
import { IconButton } from '#ui/button.tsx'

export function HideBalance() {
  const hidden = useAtom($balanceHidden)
  return (
    <IconButton
      icon={hidden ? EyeOff : Eye}
      size={20}
      label={t('shell.hideBalance')}
      aria-pressed={hidden}
      onClick={() => hideBalance(!hidden)}
    />
  )
}
