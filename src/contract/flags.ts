/** Every feature flag. A brand's `features` switches them; the gateway can only turn one off. */
export const flags = {
  REWCEN3: { default: false, description: 'The reward centre and its entries.' },
  PTSYS3: { default: false, description: 'The points mall and its header button.' },
  CBS3: { default: false, description: 'Chat rooms, with their unread count.' },
  MISSION: { default: true, description: 'Missions.' },
  VIPBENEFIT: { default: true, description: 'The VIP entry in a signed-in player’s menu.' },
  TRANSREC3: { default: true, description: 'The account record.' },
  TRANSBETREPMEM3: { default: true, description: 'The betting record.' },
  MAILCEN: { default: true, description: 'Messages from the operator.' },
  SECPRIV: { default: true, description: 'The security centre.' },
  MOBILEVERCODELOGIN3: { default: true, description: 'Login by mobile number and SMS code.' },
  MOBILENUMREG3: { default: true, description: 'Registration by mobile number.' },
  MOBILENUMPASSREG3: {
    default: true,
    description: 'Registration by mobile number also asks for a password.',
  },
  REGMOBVERF3: {
    default: false,
    description: 'Registration by username also verifies a mobile number by SMS.',
  },
  FACEBOOKLOGIN3: { default: false, description: 'Login with Facebook.' },
  GOOGLELOGIN3: { default: false, description: 'Login with Google.' },
  LINELOGIN3: { default: false, description: 'Login with LINE.' },
} as const satisfies Record<string, { default: boolean; description: string }>

export type Flag = keyof typeof flags
export type Features = Record<Flag, boolean>
