import CircleHelp from 'virtual:icon/circle-question-mark'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { isAbsent } from '#gateway/error.ts'
import { Await } from '#parts/await.tsx'
import { customerService } from '#parts/player/contacts.ts'
import { allChannels } from '#parts/player/support-channels.tsx'
import { useResource } from '#parts/use-resource.ts'
import type { IconView } from '#ui/icon.tsx'
import { LinkRow, List } from '#ui/list.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { SkeletonRows } from '#ui/state.tsx'

/** As wide as a channel's mark, so that the labels line up. */
const HelpIcon: IconView = (props) => <CircleHelp {...props} width={28} />

export function SupportSheet() {
  const state = useResource(customerService())
  const links = allChannels(state.data)
  // The brand's own links do not wait for the gateway, which may be why help is needed.
  const data =
    state.data || links.length || (isAbsent(state.error) && href('help')) ? links : undefined
  const help = <LinkRow icon={HelpIcon} label={t('menu.help')} href={href('help')} />
  return (
    <Sheet title={t('shell.support')}>
      <Await state={{ ...state, data }} skeleton={<SkeletonRows rows={3} height={46} />}>
        {(links) => (
          <List>
            {links.map(({ href, label, detail, Icon }) => (
              <LinkRow
                key={label + href}
                data-part="contact"
                icon={Icon}
                label={
                  <span>
                    <bdi translate="yes">{label}</bdi>
                  </span>
                }
                detail={detail && <bdi>{detail}</bdi>}
                href={href}
                // An app's link would leave an empty tab behind.
                target={/^(https:|\/)/.test(href) ? '_blank' : undefined}
                rel="noopener"
              />
            ))}
            {help}
          </List>
        )}
      </Await>
      {!data && !!state.error && href('help') && <List>{help}</List>}
    </Sheet>
  )
}
