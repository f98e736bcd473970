/** Every feature flag. A brand's `features` switches them; the gateway can only turn one off. */
export const flags = {
  REWCEN3: {
    label: 'Reward centre',
    default: false,
    description: 'The reward centre and its entries.',
  },
  PTSYS3: {
    label: 'Points mall',
    default: false,
    description: 'The points mall and its header button.',
  },
  CBS3: {
    label: 'Chat rooms',
    default: false,
    description: 'Chat rooms, with their unread count.',
  },
  MISSION: { label: 'Missions', default: true, description: 'Missions.' },
  VIPBENEFIT: {
    label: 'VIP club in the menu',
    default: true,
    description: 'The VIP entry in a signed-in player’s menu.',
  },
  TRANSREC3: { label: 'Account record', default: true, description: 'The account record.' },
  TRANSBETREPMEM3: { label: 'Betting record', default: true, description: 'The betting record.' },
  MAILCEN: { label: 'Messages', default: true, description: 'Messages from the operator.' },
  SECPRIV: { label: 'Security centre', default: true, description: 'The security centre.' },
  MOBILEVERCODELOGIN3: {
    label: 'Login by SMS code',
    default: true,
    description: 'Login by mobile number and SMS code.',
  },
  MOBILENUMREG3: {
    label: 'Registration by mobile number',
    default: true,
    description: 'Registration by mobile number.',
  },
  MOBILENUMPASSREG3: {
    label: 'Password with a mobile number',
    default: true,
    description: 'Registration by mobile number also asks for a password.',
  },
  REGMOBVERF3: {
    label: 'SMS check with a username',
    default: false,
    description: 'Registration by username also verifies a mobile number by SMS.',
  },
  FACEBOOKLOGIN3: {
    label: 'Login with Facebook',
    default: false,
    description: 'Login with Facebook.',
  },
  GOOGLELOGIN3: { label: 'Login with Google', default: false, description: 'Login with Google.' },
  LINELOGIN3: { label: 'Login with LINE', default: false, description: 'Login with LINE.' },
} as const satisfies Record<string, { label: string; default: boolean; description: string }>

export type Flag = keyof typeof flags
export type Features = Record<Flag, boolean>
