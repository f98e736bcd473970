import { randomUUID } from 'node:crypto'
import * as articles from '#gateway/articles.ts'
import * as auth from '#gateway/auth.ts'
import * as chat from '#gateway/chat.ts'
import * as club from '#gateway/club.ts'
import { getSiteConfig } from '#gateway/config.ts'
import * as contacts from '#gateway/contacts.ts'
import * as contracts from '#gateway/contracts.ts'
import * as deposits from '#gateway/deposits.ts'
import * as favourites from '#gateway/favourites.ts'
import * as feed from '#gateway/feed.ts'
import * as games from '#gateway/games.ts'
import { listMerchantHotGames } from '#gateway/hot-games.ts'
import * as identity from '#gateway/identity.ts'
import * as inbox from '#gateway/inbox.ts'
import { launchGame } from '#gateway/launch.ts'
import * as lottery from '#gateway/lottery.ts'
import * as menus from '#gateway/menus.ts'
import { settleOperation } from '#gateway/operations.ts'
import * as password from '#gateway/password.ts'
import * as played from '#gateway/played.ts'
import * as profile from '#gateway/profile.ts'
import * as promotions from '#gateway/promotions.ts'
import { getRank } from '#gateway/rank.ts'
import * as records from '#gateway/records.ts'
import * as safer from '#gateway/safer.ts'
import { getSaferStatus } from '#gateway/safer-status.ts'
import * as security from '#gateway/security.ts'
import * as session from '#gateway/session.ts'
import * as signUp from '#gateway/sign-up.ts'
import * as status from '#gateway/status.ts'
import * as team from '#gateway/team.ts'
import * as visitor from '#gateway/visitor.ts'
import * as wallets from '#gateway/wallets.ts'
import * as withdrawals from '#gateway/withdrawals.ts'

const key = () => randomUUID()
const secret = 'Sandbox123'
const phone = (last) => ({ dialingCode: '1', number: `202555012${last}` })
const bank = { kind: 'bank', institution: 'First Bank', holder: 'A Player', number: '0012345678' }
const picture = 'data:image/png;base64,iVBORw0KGgo='
const month = { from: '2029-12-03', to: '2030-01-01', timeZone: 'UTC', pageNo: 1, pageSize: 3 }
const site = { host: 'sandbox.test', registerMethod: 'H5' }
const newcomer = { username: 'newbie', password: 'Fresh1234', confirmPassword: 'Fresh1234' }
const page = { page: 1, pageSize: 3 }
const plainStatus = async () => ({ config: {} })
const game = (got) => got.gameList.items[0]
const draws = (got) => got.lotteryList.lotteries.find(({ isVietnamese }) => isVietnamese).code

/**
 * The client's call for each operation, as an agent would make them in this order. `got` holds
 * the results so far. A call whose answer is not read may be one that the sandbox refuses.
 */
