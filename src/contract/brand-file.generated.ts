// Written by scripts/generate-config.js from schemas/brand.schema.json. Do not edit.
import type { Category } from './categories.ts'
import type { Features } from './flags.ts'
import type { Language } from './locales.ts'

/**
 * One brand of a lobbykit site. The file name is the brand’s id.
 */
export interface BrandFile {
  /**
   * Where an editor finds this schema, for completion and hints.
   */
  $schema?: string
  /**
   * The [format](compatibility.md) that this file is written in. A lobbykit that reads only older ones refuses it.
   */
  formatVersion?: number
  /**
   * A base file, or a list of them, relative to this file. Later ones win, and this file wins over all.
   */
  extends?: string | string[]
  /**
   * Overrides by name, chosen with `--env`. Each takes every key but `formatVersion`, `extends` and `environments`.
   */
  environments?: {
    [k: string]: BrandFile
  }
  /**
   * The name players see. Without a logo it is drawn as the wordmark.
   */
  name?: string
  /**
   * An SVG, PNG, WebP or JPEG of up to 10 MB and 50 megapixels, relative to the file that names it.
   */
  logo?: string
  /**
   * The brand’s code on the gateway, sent exactly as written. No two brands may share one.
   */
  merchantCode?: string
  /**
   * The site’s languages, in the order the picker shows them.
   */
  languages?: Language[]
  /**
   * The language at `/m/`; the others get a prefix. Defaults to the first of `languages`.
   */
  defaultLanguage?: Language
  /**
   * The country whose way of writing numbers and money each language follows, such as `{ "ES": "MX" }`. Defaults to the country of the currency or market, for a language that is written there.
   */
  regions?: Partial<Record<Language, string>>
  /**
   * Feature flags. One that is left out keeps its default.
   */
  features?: Partial<Features>
  /**
   * Colours and style. `primary` alone gives full light and dark palettes.
   */
  theme?: {
    /**
     * The brand colour, from which the palettes are derived.
     */
    primary?: string
    /**
     * A second colour for highlights. Derived from `primary` when absent.
     */
    accent?: string
    /**
     * The scheme a new visitor gets. `system` follows the phone’s setting.
     */
    mode?: 'dark' | 'light' | 'system'
    /**
     * The style of surfaces, corners, type, cards and header.
     */
    preset?: 'classic' | 'neon' | 'royal' | 'fresh'
    /**
     * Corner radius of cards in pixels. The preset’s when absent.
     */
    radius?: number
    /**
     * A system font stack. The preset’s when absent.
     */
    font?: 'sans' | 'rounded' | 'serif' | 'condensed'
    /**
     * The brand’s own fonts, which the site serves itself.
     */
    fonts?: {
      /**
       * The font of all text: a file, or a list of its weights and subsets.
       */
      body?: string | string[]
      /**
       * The font of headings, given in the same way. The body’s when absent.
       */
      heading?: string | string[]
    }
    /**
     * The brand’s own stylesheet, which wins over the site’s styles.
     */
    css?: string
    /**
     * Colour tokens that replace the derived ones. Text must keep a contrast of 4.5:1.
     */
    tokens?: {
      /**
       * Tokens of the dark scheme.
       */
      dark?: Record<string, string>
      /**
       * Tokens of the light scheme.
       */
      light?: Record<string, string>
    }
  }
  /**
   * The brand’s own art, in place of the stock pictures.
   */
  art?: {
    /**
     * By category.
     */
    categories?: {
      [k: string]: {
        /**
         * A small square picture, for rails, headings and menus.
         */
        icon?: string | Partial<Record<Language, string>>
        /**
         * The picture on its home tile.
         */
        tile?: string | Partial<Record<Language, string>>
      }
    }
  }
  /**
   * The operator’s platform. With `url` the brand is live; without, it is a demo on the sandbox.
   */
  gateway?: {
    /**
     * The address that `/wps` stands for: the host passes `/wps/x` to `<url>/x`.
     */
    url?: string
    /**
     * Browsers call `url` itself instead of same-origin `/wps`. The gateway must then allow the site’s origin.
     */
    direct?: boolean
    /**
     * The calls that the platform does not have, by operation id or by [group](routes.md#groups-of-calls). What needs them is left out of the site.
     */
    lacks?: string[]
    /**
     * Replacement paths under `/wps/`, by operation id in `schemas/gateway.openapi.yaml`.
     */
    paths?: {
      [k: string]: string
    }
    /**
     * Names of the request headers.
     */
    headers?: {
      /**
       * Carries the session token.
       */
      token?: string
      /**
       * Carries the merchant code.
       */
      merchant?: string
      /**
       * Carries the language’s wire code.
       */
      language?: string
      /**
       * Carries each call’s module id, such as `COMM3`. Without a name, none is sent.
       */
      module?: string
      /**
       * Carries the gateway code of a mobile site, `3`. Without a name, it is not sent.
       */
      gateway?: string
    }
    /**
     * Module ids that differ from [the usual ones](gateway.md#module-ids), by operation id. It needs `headers.module`.
     */
    modules?: {
      [k: string]: string
    }
    /**
     * Sends the session token as a query parameter, for platforms that need it. Addresses end up in logs, so leave it off if you can.
     */
    tokenInQuery?: boolean
    /**
     * Wire codes that differ from the language table’s, by language.
     */
    languages?: Partial<Record<Language, string>>
    /**
     * How long a whole call may take, body included. The deadline of an upload, the feed or the help centre starts again whenever bytes move.
     */
    timeouts?: {
      /**
       * Milliseconds for a call that only reads.
       */
      read?: number
      /**
       * Milliseconds for a call that changes something.
       */
      write?: number
    }
    /**
     * How bodies that hold a password are sent. `none` relies on TLS; `jwe` also encrypts them (RSA-OAEP-256 and A256GCM) with a key from the gateway. The sandbox speaks both.
     */
    encryption?: 'none' | 'jwe'
    /**
     * A JavaScript or TypeScript module that reshapes requests and answers, brings a cipher or runs a bot check, relative to the file that names it. See docs/platform.md.
     */
    adapter?: string
    /**
     * Other hosts that the adapter loads scripts and styles from or calls, such as a bot check’s. The Content-Security-Policy allows them.
     */
    adapterOrigins?: string[]
    /**
     * Roles that differ from the usual ones (0 member, 1 and 2 agent, any other trial), by session type.
     */
    sessionTypes?: {
      [k: string]: 'member' | 'agent' | 'trial'
    }
    /**
     * The safer-play tools whose calls the platform answers and enforces. A demo brand has all.
     */
    tools?: ('limits' | 'timeout' | 'exclusion' | 'realityCheck' | 'sessionMeter')[]
  }
  /**
   * The site’s public origin, without `/m/`. A live brand needs it, and no two brands may share one.
   */
  siteUrl?: string
  /**
   * What [search engines and link previews](seo.md) are told.
   */
  seo?: {
    /**
     * Whether search engines may list a live brand. They may, except in an environment not named `production`, `prod` or `live`, which must itself say `true`.
     */
    index?: boolean
    /**
     * How many games get [a page of their own](seo.md#pages-for-games-and-providers), hot and new ones first. None when absent.
     */
    games?: number
    /**
     * Whether each provider gets [a page of its own](seo.md#pages-for-games-and-providers). None does when absent.
     */
    providers?: boolean
    /**
     * The [picture beside a shared link](seo.md#share-pictures), best at 1200 × 630. Without it, one is made from the logo and theme.
     */
    image?: string | Partial<Record<Language, string>>
    /**
     * By the name of a [route](routes.md), or the slug of one of `pages`.
     */
    pages?: {
      [k: string]: {
        /**
         * The whole title, for a browser’s tab, search results and link previews. The page’s heading stays.
         */
        title?: string | Partial<Record<Language, string>>
        /**
         * For search results and link previews.
         */
        description?: string | Partial<Record<Language, string>>
        /**
         * Its share picture, in place of `seo.image`.
         */
        image?: string | Partial<Record<Language, string>>
      }
    }
  }
  /**
   * Old paths, each with the page or `https:` link that it [leads to](seo.md#redirects) for good.
   */
  redirects?: {
    [k: string]: string
  }
  /**
   * The id of the brand’s [market profile](markets.md), in any letter case. A live brand needs it.
   */
  market?: string
  /**
   * The licence shown in the footer. A live brand needs it, with `holder` and `number`.
   */
  licence?: {
    /**
     * The company that holds the licence.
     */
    holder?: string
    /**
     * The licence number.
     */
    number?: string
    /**
     * The regulator that issued it.
     */
    authority?: string
    /**
     * A page where players can verify the licence.
     */
    url?: string
    /**
     * A page that offers help with problem gambling.
     */
    helpUrl?: string
  }
  /**
   * The age that the age gate and every text ask for. A market can raise the default.
   */
  minimumAge?: number
  /**
   * Rules of the brand’s own, on top of its [market’s](markets.md). They can tighten it, never loosen it.
   */
  rules?: {
    /**
     * Categories whose games appear nowhere and do not launch.
     */
    barredCategories?: (
      | 'RNG'
      | 'LIVE'
      | 'SPORTS'
      | 'FISH'
      | 'PVP'
      | 'JACKPOT'
      | 'LOTT'
      | 'ELOTT'
      | 'ESPORTS'
      | 'BINGO'
      | 'FEATURE'
      | 'INHOUSE'
      | 'COCKFIGHT'
      | 'JL'
      | 'PG'
      | 'JDB'
      | 'RTG'
    )[]
    /**
     * Ways to pay that are never offered.
     */
    barredPayments?: ('bank' | 'debit' | 'credit' | 'ewallet' | 'qr' | 'voucher' | 'crypto')[]
    /**
     * Safer-play tools that a live brand must have in `gateway.tools` or `handoffs`.
     */
    requiredTools?: ('limits' | 'timeout' | 'exclusion' | 'realityCheck' | 'sessionMeter')[]
    /**
     * Lines for the footer, each with `text` by language and an optional `url`.
     */
    notices?: {
      /**
       * By language. A page in another language shows the English, or else the first.
       */
      text?: Partial<Record<Language, string>>
      /**
       * Makes the notice a link.
       */
      url?: string
    }[]
    /**
     * With `false`, guests are not offered a trial account.
     */
    freePlay?: boolean
    /**
     * With `false`, promotions that the gateway marks as sign-up offers are left out.
     */
    signUpOffers?: boolean
    /**
     * With `false`, a pending withdrawal cannot be cancelled.
     */
    cancelWithdrawals?: boolean
    /**
     * With `true`, a player passes the identity check before depositing.
     */
    identityBeforeDeposit?: boolean
    /**
     * When a player is asked to set limits.
     */
    limitsPrompt?: 'registration' | 'deposit'
    /**
     * The shortest self-exclusion on offer, in months.
     */
    exclusionMonths?: number
  }
  /**
   * Screens and safer-play tools that the platform’s own pages replace. Each address is used as written, with no token.
   */
  handoffs?: {
    /**
     * The wallet.
     */
    wallet?: string
    /**
     * Fund transfer.
     */
    transfer?: string
    /**
     * Deposits.
     */
    deposit?: string
    /**
     * Withdrawals.
     */
    withdraw?: string
    /**
     * The reward centre.
     */
    rewards?: string
    /**
     * The points mall.
     */
    mall?: string
    /**
     * Missions.
     */
    missions?: string
    /**
     * The leaderboard.
     */
    leaderboard?: string
    /**
     * The help centre, to which registration links for the terms.
     */
    help?: string
    /**
     * The blog.
     */
    blog?: string
    /**
     * The identity check.
     */
    identity?: string
    /**
     * Messages.
     */
    messages?: string
    /**
     * The account record.
     */
    transactions?: string
    /**
     * The betting record.
     */
    bets?: string
    /**
     * The profit record.
     */
    profit?: string
    /**
     * The whole safer-play screen.
     */
    saferPlay?: string
    /**
     * The security centre.
     */
    security?: string
    /**
     * Deposit, loss and time limits.
     */
    limits?: string
    /**
     * Time-out.
     */
    timeout?: string
    /**
     * Self-exclusion.
     */
    exclusion?: string
    /**
     * The reality check’s settings.
     */
    realityCheck?: string
  }
  /**
   * Other hosts that serve the site’s files.
   */
  cdn?: {
    /**
     * Hosts of game and banner images. A visit picks one, and tries the next when it fails.
     */
    imageHosts?: string[]
    /**
     * Serves the scripts, styles and logo in place of the site’s own host.
     */
    assetHost?: string
  }
  /**
   * The ISO 4217 code of the players’ money. Defaults to the market’s. Where that has none, a live brand must give it, and a demo uses `USD`.
   */
  currency?: string
  /**
   * The IANA time zone in which dates are shown. Defaults to the market’s. Where that has none, a live brand must give it, and a demo uses `UTC`.
   */
  timeZone?: string
  /**
   * Country calling codes offered beside a phone number, the first preselected. Defaults to the market’s, then those of the languages and their regions.
   */
  dialingCodes?: string[]
  /**
   * The home page.
   */
  home?: {
    /**
     * `sections` is one long page. `tabs` puts that page behind a Home tab, beside Hot, Favourites and the game categories.
     */
    layout?: 'sections' | 'tabs'
    /**
     * The [sections](content.md#sections) to show, top to bottom.
     */
    sections?: WrittenSection[]
    /**
     * The categories that get a row of games. The default leaves out any that `categories` hides.
     */
    rows?: Category[]
    /**
     * Recent wins as a `carousel`, or as a `list` from the largest down.
     */
    winners?: 'carousel' | 'list'
  }
  /**
   * The brand’s own banners, which come before the gateway’s.
   */
  banners?: {
    /**
     * Twice as wide as it is high.
     */
    image?: string | Partial<Record<Language, string>>
    /**
     * What the picture says, for those who cannot see it.
     */
    alt?: string | Partial<Record<Language, string>>
    /**
     * Where a tap leads.
     */
    link?: string
    /**
     * The carousel that it is in.
     */
    group?: string
    from?: string
    until?: string
    audience?: 'guests' | 'members'
    preload?: boolean
    offer?: boolean
    signUpOffer?: boolean
  }[]
  /**
   * The brand’s own pages by slug, each at `/m/<slug>/`.
   */
  pages?: {
    [k: string]:
      | string
      | {
          /**
           * Its text, above any `sections`.
           */
          file?: string | Partial<Record<Language, string>>
          /**
           * Defaults to the first heading of its Markdown.
           */
          title?: string | Partial<Record<Language, string>>
          /**
           * For search results and link previews. Defaults to its first paragraph.
           */
          description?: string | Partial<Record<Language, string>>
          /**
           * `landing` has the logo and no tab bar.
           */
          layout?: 'article' | 'landing'
          /**
           * Its sections, top to bottom.
           */
          sections?: WrittenSection[]
          from?: string
          until?: string
          audience?: 'guests' | 'members'
          preload?: boolean
          offer?: boolean
          signUpOffer?: boolean
        }
  }
  /**
   * Sections on the built-in screens.
   */
  slots?: {
    /**
     * Above the games of the hall, of each category and game tab, and of a player’s own lists.
     */
    listTop?: WrittenSection[]
    /**
     * Above the footer, on each page that has one.
     */
    footerTop?: WrittenSection[]
  }
  /**
   * The tab bar and the side menu.
   */
  navigation?: {
    /**
     * The [tabs](content.md#tabs-and-menu), in order. Defaults to home, promotions, hall, vip and menu.
     */
    tabs?: (
      | string
      | {
          /**
           * A [route](routes.md), the slug of one of `pages`, `support`, or as a tab `menu` and in the menu `categories`.
           */
          route?: string
          /**
           * The words on it. Defaults to the name of the route or page.
           */
          label?: string | Partial<Record<Language, string>>
          /**
           * Where it leads, in place of `route`.
           */
          link?: string
          /**
           * A small square picture.
           */
          icon?: string | Partial<Record<Language, string>>
          from?: string
          until?: string
          audience?: 'guests' | 'members'
          preload?: boolean
          offer?: boolean
          signUpOffer?: boolean
        }
    )[]
    /**
     * The side menu’s entries, in order. Safer play, the account, the legal pages, language and theme always stay.
     */
    menu?: (
      | string
      | {
          /**
           * A [route](routes.md), the slug of one of `pages`, `support`, or as a tab `menu` and in the menu `categories`.
           */
          route?: string
          /**
           * The words on it. Defaults to the name of the route or page.
           */
          label?: string | Partial<Record<Language, string>>
          /**
           * Where it leads, in place of `route`.
           */
          link?: string
          /**
           * A small square picture.
           */
          icon?: string | Partial<Record<Language, string>>
          from?: string
          until?: string
          audience?: 'guests' | 'members'
          preload?: boolean
          offer?: boolean
          signUpOffer?: boolean
        }
    )[]
  }
  /**
   * What the footer shows beside the licence.
   */
  footer?: {
    /**
     * Links, after those to the legal pages.
     */
    links?: {
      /**
       * The words of the link.
       */
      label?: string | Partial<Record<Language, string>>
      /**
       * Where it leads.
       */
      link?: string
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }[]
    /**
     * Seals of regulators and other bodies.
     */
    seals?: {
      /**
       * The seal.
       */
      image?: string | Partial<Record<Language, string>>
      /**
       * What it stands for.
       */
      alt?: string | Partial<Record<Language, string>>
      /**
       * Where it can be verified.
       */
      link?: string
    }[]
  }
  /**
   * What registration asks beyond the platform’s own fields. See [Sign-up](content.md#sign-up).
   */
  signUp?: {
    /**
     * The brand’s own fields, by the name that the gateway gets.
     */
    fields?: {
      [k: string]: {
        /**
         * What it takes, which also chooses its keypad and its check.
         */
        type?: 'text' | 'digits' | 'email' | 'tel' | 'cpf' | 'date' | 'choice' | 'checkbox'
        /**
         * What it is called. Every field needs one.
         */
        label?: string | Partial<Record<Language, string>>
        /**
         * A line under it.
         */
        help?: string | Partial<Record<Language, string>>
        /**
         * Whether it must be filled in or ticked.
         */
        required?: boolean
        /**
         * For `choice`, what there is to choose from.
         */
        choices?: (
          | string
          | {
              /**
               * What the gateway gets.
               */
              value?: string
              /**
               * What the player sees. Without it, the value.
               */
              label?: string | Partial<Record<Language, string>>
            }
        )[]
        /**
         * For `text` and `digits`, the fewest characters.
         */
        minLength?: number
        /**
         * For `text` and `digits`, the most characters. Without it, 200.
         */
        maxLength?: number
        /**
         * For `text` and `digits`, a regular expression that the whole value must match.
         */
        pattern?: string
        /**
         * For `date`, the earliest day.
         */
        min?: string
        /**
         * For `date`, the latest day.
         */
        max?: string
        /**
         * What a browser may fill it with.
         */
        autocomplete?:
          | 'name'
          | 'honorific-prefix'
          | 'given-name'
          | 'additional-name'
          | 'family-name'
          | 'sex'
          | 'bday'
          | 'email'
          | 'tel'
          | 'organization'
          | 'organization-title'
          | 'street-address'
          | 'address-line1'
          | 'address-line2'
          | 'address-level1'
          | 'address-level2'
          | 'address-level3'
          | 'postal-code'
          | 'country'
          | 'country-name'
      }
    }
    /**
     * The channels by which a player may agree to get offers, in order.
     */
    optIns?: (
      | (
          | 'email'
          | 'sms'
          | 'phone'
          | 'push'
          | 'whatsapp'
          | 'viber'
          | 'zalo'
          | 'messenger'
          | 'telegram'
          | 'line'
        )
      | {
          /**
           * How the offers would come.
           */
          channel?:
            | 'email'
            | 'sms'
            | 'phone'
            | 'push'
            | 'whatsapp'
            | 'viber'
            | 'zalo'
            | 'messenger'
            | 'telegram'
            | 'line'
          /**
           * Its wording. Without it, the channel’s name.
           */
          label?: string | Partial<Record<Language, string>>
          /**
           * Only `false`: a player never has to agree.
           */
          required?: boolean
          /**
           * Only `false`: it never starts ticked.
           */
          checked?: boolean
        }
    )[]
    /**
     * The fields that come first, in order: the platform’s, the brand’s own, and `optIns`. The others follow.
     */
    order?: string[]
  }
  /**
   * The categories to show, in order. Defaults to all that are not barred.
   */
  categories?: Category[]
  /**
   * How games open: in a `frame` on the site, or in the same `tab`, for providers that refuse framing.
   */
  launch?: {
    /**
     * For every provider not named in `providers`.
     */
    mode?: 'frame' | 'tab'
    /**
     * Exceptions, by provider code.
     */
    providers?: {
      [k: string]: 'frame' | 'tab'
    }
  }
  /**
   * Providers that the gateway does not tell apart by game type. A demo brand’s lists default to the sandbox’s, which a live brand never takes.
   */
  vendors?: {
    /**
     * Providers of the INHOUSE category.
     */
    inHouse?: string[]
    /**
     * Providers of the ESPORTS category, left out of SPORTS.
     */
    esports?: string[]
    /**
     * Providers of the COCKFIGHT category, left out of SPORTS. A live brand’s list defaults to the [well-known ones](markets.md#cockfights). It must be given, even if empty, where the market bars the category.
     */
    cockfight?: string[]
  }
  /**
   * How many items each list asks for at a time.
   */
  pageSizes?: {
    /**
     * A category’s games.
     */
    list?: number
    /**
     * A game list on the home page.
     */
    home?: number
    /**
     * A lobby’s games.
     */
    lobby?: number
    /**
     * Hot games.
     */
    hot?: number
    /**
     * Providers.
     */
    vendors?: number
    /**
     * Recently played games.
     */
    recent?: number
    /**
     * Favourite games.
     */
    favourites?: number
    /**
     * Search results.
     */
    search?: number
  }
  /**
   * Ways to reach support. They join the gateway’s, and show even when it is down.
   */
  contacts?: {
    /**
     * The channel.
     */
    kind?: 'whatsapp' | 'viber' | 'zalo' | 'messenger' | 'telegram' | 'line' | 'email' | 'phone'
    /**
     * Opens the conversation: an `https:` link, or `viber:`, `mailto:` or `tel:` for those kinds.
     */
    link?: string
    /**
     * Defaults to the channel’s name, or to the e-mail address or phone number.
     */
    label?: string | Partial<Record<Language, string>>
  }[]
  /**
   * Links for players. One that the gateway gives for the same channel comes first.
   */
  contact?: {
    /**
     * Customer service.
     */
    support?: {
      /**
       * A live chat page.
       */
      LIVECHAT?: string
      /**
       * A LINE account.
       */
      LINE?: string
      /**
       * A Telegram account.
       */
      TELEGRAM?: string
      /**
       * A Facebook account.
       */
      FACEBOOK?: string
    }
    /**
     * Channels that players can follow.
     */
    social?: {
      /**
       * A Facebook page.
       */
      FACEBOOKPAGE?: string
      /**
       * A Facebook group.
       */
      FACEBOOKGROUP?: string
      /**
       * An Instagram account.
       */
      INSTAGRAM?: string
      /**
       * A Telegram channel.
       */
      TELEGRAM?: string
    }
  }
  /**
   * The ways to pay that the home page shows. A demo brand defaults to bank, debit, ewallet and qr; a live brand to none.
   */
  payments?: (
    | ('bank' | 'debit' | 'credit' | 'ewallet' | 'qr' | 'voucher' | 'crypto')
    | {
        /**
         * What kind it is, which a market may bar.
         */
        kind?: 'bank' | 'debit' | 'credit' | 'ewallet' | 'qr' | 'voucher' | 'crypto'
        /**
         * Its own name, such as `Pix`.
         */
        name?: string | Partial<Record<Language, string>>
        /**
         * Its logo.
         */
        logo?: string | Partial<Record<Language, string>>
      }
  )[]
  /**
   * The app. Adding the site to the home screen is always offered first.
   */
  downloads?: {
    /**
     * Shows a bar on home that offers the app, until the player closes it.
     */
    bar?: boolean
    /**
     * The Android app.
     */
    android?: string
    /**
     * The iOS app.
     */
    ios?: string
    /**
     * An iOS configuration profile that adds the site to the home screen.
     */
    iosProfile?: string
  }
  /**
   * The Firebase Auth project behind a live brand’s Facebook, Google and LINE login. A demo brand uses the sandbox’s consent page instead.
   */
  firebase?: {
    /**
     * The project’s web API key, which is public.
     */
    apiKey?: string
    /**
     * The project’s auth domain.
     */
    authDomain?: string
    /**
     * The id of the OpenID Connect provider that stands for LINE.
     */
    lineProvider?: string
    /**
     * Firebase, not the gateway, sends and checks SMS codes.
     */
    phone?: boolean
  }
  /**
   * Tags, consent and attribution. See [Tracking](tracking.md).
   */
  tracking?: {
    /**
     * `false` switches all of it off, as for a staging environment.
     */
    enabled?: boolean
    /**
     * Tags. Each is loaded once, after the first screen and after consent to its class.
     */
    scripts?: (
      | string
      | {
          /**
           * The script’s address. A tag has this or `file`.
           */
          src?: string
          /**
           * A script of your own, such as a vendor’s snippet, which the site then serves.
           */
          file?: string
          /**
           * The consent that it waits for.
           */
          consent?: 'necessary' | 'analytics' | 'marketing'
          /**
           * The other hosts that it loads from or sends to. The policy allows no others.
           */
          origins?: string[]
          /**
           * The `data-` attributes of its `<script>`.
           */
          attributes?: {
            [k: string]: string
          }
          /**
           * The cookies and storage keys that it sets on the site, which go when consent does. `*` stands for any text. Those of the [best-known tags](tracking.md#withdrawal) need no listing.
           */
          cookies?: string[]
        }
    )[]
    /**
     * A Google Tag Manager container, with Consent Mode.
     */
    gtm?:
      | string
      | {
          /**
           * The container’s id.
           */
          id?: string
          /**
           * Where its script is, for a container that your own server passes on.
           */
          src?: string
          /**
           * The hosts that its tags load from or send to. The policy allows no others.
           */
          origins?: string[]
          /**
           * As for a [tag](#tag).
           */
          cookies?: string[]
        }
    /**
     * Who asks the player: the site, or a consent tool of your own.
     */
    consent?: 'builtin' | 'external'
    /**
     * The parameters of the landing address that are sent with a registration. `*` stands for any text.
     */
    params?: string[]
    /**
     * How those parameters and an agent’s referral code are kept.
     */
    attribution?: {
      /**
       * For how long.
       */
      days?: number
      /**
       * Which of several links within that time counts.
       */
      model?: 'last' | 'first'
      /**
       * The consent that the parameters wait for.
       */
      consent?: 'necessary' | 'analytics' | 'marketing'
    }
  }
  /**
   * Your own wording, by language and then by message key (the keys are in `src/locales/en.json`).
   */
  messages?: Partial<Record<Language, Record<string, string>>>
}

