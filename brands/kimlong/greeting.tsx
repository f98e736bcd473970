import { ButtonLink, localize, useSession } from 'lobbykit/client'
import './greeting.css'

export default function Greeting() {
  const session = useSession()
  return (
    <div className="greeting">
      <p>
        {localize({ VI: 'Kính chào', EN: 'Welcome back,' })} <b>{session?.username}</b>
      </p>
      <ButtonLink small variant="secondary" href="/m/vip-club">
        {localize({ VI: 'Hạng của bạn', EN: 'Your tier' })}
      </ButtonLink>
    </div>
  )
}
