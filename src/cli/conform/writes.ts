import { randomUUID } from 'node:crypto'
import type { Account } from '#cli/platform-flags.ts'
import type { FormOf, JsonOf, OperationId, QueryOf } from '#contract/gateway.ts'
import { keyed } from '#gateway/operations.ts'
import type { Expectation } from './judge.ts'
import { UNREAL } from './sample.ts'

interface Request<Id extends OperationId> {
  query?: QueryOf<Id>
  body?: JsonOf<Id>
  form?: FormOf<Id>
  headers?: Record<string, string>
}

export interface Write<Id extends OperationId = OperationId> extends Request<Id> {
  /** `success` when absent. */
  expects?: Expectation
  /** Sent after a success, to put the account back as it was. */
  undo?: { [Other in OperationId]: Request<Other> & { id: Other } }[OperationId]
}

type Fields = Record<string, unknown>

interface Context {
  account: Account
  siteUrl: string
  language: string
  /** The `value` of each read that succeeded. */
  answers: Map<OperationId, unknown>
}

/** The list that an answer is, or holds under `key`. */
function itemsOf(value: unknown, key = 'list'): Fields[] {
  const list: unknown = Array.isArray(value) ? value : Object(value)[key]
  return Array.isArray(list) ? list.map(Object) : []
}

const text = (value: unknown) => (value === undefined || value === null ? undefined : `${value}`)

/** No country has this code, so no message can reach anyone. */
const nobody = { mobileNum: '0', countryDialingCode: '999' }

/** Above any balance, in case a platform takes an unknown account or provider for its default. */
const TOO_MUCH = '999999999999'

const refused = { expects: 'refusal' } as const
const harmless = { expects: 'either' } as const
const refusedOnce = () => ({ ...refused, ...keyed(randomUUID()) })

function gameWrites({ answers, siteUrl, language }: Context): Writes {
  const games = [
    ...itemsOf(answers.get('gameList'), 'games'),
    ...itemsOf(answers.get('hotGames')),
  ].filter(({ nodeId }) => text(nodeId))
  const launchOf = (game: Fields) => ({
    nodeId: `${game.nodeId}`,
    gameType: game.gameType as QueryOf<'launchGame'>['gameType'],
    vassalage: text(game.vassalage),
    language,
    backUrl: `${siteUrl}/m/home/`,
  })
  const game = games.find(({ isSocial }) => !isSocial)
  const social = games.find(({ isSocial }) => isSocial)
  const favourites = itemsOf(answers.get('favouriteIds')).map(String)
  const seesAll =
    answers.has('favouriteIds') && !(Object(answers.get('favouriteIds')).totalPages > 1)
  const other = seesAll && games.find(({ nodeId }) => !favourites.includes(`${nodeId}`))
  const favourite = other && { nodeId: `${other.nodeId}`, vendor: text(other.vassalage) }
  const noGame = 'the platform listed no game to try it with'
  return {
    launchGame: game
      ? {
          query: {
            ...launchOf(game),
            gameCode: text(game.gameCode) ?? 'lobby',
            gameId: text(game.gameId),
            roomId: text(game.roomId),
          },
        }
      : noGame,
    launchSocialGame: social ? { query: launchOf(social) } : noGame,
    addRecentGame: game
      ? { query: { nodeId: `${game.nodeId}`, vendor: text(game.vassalage), clientType: 2 } }
      : noGame,
    addFavourite: favourite
      ? { body: favourite, undo: { id: 'removeFavourite', query: favourite } }
      : noGame,
    removeFavourite: favourite ? { query: favourite } : noGame,
  }
}

function accountWrites({ account: { username, password }, answers, siteUrl }: Context): Writes {
  const host = new URL(siteUrl).hostname
  const signUp = { type: 0, registerUrl: host, domain: host, registerMethod: 'H5' } as const
  const taken = text(Object(answers.get('memberInfo')).account) ?? username
  const unconfirmed = { password, confirmPassword: `${password}0` }
  const headIcon = text(Object(answers.get('headIcon')).headIcon)
  const same = { oldPassword: password, newPassword: password, confirmNewPassword: password }
  const proof = { ...nobody, verificationCode: '0' }
  return {
    freePlay: { body: { moduleId: 'COMM3' } },
    register: { ...refused, body: { ...signUp, username: taken, ...unconfirmed } },
    registerMobile: { ...refused, body: { ...signUp, ...proof, ...unconfirmed } },
    smsCode: { ...harmless, body: { ...nobody, purpose: 'login' } },
    signUpCode: { ...harmless, body: { mobileNo: '0', countryDialingCode: '999' } },
    sendMobileCode: { ...harmless, body: nobody },
    changePassword: { ...harmless, body: same },
    resetByPhone: { ...refused, body: { ...proof, newPassword: password } },
    checkResetLink: { ...refused, body: { resetToken: UNREAL } },
    resetByLink: { ...refused, body: { resetToken: UNREAL, newPassword: password } },
    forgotByEmail: {
      ...harmless,
      form: { username: UNREAL, email: 'nobody@example.invalid', returnPath: '/m/forget/' },
    },
    setMobile: { ...refused, body: { ...proof, password } },
    setEmail: 'the account would keep the address',
    setPaymentPassword: 'the account would keep the password',
    submitIdentity: 'it would start an identity check',
    closeOtherSessions: {},
    setHeadIcon: headIcon ? { form: { headIcon } } : { ...refused, form: { headIcon: UNREAL } },
    sendFeedback: { body: { topic: 'other', comment: 'A test by lobbykit conform.' } },
    answerContract: { ...refused, body: { contractId: UNREAL, accept: false } },
  }
}

