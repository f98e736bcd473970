import { t } from '#core/i18n.ts'
import { Button } from '#ui/button.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { changeFilter, type Filter, toggled, viewQuery } from './filter.ts'
import * as styles from './provider-choice.module.css'
import { ProviderChoice } from './provider-choice.tsx'

export function ProviderSheet({ filter }: { filter: Filter }) {
  // Another provider has other classifications.
  const choose = (vassalage?: string) =>
    changeFilter({ vassalage, gameClassify: undefined, dataType: viewQuery(filter) })
  return (
    <Sheet
      title={t('lobby.providers')}
      className={styles.providerSheet}
      actions={
        <Button variant="secondary" onClick={() => choose()}>
          {t('finder.allProviders')}
        </Button>
      }
    >
      <ProviderChoice
        category={filter.category}
        value={filter.provider}
        onChoose={(code) => choose(toggled(filter.provider, code))}
      />
    </Sheet>
  )
}
