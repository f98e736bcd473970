import type { Calls, MenuEntries, Overlays, RouteSpec, RouteSpecs } from '#contract/feature.ts'

/** No page reads this, so a bundler may drop the calls. */
/* @__NO_SIDE_EFFECTS__ */
function loginScreen(own: Pick<RouteSpec, 'path' | 'aliases' | 'title'>) {
  return {
    ...own,
    screen: 'login',
    layout: 'form',
    back: 'home',
    indexed: false,
    messages: [
      'agency.copied',
      'agency.copy',
      'agency.copyFailed',
      'auth',
      'demo',
      'form',
      'help.missing',
      'help.title',
      'password.error',
      'signup.error',
    ],
    uses: ['captcha', 'signUpRules', 'country', 'trialAccount'],
    usesIf: { MOBILEVERCODELOGIN3: ['smsCode'], freePlay: ['freePlay'] },
  } satisfies RouteSpec
}

export const routes = {
  login: loginScreen({ path: 'login', title: 'shell.logIn' }),
  agentLogin: loginScreen({ path: 'agent', aliases: ['agent/home'], title: 'auth.agentTitle' }),
  register: {
    path: 'register',
    aliases: ['register.html'],
    screen: 'register',
    title: 'shell.register',
    layout: 'form',
    back: 'login',
    indexed: false,
    messages: [
      'auth',
      'demo',
      'form',
      'help.missing',
      'help.title',
      'lobby.banners',
      'password.confirm',
      'password.error',
      'signup',
    ],
    needs: ['register'],
    uses: [
      'signUpRules',
      'captcha',
      'checkUsername',
      'checkAffiliate',
      'domainAffiliate',
      'country',
    ],
    usesIf: { MOBILENUMREG3: ['registerMobile', 'signUpCode'], REGMOBVERF3: ['signUpCode'] },
  },
  forgot: {
    path: 'forget',
    screen: 'forgot',
    title: 'password.forgotTitle',
    layout: 'form',
    back: 'home',
    indexed: false,
    messages: ['auth', 'demo', 'form', 'password', 'signup.error', 'signup.field'],
    needs: [['resetByPhone', 'forgotByEmail']],
    uses: ['smsCode', 'resetByLink', 'signUpRules', 'country'],
  },
  // It guards itself, so as to send a guest home rather than to the login page.
  changePassword: {
    path: 'changePsw',
    screen: 'password',
    title: 'password.changeTitle',
    layout: 'form',
    indexed: false,
    smoke: { as: 'member' },
    messages: ['auth', 'form', 'password'],
    needs: ['changePassword'],
    uses: ['signUpRules'],
  },
} satisfies RouteSpecs

export const menu = {
  login: { label: 'shell.logIn', icon: 'log-in', places: {}, roles: ['guest'] },
  register: { label: 'shell.register', icon: 'user-round-plus', places: {}, roles: ['guest'] },
  changePassword: {
    label: 'menu.changePassword',
    icon: 'key-round',
    places: { 'member.account': 40, 'settings.account': 20 },
    roles: ['member', 'agent'],
  },
} satisfies MenuEntries

export const overlays = {
  login: async () => (await import('./login-sheet.tsx')).LoginSheet,
  register: async () => (await import('./register-sheet.tsx')).RegisterSheet,
  forgot: async () => (await import('./forgot-sheet.tsx')).ForgotSheet,
} satisfies Overlays

export const site = {
  needs: ['login', 'memberInfo'],
  uses: ['logout'],
  usesIf: { encryption: ['encryptionKey'] },
} satisfies Calls

declare module '#contract/feature.ts' {
  interface Features {
    auth: typeof import('./feature.ts')
  }
}
