import type {
  Calls,
  MenuEntries,
  Overlays,
  RouteSpec,
  RouteSpecs,
  Section,
  Sections,
} from '#contract/feature.ts'
import type { MessageArea } from '#contract/messages.ts'

/** No page reads this, so a bundler may drop the calls. */
/* @__NO_SIDE_EFFECTS__ */
function loginScreen(own: Pick<RouteSpec, 'path' | 'aliases' | 'title'>) {
  return {
    ...own,
    screen: 'login',
    layout: 'form',
    width: 'text',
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

/** What the registration form needs, on its own page and as a section. */
/* @__NO_SIDE_EFFECTS__ */
function withForm<Own extends RouteSpec | Section>(own: Own, ...more: MessageArea[]) {
  const form = {
    // Not the whole of `auth`, most of which is for logging in: these pages have little room.
    messages: [
      'auth.askQuestion',
      'auth.captcha',
      'auth.error',
      'auth.method',
      'auth.newCaptcha',
      'auth.password',
      'auth.readTerms',
      'auth.showPicture',
      'auth.username',
      'demo.openOutbox',
      'demo.outbox',
      'form',
      'help.missing',
      'help.title',
      'password.confirm',
      'password.error',
      'signup',
      ...more,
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
  } satisfies Partial<RouteSpec>
  return { ...own, ...form }
}

export const routes = {
  login: loginScreen({ path: 'login', title: 'shell.logIn' }),
  agentLogin: loginScreen({ path: 'agent', aliases: ['agent/home'], title: 'auth.agentTitle' }),
  register: withForm(
    {
      path: 'register',
      aliases: ['register.html'],
      screen: 'register',
      title: 'shell.register',
      layout: 'form',
      width: 'text',
      back: 'login',
      indexed: false,
    },
    'lobby.banners',
  ),
  forgot: {
    path: 'forget',
    screen: 'forgot',
    title: 'password.forgotTitle',
    layout: 'form',
    width: 'text',
    indexed: false,
    messages: ['auth', 'demo', 'form', 'password', 'signup.error', 'signup.field'],
    needs: [['resetByPhone', 'forgotByEmail']],
    uses: ['smsCode', 'checkResetLink', 'resetByLink', 'signUpRules', 'country'],
  },
  // It guards itself, so as to send a guest home rather than to the login page.
  changePassword: {
    path: 'changePsw',
    screen: 'password',
    title: 'password.changeTitle',
    layout: 'form',
    width: 'text',
    indexed: false,
    smoke: { as: 'member' },
    messages: ['auth', 'form', 'menu.security', 'password'],
    needs: ['changePassword'],
    uses: ['signUpRules', 'securityOverview'],
  },
} satisfies RouteSpecs

export const sections = {
  register: withForm({
    view: 'register-section',
    schema: {
      'x-label': 'Registration form',
      description: 'The registration form. A signed-in visitor gets a link to the lobby instead.',
      properties: {
        title: {
          'x-label': 'Heading',
          'x-help': '',
          description: 'The heading above it.',
          $ref: '#/definitions/text',
        },
      },
    },
  }),
} satisfies Sections

export const menu = {
  login: { label: 'shell.logIn', icon: 'log-in', places: {}, roles: ['guest'] },
  register: {
    label: 'shell.register',
    icon: 'user-round-plus',
    places: {},
    roles: ['guest'],
  },
  changePassword: {
    label: 'menu.changePassword',
    icon: 'key-round',
    places: { 'member.account': 40, 'settings.account': 20 },
    roles: ['member', 'agent'],
    needs: 'password',
  },
} satisfies MenuEntries

export const overlays = {
  login: async () => (await import('./login-sheet.tsx')).LoginSheet,
  register: async () => (await import('./register-sheet.tsx')).loadRegisterSheet(),
  forgot: async () => (await import('./forgot-sheet.tsx')).ForgotSheet,
  realAccount: async () => (await import('./real-account-sheet.tsx')).RealAccountSheet,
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