function moneyWrites({ answers, siteUrl }: Context): Writes {
  const held = itemsOf(answers.get('wallets'), 'providers').some(({ balance }) => Number(balance))
  const promotion = { promotionId: UNREAL }
  return {
    transfer: {
      ...refusedOnce(),
      body: { provider: UNREAL, direction: 'toProvider', amount: TOO_MUCH },
    },
    recallFunds: answers.has('wallets') && !held ? keyed(randomUUID()) : 'it could move money',
    openDeposit: {
      ...refusedOnce(),
      // Nothing, in case a platform takes an unknown method for its default.
      body: { method: UNREAL, amount: '0', returnUrl: `${siteUrl}/m/voucherCenter/` },
    },
    withdraw: { ...refusedOnce(), body: { account: UNREAL, amount: TOO_MUCH } },
    cancelWithdrawal: { ...refusedOnce(), body: { id: UNREAL } },
    addPayoutAccount: 'a platform may bind its first payout account for good',
    removePayoutAccount: { ...harmless, query: { id: UNREAL } },
    claimReward: { ...refusedOnce(), body: { id: UNREAL } },
    redeemPoints: { ...refusedOnce(), body: { id: UNREAL } },
    claimPromotion: { ...refusedOnce(), body: promotion },
    joinPromotion: { ...refused, body: promotion },
    applyForReward: { ...refused, body: { ...promotion, pictures: [], remarks: '' } },
    settleOperation: { body: { key: randomUUID() } },
  }
}

function messageWrites({ answers, siteUrl }: Context): Writes {
  const notices = Object.values(Object(answers.get('announcements')))
    .flat()
    .map(Object)
  const notice = text(notices.find(({ read }) => read)?.id)
  const message = text(itemsOf(answers.get('inboxList')).find(({ read }) => read)?.id)
  const anchorId = text(itemsOf(answers.get('chatAnchors'))[0]?.anchorId)
  const focus = itemsOf(answers.get('chatFocus')).map(String).includes(`${anchorId}`)
  const noRoom = 'the platform listed no room to try it with'
  // Nothing can be made unread again, so these name what has been read, or else nothing real.
  return {
    markAnnouncementRead: {
      ...(!notice && harmless),
      body: { announcementId: notice ?? UNREAL, read: true },
    },
    readMessage: { ...(!message && harmless), body: { id: message ?? UNREAL } },
    deleteMessage: { ...harmless, query: { id: UNREAL } },
    setChatFocus:
      anchorId && answers.has('chatFocus')
        ? {
            body: { anchorId, focus: !focus },
            undo: { id: 'setChatFocus', body: { anchorId, focus } },
          }
        : noRoom,
    launchChat: anchorId
      ? { query: { anchorId, b2c: 1, backUrl: `${siteUrl}/m/chat/?splash=0`, template: 'v2' } }
      : noRoom,
  }
}

function saferWrites({ answers }: Context): Writes {
  const minutes = Number(Object(answers.get('saferStatus')).realityCheck)
  return {
    setRealityCheck: minutes ? { body: { minutes } } : 'there is no interval to put back',
    playSession: {},
    setLimit: 'a limit cannot be raised again at once',
    takeBreak: 'a break cannot be undone',
  }
}

/** For each write, a request that leaves nothing lasting or costly, or else why there is none. */
type Writes = { [Id in OperationId]?: Write<Id> | string }

export function planWrites(context: Context) {
  const areas = [gameWrites, accountWrites, moneyWrites, messageWrites, saferWrites]
  const all: Writes = Object.assign({}, ...areas.map((area) => area(context)))
  return (id: OperationId) => (all[id] ?? 'no harmless request is known') as Write | string
}
