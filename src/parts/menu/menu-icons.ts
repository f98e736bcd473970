import ArrowDownToLine from 'virtual:icon/arrow-down-to-line'
import ArrowLeftRight from 'virtual:icon/arrow-left-right'
import ArrowUpFromLine from 'virtual:icon/arrow-up-from-line'
import BriefcaseBusiness from 'virtual:icon/briefcase-business'
import ChartLine from 'virtual:icon/chart-line'
import CircleHelp from 'virtual:icon/circle-question-mark'
import Crown from 'virtual:icon/crown'
import Dices from 'virtual:icon/dices'
import Gift from 'virtual:icon/gift'
import Headset from 'virtual:icon/headset'
import Heart from 'virtual:icon/heart'
import IdCard from 'virtual:icon/id-card'
import KeyRound from 'virtual:icon/key-round'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import Mail from 'virtual:icon/mail'
import Medal from 'virtual:icon/medal'
import Megaphone from 'virtual:icon/megaphone'
import MessageCircle from 'virtual:icon/message-circle'
import MessageSquareText from 'virtual:icon/message-square-text'
import Newspaper from 'virtual:icon/newspaper'
import ReceiptText from 'virtual:icon/receipt-text'
import History from 'virtual:icon/rotate-ccw-clock'
import Search from 'virtual:icon/search'
import Settings from 'virtual:icon/settings'
import ShieldCheck from 'virtual:icon/shield-check'
import ShoppingBag from 'virtual:icon/shopping-bag'
import Smartphone from 'virtual:icon/smartphone'
import Target from 'virtual:icon/target'
import Trophy from 'virtual:icon/trophy'
import UserPlus from 'virtual:icon/user-plus'
import UserRound from 'virtual:icon/user-round'
import Wallet from 'virtual:icon/wallet'
import type { IconView } from '#ui/icon.tsx'
import type { EntryName } from './menus.ts'

export const menuIcons: Record<EntryName, IconView> = {
  member: UserRound,
  deposit: ArrowDownToLine,
  withdraw: ArrowUpFromLine,
  wallet: Wallet,
  transfer: ArrowLeftRight,
  transactions: ReceiptText,
  bets: Dices,
  profit: ChartLine,
  rewards: Medal,
  promotions: Gift,
  vip: Crown,
  missions: Target,
  mall: ShoppingBag,
  leaderboard: Trophy,
  referral: UserPlus,
  agency: BriefcaseBusiness,
  search: Search,
  favourites: Heart,
  recent: History,
  messages: Mail,
  notices: Megaphone,
  chat: MessageCircle,
  blog: Newspaper,
  saferPlay: ShieldCheck,
  security: LockKeyhole,
  identity: IdCard,
  changePassword: KeyRound,
  settings: Settings,
  feedback: MessageSquareText,
  help: CircleHelp,
  download: Smartphone,
  support: Headset,
}
