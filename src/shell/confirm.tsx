import { t } from '#core/i18n.ts'
import { closeOverlay, type Question } from '#core/overlays.ts'
import { Button } from '#ui/button.tsx'
import { Sheet } from '#ui/sheet.tsx'

export function Confirm({
  title,
  text,
  action,
  dismiss = t('common.cancel'),
  danger,
  notice,
  onYes,
}: Question & { onYes(): void }) {
  const actions = (
    <>
      {!notice && (
        <Button variant="secondary" onClick={() => closeOverlay('confirm')}>
          {dismiss}
        </Button>
      )}
      <Button variant={danger ? 'danger' : 'primary'} onClick={onYes}>
        {action}
      </Button>
    </>
  )
  return (
    <Sheet title={title} position="center" actions={actions}>
      {text && <p>{text}</p>}
    </Sheet>
  )
}
