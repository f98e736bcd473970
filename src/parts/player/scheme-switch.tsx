import Moon from 'virtual:icon/moon'
import Sun from 'virtual:icon/sun'
import type { Scheme } from '#contract/brand.ts'
import { t } from '#core/i18n.ts'
import { $scheme, chooseScheme } from '#core/preferences.ts'
import { useAtom } from '#parts/use-atom.ts'
import type { IconView } from '#ui/icon.tsx'
import { Tabs } from '#ui/tabs.tsx'

export function SchemeSwitch() {
  const option = (value: Scheme, Icon: IconView, name: string) => ({
    value,
    label: (
      <>
        <Icon size={16} />
        {name}
      </>
    ),
  })
  return (
    <Tabs
      label={t('shell.theme')}
      value={useAtom($scheme)}
      onChange={chooseScheme}
      options={[option('light', Sun, t('shell.light')), option('dark', Moon, t('shell.dark'))]}
    />
  )
}
