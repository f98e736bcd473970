// Inlined in every page and allowed by its hash, so it holds no brand data: that is on <html>.
;(() => {
  const root = document.documentElement
  const read = (key, area = 'localStorage') => {
    try {
      return JSON.parse(window[area].getItem(key))
    } catch {
      return null
    }
  }

  // A game's Home button opens the site in the game's frame. The play screen above then takes over.
  for (let above = window; above !== top; ) {
    above = above.parent
    above.postMessage({ type: 'lobbykit:exit', url: location.href }, location.origin)
  }

  // An address without a language opens in the chosen one. After Back, so does any other.
  const others = root.dataset.otherLanguages?.split(' ')
  const own = others ? '/m/' : `/m/${root.lang.toLowerCase()}/`
  const followLanguage = (isReturn) => {
    const rest = location.pathname.replace(/^\/(m\/?)?/, '').slice(own.length - 3)
    // At a new address a game would be launched again, so this waits until Back has passed over it.
    if (isReturn && rest === 'play/') {
      return addEventListener('popstate', () => followLanguage(true), { once: true })
    }
    const [language, inTab] = [read('language'), read('languageRoot', 'sessionStorage')]
    const usual = language && others?.includes(language) ? `/m/${language}/` : own
    const to = isReturn && /^\/m\/([a-z-]+\/)?$/.test(inTab) ? inTab : usual
    if (to !== own) location.replace(to + rest + location.search + location.hash)
  }
  followLanguage(performance.getEntriesByType('navigation')[0]?.type === 'back_forward')
  addEventListener('pageshow', ({ persisted }) => persisted && followLanguage(true))

  const schemes = ['dark', 'light']
  const system = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark'
  root.dataset.theme = [read('theme'), root.dataset.mode, system].find((s) => schemes.includes(s))
  const age = Number(root.dataset.minimumAge)
  const confirmed = read('ageConfirmed')
  root.toggleAttribute('data-adult', Number.isInteger(confirmed) && confirmed >= age)
  const session = read('MC_SESSION_INFO', 'sessionStorage') ?? read('MC_SESSION_INFO')
  root.toggleAttribute('data-signed-in', Boolean(session?.token))
  root.toggleAttribute('data-no-recent', read('noRecent') === true)
  const player = session?.token && `${session.merchantCode}:${session.userName}`
  // 0.1.0 stored `true`, for whoever was signed in.
  const isOnBreak = Boolean(player) && [player, true].includes(read('onBreak'))
  const isUnknown = player && root.dataset.tools && read('noBreak', 'sessionStorage') !== player
  root.dataset.breakStatus = isOnBreak ? 'break' : isUnknown ? 'asking' : 'open'

  // Offers wait for this answer, so it is asked for before any other script. Only a plain "no break"
  // is acted on here. All else is for parts/player/safer-status.ts, which takes the call over.
  const askForStatus = async () => {
    const { url, headers } = JSON.parse(root.dataset.statusCall)
    const own = { _token_: session.token, _merchant_: session.merchantCode }
    const call = new AbortController()
    const response = fetch(url.replace('_token_', encodeURIComponent(session.token)), {
      headers: headers.map(([name, value]) => [name, own[value] ?? value]),
      cache: 'no-store',
      signal: call.signal,
    })
    window.earlyStatus = { token: session.token, response, call }
    const answer = (await response).clone()
    const { success, value } = await answer.json()
    const isClear = answer.ok && success === true && !value.break && Array.isArray(value.limits)
    if (!isClear || !window.earlyStatus || read('onBreak') === player) return
    // First, so that the offers are not blanked again where nothing can be stored.
    sessionStorage.setItem('noBreak', JSON.stringify(player))
    root.dataset.breakStatus = 'open'
  }
  if (isUnknown && !isOnBreak && root.dataset.statusCall) askForStatus().catch(() => {})

  // So that CSS can hide a built list which the address filters.
  root.dataset.query = [...new URLSearchParams(location.search).keys()].join(' ')

  // So that long text is not set again in a font that has missed the first paint.
  requestAnimationFrame(() => {
    for (const { href } of document.querySelectorAll('[as=font]')) {
      if (!performance.getEntriesByName(href)[0]) root.dataset.lateFonts = ''
    }
  })

  // The gate turns modal before the page under it is read, or all of that would be styled twice.
  new MutationObserver((_, observer) => {
    const gate = document.getElementById('age-gate')
    if (!gate?.nextSibling) return
    observer.disconnect()
    if (!root.hasAttribute('data-adult')) gate.showModal()
  }).observe(root, { childList: true, subtree: true })

  // A form or button that is used before its script has arrived waits for it, unless that has failed.
  // See parts/forms/form.tsx.
  const letGoIfBroken = () => {
    if (!root.hasAttribute('data-broken')) return
    for (const held of document.querySelectorAll('[data-holds][aria-busy],button[aria-busy]')) {
      held.removeAttribute('aria-busy')
      // To the notice that says so.
      scrollTo(0, 0)
    }
  }
  const hold = (element) => {
    element?.setAttribute('aria-busy', true)
    letGoIfBroken()
  }
  new MutationObserver(letGoIfBroken).observe(root, { attributeFilter: ['data-broken'] })
  document.addEventListener(
    'submit',
    (event) => {
      if (!event.target.hasAttribute('data-holds')) return
      event.preventDefault()
      hold(event.target)
    },
    true,
  )
  document.addEventListener('click', ({ target }) => {
    if (target.closest?.('[data-reload]')) location.reload()
    // The tabs above a form choose its method.
    const button = target.closest?.('[data-holds] [data-early],fieldset:has(+[data-holds]) button')
    if (!button) return
    document.querySelector('button[aria-busy]')?.removeAttribute('aria-busy')
    hold(button)
  })
  // Or half of a correction might be sent.
  document.addEventListener('input', ({ target: { form, name } }) => {
    if (!form?.hasAttribute('data-holds')) return
    form.removeAttribute('aria-busy')
    if (name === 'mobileNum') form.querySelector('[data-early]')?.removeAttribute('aria-busy')
  })
  // The page's own script reports an island that did not arrive, but cannot report itself.
  addEventListener(
    'error',
    ({ target }) => {
      if (target.matches?.('script[src*="/_assets/page."]')) root.dataset.broken = ''
    },
    true,
  )

  // Here, so that the age gate answers before any other script has arrived.
  document.addEventListener('click', ({ target }) => {
    if (!target.closest?.('[data-confirm-age]')) return
    root.toggleAttribute('data-adult', true)
    target.closest('dialog').close()
    try {
      localStorage.setItem('ageConfirmed', age)
    } catch {
      // The answer then lasts for this visit.
    }
  })

  // A section that waits joins the page when it is near, and all do once the player scrolls or types.
  const reveal = (section) => {
    const template = section.querySelector(':scope>template')
    template?.replaceWith(template.content)
    section.removeAttribute('data-waiting')
  }
  globalThis.lobbykitReveal = reveal
  let [isRevealing, hasKeys] = [false, false]
  const revealNext = () => {
    isRevealing = false
    const waiting = [...document.querySelectorAll('[data-waiting]')]
    const next = waiting.find((section) => section.getBoundingClientRect().bottom > 0) ?? waiting[0]
    if (!next || !(scrollY || hasKeys || next.getBoundingClientRect().top < innerHeight * 1.25))
      return
    reveal(next)
    revealSoon()
  }
  // One in each frame, after its paint.
  const revealSoon = () => {
    if (isRevealing || document.readyState === 'loading') return
    if (!document.querySelector('[data-waiting]')) return
    isRevealing = true
    requestAnimationFrame(() => setTimeout(revealNext))
  }
  const revealFirstPage = () => {
    // The browser is about to scroll to a place on the whole page.
    if (location.hash || performance.getEntriesByType('navigation')[0]?.type !== 'navigate') {
      document.querySelectorAll('[data-waiting]').forEach(reveal)
    }
    revealSoon()
  }
  document.addEventListener('readystatechange', revealFirstPage, { once: true })
  for (const type of ['lobbykit:page-change', 'scroll']) document.addEventListener(type, revealSoon)
  addEventListener('resize', revealSoon)
  addEventListener('keydown', () => {
    hasKeys = true
    revealSoon()
  })

  // Hides what is outside its dates. A time is past if it begins as one of the smaller numbers does.
  const dates = new CSSStyleSheet()
  document.adoptedStyleSheets = [dates]
  const clock = (skew = read('clockSkew')) => Date.now() + (Number.isInteger(skew) ? skew : 0)
  let judged
  const judge = (now) => {
    judged = now
    const digits = String(now + 1).padStart(13, 0)
    const starts = [...digits].flatMap((digit, at) =>
      Array.from({ length: digit }, (_, less) => digits.slice(0, at) + less),
    )
    const past = (name) => starts.map((start) => `[data-${name}^="${start}"]`)
    dates.replaceSync(
      `@layer guard{[data-until]:is(${past('until')}),[data-from]:not(${past('from')}){display:none!important}}`,
    )
  }
  const keepUp = () => {
    const now = clock()
    const dated = [...document.querySelectorAll('[data-from],[data-until]')]
    const times = dated.flatMap(({ dataset }) => [dataset.from, dataset.until])
    if (times.some((time) => time <= now !== time <= judged)) judge(now)
  }
  judge(clock())
  setInterval(keepUp, 1000)
  // Each page change sets this attribute.
  new MutationObserver(keepUp).observe(root, { attributeFilter: ['data-layout'] })
})()
