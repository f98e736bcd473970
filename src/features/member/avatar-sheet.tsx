import UserRound from 'virtual:icon/user-round'
import { t } from '#core/i18n.ts'
import { Await } from '#parts/await.tsx'
import { Picture } from '#parts/picture.tsx'
import { avatars, chooseAvatar } from '#parts/player/avatar.ts'
import { useResource } from '#parts/use-resource.ts'
import { Sheet } from '#ui/sheet.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import * as styles from './avatar-sheet.module.css'

export function AvatarSheet() {
  return (
    <Sheet title={t('member.avatar')}>
      <Await state={useResource(avatars())} skeleton={<SkeletonRows rows={3} height={76} />}>
        {({ options, chosen }) =>
          options.length ? (
            <div className={styles.avatars}>
              {options.map(({ id, image }, index) => (
                <button
                  key={id}
                  type="button"
                  aria-label={t('member.picture', { number: index + 1 })}
                  aria-pressed={id === chosen}
                  onClick={() => chooseAvatar(id)}
                >
                  <Picture src={image} width={96} height={96} fallback={<UserRound />} />
                </button>
              ))}
            </div>
          ) : (
            <State icon={UserRound} title={t('member.noAvatars')} />
          )
        }
      </Await>
    </Sheet>
  )
}