export const everyCall = {
  systemStatus: status.getStatus,
  onlineCount: status.getOnlineCount,
  siteConfig: (g) => getSiteConfig(g, plainStatus),
  customerService: (g) => contacts.listSupport(g, plainStatus),
  resources: (g) => contacts.listResources(g, plainStatus),
  domainRoute: (g) => contacts.getMainOrigin(g, plainStatus),
  country: visitor.getDialingCode,
  domainAffiliate: (g) => visitor.getDomainAffiliate(g, site.host),
  trialAccount: visitor.opensTrialAccounts,

  login: (g) => session.logIn(g, { username: 'member1', password: secret }),
  freePlay: session.startFreePlay,
  captcha: (g) => auth.getCaptcha(g, 'image'),
  signUpRules: (g) => signUp.getSignUpRules(g, plainStatus),
  checkUsername: (g) => signUp.checkUsername(g, 'newbie'),
  checkAffiliate: (g) => signUp.checkAffiliate(g, 'agent1', site.host),
  register: (g) => signUp.register(g, { ...site, values: newcomer }),
  signUpCode: (g) => auth.requestCode(g, 'register', phone(1)),
  registerMobile: (g) => signUp.register(g, { ...site, byMobile: true, values: newcomer }),
  smsCode: (g) => auth.requestCode(g, 'login', phone(2)),
  changePassword: (g) => password.changePassword(g, {}),
  resetByPhone: (g) => password.resetByPhone(g, phone(2), { code: '0' }, secret),
  forgotByEmail: (g) => password.requestResetLink(g, {}),
  checkResetLink: (g) => password.checkResetLink(g, 'none'),
  resetByLink: (g) => password.resetByLink(g, {}),

  gameList: (g) => games.listGames(g, { type: 'RNG', ...page }),
  hotGames: (g) => games.listHotGames(g),
  merchantHotGames: listMerchantHotGames,
  vendorGameTypes: games.listProviders,
  winnerBoard: games.listWinners,
  vendorSorting: menus.getVendorSorting,
  gameMenus: menus.listGameMenus,
  launchGame: (g, got) => launchGame(g, game(got)),
  launchSocialGame: (g, got) => launchGame(g, { ...game(got), isSocial: true }),
  addFavourite: (g, got) => favourites.saveFavourite(g, game(got), true),
  addRecentGame: (g, got) => played.addRecentGame(g, game(got)),
  favouriteIds: favourites.listFavouriteIds,
  favouriteGames: (g) => played.listPlayed(g, 'favourites', page),
  recentGames: (g) => played.listPlayed(g, 'recent', page),
  removeFavourite: (g, got) => favourites.saveFavourite(g, game(got), false),

  lotteryList: lottery.listLotteries,
  lotteryMenu: (g, got) => lottery.getMenus(g, got.lotteryList.lotteries[0].code, 'Lott'),
  lotteryNumero: (g) => lottery.listNextDraws(g, 'LOTT'),
  lotteryResults: (g, got) => lottery.listResults(g, got.lotteryNumero.draws[0].code),
  vietnamNumero: (g, got) => lottery.listVietnamDraws(g, draws(got)),
  vietnamResults: (g, got) => lottery.getPrizeTable(g, draws(got), got.vietnamNumero[0]),

  announcements: (g) => feed.getFeed(g),
  markAnnouncementRead: (g, got) => feed.markNoticeRead(g, got.announcements.notices[0].id),
  helpCentre: (g) => articles.listHelp(g),
  lobbyNews: articles.listNews,
  blogPosts: (g) => articles.listPosts(g, 1, 2),
  blogPost: (g, got) => articles.getPost(g, got.blogPosts.items[0].id),
  promotionList: promotions.listOffers,
  joinPromotion: (g) => promotions.joinPromotion(g, 'R101'),
  claimPromotion: (g) => promotions.claimPromotion(g, 'R102', key()),
  applyForReward: (g) =>
    promotions.applyForReward(g, { promotionId: 'R104', pictures: [picture], remarks: 'Mine' }),

  memberInfo: session.getMember,
  wallet: session.getBalance,
  rankProgress: getRank,
  headIcon: profile.getAvatars,
  setHeadIcon: (g, got) => profile.setAvatar(g, got.headIcon.options[0].id),
  sendFeedback: (g) => profile.sendFeedback(g, {}),
  chatUnread: chat.getChatUnread,
  chatModels: chat.listRoomGroups,
  chatAnchors: (g) => chat.listRooms(g),
  setChatFocus: (g, got) => chat.setFollowed(g, got.chatAnchors[0].id, true),
  chatFocus: chat.listFollowed,
  launchChat: (g, got) =>
    chat.launchChat(g, got.chatAnchors[0].id, { backUrl: 'http://sandbox.test/m/', title: 'A' }),

  referral: team.getReferral,
  teamFigures: (g) => team.getTeamFigures(g, 30),
  downline: (g) => team.listDownline(g, { days: 30, pageNo: 1, pageSize: 3 }),
  contractRequests: contracts.listContractRequests,
  consolidatedFunds: contracts.listFundsRequests,
  agentContract: (g) => contracts.getContract(g, 'salary'),
  answerContract: (g, got) => contracts.answerContract(g, got.agentContract.id, true),

  depositOptions: deposits.getDepositOptions,
  openDeposit: (g) =>
    deposits.openDeposit(g, { method: 'bank', amount: 5000, returnUrl: '/m/' }, key()),
  deposits: deposits.getDeposits,
  transfer: (g) =>
    wallets.transfer(g, { provider: 'JL', direction: 'toProvider', amount: 700 }, key()),
  wallets: wallets.getWallets,
  recallFunds: (g) => wallets.recallFunds(g, key()),
  addPayoutAccount: (g) => withdrawals.addPayoutAccount(g, bank),
  withdrawalOptions: withdrawals.getWithdrawalOptions,
  withdraw: (g, got) =>
    withdrawals.withdraw(g, { account: got.addPayoutAccount.id, amount: 5000 }, key()),
  withdrawals: withdrawals.getWithdrawals,
  cancelWithdrawal: (g, got) => withdrawals.cancelWithdrawal(g, got.withdrawals[0].id, key()),
  removePayoutAccount: (g, got) => withdrawals.removePayoutAccount(g, got.addPayoutAccount.id),
  settleOperation: (g) => settleOperation(g, key()),
  transactionRecords: (g) => records.getTransactions(g, month),
  betRecords: (g) => records.getBets(g, month),
  profitRecords: (g) => records.getProfit(g, month),
  submitIdentity: (g) => identity.submitIdentity(g, { document: 'passport', pictures: [picture] }),
  identity: identity.getIdentity,

  vipTiers: club.listTiers,
  rewardList: (g) => club.listRewards(g, 'missions'),
  claimReward: (g, got) => club.claimReward(g, got.rewardList[0].id, key()),
  mall: club.getMall,
  redeemPoints: (g, got) => club.redeemPoints(g, got.mall.items[0].id, key()),
  rankList: (g) => club.getLeaderboard(g, 7),
  inboxList: (g) => inbox.listMessages(g, 1, 1),
  inboxUnread: inbox.countUnread,
  readMessage: (g, got) => inbox.markRead(g, got.inboxList.items[0].id),
  deleteMessage: (g, got) => inbox.deleteMessage(g, got.inboxList.items[0].id),

  setPaymentPassword: (g) =>
    security.setPaymentPassword(g, { password: secret, paymentPassword: '135790' }),
  setEmail: (g) => security.setEmail(g, {}),
  sendMobileCode: (g) => security.sendMobileCode(g, phone(3)),
  setMobile: (g) => security.setMobile(g, phone(3), {}),
  securityOverview: security.getSecurity,
  closeOtherSessions: security.closeOtherSessions,

  playSession: safer.getPlaySession,
  setLimit: (g) => safer.setLimit(g, { kind: 'deposit', period: 'day', value: 90_000 }),
  setRealityCheck: (g) => safer.setRealityCheck(g, 30),
  takeBreak: (g) => safer.takeBreak(g, { kind: 'timeout', length: 1 }),
  saferStatus: getSaferStatus,
  logout: session.logOut,
}