export type WrittenSection =
  | (
      | 'register'
      | 'component'
      | 'ticker'
      | 'banners'
      | 'categories'
      | 'tiles'
      | 'hot'
      | 'rows'
      | 'games'
      | 'recent'
      | 'providers'
      | 'winners'
      | 'payments'
      | 'markdown'
      | 'faq'
      | 'promotions'
      | 'news'
      | 'picture'
      | 'links'
    )
  | {
      type: 'register'
      /**
       * The heading above it.
       */
      title?: string | Partial<Record<Language, string>>
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'component'
      /**
       * The module whose default export it is: `.tsx`, `.jsx`, `.ts` or `.js`.
       */
      src?: string
      /**
       * Its props, which it gets exactly as they are written.
       */
      props?: Record<string, unknown>
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'ticker'
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'banners'
      /**
       * The group of banners that it shows, which may be one of your own.
       */
      group?: string
      /**
       * `false` leaves the gateway’s banners out.
       */
      gateway?: boolean
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'categories'
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'tiles'
      /**
       * The categories, in order.
       */
      categories?: Category[]
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'hot'
      /**
       * Its heading, in place of “Hot games”.
       */
      title?: string | Partial<Record<Language, string>>
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'rows'
      /**
       * The categories, in order. Defaults to `home.rows`.
       */
      categories?: Category[]
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'games'
      /**
       * Its heading. Defaults to the provider’s or the category’s name.
       */
      title?: string | Partial<Record<Language, string>>
      /**
       * The games, in order. Not with `category`, `provider` or `classification`.
       */
      ids?: string[]
      /**
       * Only this category’s games.
       */
      category?: Category
      /**
       * Only this provider’s.
       */
      provider?: string
      /**
       * Only those that the platform classifies so, such as `JP`.
       */
      classification?: string
      /**
       * A `row` scrolls sideways, and `ranked` is a row with large numbers.
       */
      layout?: 'row' | 'grid' | 'ranked'
      /**
       * The most games to show. Defaults to all `ids`, or 10 if ranked, or 12.
       */
      limit?: number
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'recent'
      /**
       * Its heading, in place of “Recent”.
       */
      title?: string | Partial<Record<Language, string>>
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'providers'
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'winners'
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'payments'
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'markdown'
      /**
       * The file.
       */
      file?: string | Partial<Record<Language, string>>
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'faq'
      /**
       * Its heading.
       */
      title?: string | Partial<Record<Language, string>>
      /**
       * The questions, in order.
       */
      items?: {
        /**
         * The question.
         */
        question?: string | Partial<Record<Language, string>>
        /**
         * Plain text. Its line breaks are kept.
         */
        answer?: string | Partial<Record<Language, string>>
      }[]
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'promotions'
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'news'
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'picture'
      /**
       * Best at 1200 pixels wide.
       */
      image?: string | Partial<Record<Language, string>>
      /**
       * What the picture says, for those who cannot see it.
       */
      alt?: string | Partial<Record<Language, string>>
      /**
       * Where a tap leads.
       */
      link?: string
      /**
       * Runs it to the edges of the screen, as at the top of a landing page.
       */
      fullBleed?: boolean
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }
  | {
      type: 'links'
      /**
       * Its heading.
       */
      title?: string | Partial<Record<Language, string>>
      /**
       * Among `buttons`, the first is the main action.
       */
      layout?: 'buttons' | 'tiles' | 'list'
      /**
       * The links, in order.
       */
      items?: {
        /**
         * The words of the link.
         */
        label?: string | Partial<Record<Language, string>>
        /**
         * Where it leads.
         */
        link?: string
        /**
         * A small square picture.
         */
        icon?: string | Partial<Record<Language, string>>
        /**
         * The picture on its tile, or else a small one beside its words.
         */
        image?: string | Partial<Record<Language, string>>
        from?: string
        until?: string
        audience?: 'guests' | 'members'
        preload?: boolean
        offer?: boolean
        signUpOffer?: boolean
      }[]
      from?: string
      until?: string
      audience?: 'guests' | 'members'
      preload?: boolean
      offer?: boolean
      signUpOffer?: boolean
    }

