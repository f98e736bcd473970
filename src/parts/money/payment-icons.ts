import Bitcoin from 'virtual:icon/bitcoin'
import CreditCard from 'virtual:icon/credit-card'
import Landmark from 'virtual:icon/landmark'
import QrCode from 'virtual:icon/qr-code'
import Ticket from 'virtual:icon/ticket'
import Wallet from 'virtual:icon/wallet'
import WalletCards from 'virtual:icon/wallet-cards'

export const paymentIcons = {
  bank: Landmark,
  debit: CreditCard,
  credit: WalletCards,
  ewallet: Wallet,
  qr: QrCode,
  voucher: Ticket,
  crypto: Bitcoin,
}