export const defaults = {
  "formatVersion": 1,
  "theme": {
    "mode": "dark",
    "preset": "classic"
  },
  "gateway": {
    "direct": false,
    "headers": {
      "token": "Authorization",
      "merchant": "Merchant",
      "language": "Language"
    },
    "tokenInQuery": false,
    "timeouts": {
      "read": 10000,
      "write": 20000
    },
    "encryption": "none"
  },
  "minimumAge": 18,
  "home": {
    "layout": "sections",
    "sections": [
      "ticker",
      "banners",
      "categories",
      "tiles",
      "hot",
      "rows",
      "providers",
      "winners",
      "promotions",
      "news",
      "payments"
    ],
    "rows": [
      "RNG",
      "LIVE",
      "FISH",
      "NEW",
      "PVP"
    ],
    "winners": "carousel"
  },
  "launch": {
    "mode": "frame"
  },
  "pageSizes": {
    "list": 15,
    "home": 20,
    "lobby": 16,
    "hot": 12,
    "vendors": 9,
    "recent": 15,
    "favourites": 16,
    "search": 9
  },
  "downloads": {
    "bar": false
  },
  "firebase": {
    "lineProvider": "oidc.line",
    "phone": false
  },
  "tracking": {
    "enabled": true,
    "consent": "builtin",
    "attribution": {
      "days": 30,
      "model": "last",
      "consent": "marketing"
    }
  }
} as const
