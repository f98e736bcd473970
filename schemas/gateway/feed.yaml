paths:
  /wps/relay/MCSFE_getListAnnouncements:
    get:
      operationId: announcements
      summary: Banners, promotions, notices and popups. The site hides those outside their dates.
      x-origin: specification
      x-specified: true
      x-token: optional
      x-query:
        required: [types, platform, merchantCode]
        properties:
          types:
            type: string
            description: "Joined by commas: `B` banners, `PR` promotions, `PL` notices, `PU` popups, `H` hot announcements."
          groupName: { type: string, description: Only this group's banners. }
          platform: { const: M }
          merchantCode: { type: string }
          pageNo:
            type: integer
            minimum: 1
            description: Asks for a page of the promotions and of the notices. A platform that takes it sends `paging`, and takes the five below too. Any other ignores all six.
          pageSize: { type: integer, minimum: 1, maximum: 100, default: 20 }
          summary:
            type: boolean
            description: Promotions and notices may have `summary` in place of `content`. It may come without `pageNo`.
          announcementId: { type: string, description: Only the promotion or notice with this id. }
          promotionCategoryId: { type: string, description: Only this category's promotions. }
          promotionGroup: { type: string, description: Only the promotions with this `groupName`. }
      x-value:
        type: object
        properties:
          banners: { type: array, items: { $ref: "#/components/schemas/Banner" } }
          promotion: { type: array, items: { $ref: "#/components/schemas/Announcement" } }
          promotionCategories:
            type: array
            items:
              type: object
              required: [id, name]
              properties:
                id: { $ref: "#/components/schemas/Id" }
                name: { type: string }
          player: { type: array, items: { $ref: "#/components/schemas/Announcement" } }
          popup: { type: array, items: { $ref: "#/components/schemas/Announcement" } }
          hot:
            description: Announcements that lead the ticker and the notices. One may also be in `player`.
            type: array
            items: { $ref: "#/components/schemas/Announcement" }
          paging:
            description: Only in answer to `pageNo`. Pages hold what is within its dates. The notices are paged as one list with the hot ones first, so one that is in both `hot` and `player` is in both on the same page. Banners, popups and `promotionCategories` are never paged.
            type: object
            required: [totalPages]
            properties:
              totalPages: { type: integer, minimum: 0, description: Of the longest list asked for. }
              unreadCount:
                type: integer
                minimum: 0
                description: With `PL` and a token, the member's unread notices on all pages.
  /wps/announcements/read:
    post:
      operationId: markAnnouncementRead
      summary: Marks a notice as read. Never called for a trial player.
      x-origin: lobbykit
      x-specified: true
      x-token: required
      x-body:
        type: object
        required: [announcementId, read]
        properties:
          announcementId: { type: string }
          read: { const: true }
      x-errors:
        notice.unknown: 404. There is no such notice.

schemas:
  Period:
    type: object
    properties:
      startDate: { $ref: "#/components/schemas/Time" }
      endDate: { $ref: "#/components/schemas/Time" }
      noExpiry: { type: integer, enum: [0, 1], description: "With 1, `endDate` is ignored." }
  Banner:
    allOf:
      - $ref: "#/components/schemas/Period"
      - type: object
        required: [groupName, url]
        properties:
          id: { $ref: "#/components/schemas/Id" }
          title: { type: string }
          groupName:
            type: string
            description: "`m_promtion` is read as `m_promotion`. In `m_video`, the `url` may be a video file's."
          url: { $ref: "#/components/schemas/Address" }
          linkage: { type: string, description: Where a tap leads. }
          signUpOffer: { $ref: "#/components/schemas/SignUpOffer" }
  Announcement:
    allOf:
      - $ref: "#/components/schemas/Period"
      - type: object
        required: [id, title]
        properties:
          id: { $ref: "#/components/schemas/Id" }
          title: { type: string }
          content: { type: string, description: HTML. The site sanitises it. }
          summary: { type: string, description: "The start of the content, as plain text." }
          groupName: { type: string, description: "`m_event` puts a promotion on the event page." }
          linkage: { type: string, description: Where the button of a popup or a promotion leads. }
          read: { type: boolean, description: Whether this member has read the notice. }
          execution:
            {
              type: string,
              enum: [A, B],
              description: "A popup's audience: A signed in, B guests.",
            }
          signUpOffer: { $ref: "#/components/schemas/SignUpOffer" }
          promoAnnouncementCategoryIds: { type: array, items: { $ref: "#/components/schemas/Id" } }
          announcementImages:
            type: array
            items:
              type: object
              required: [sequence, url]
              properties:
                sequence: { type: integer, description: 1 is the cover. }
                url: { $ref: "#/components/schemas/Address" }
  SignUpOffer:
    description: An inducement to register. The site hides it where the market bars those.
    type: boolean
  Pictures:
    description: Up to 3 JPEG or PNG files of up to 5,242,880 bytes, each as a base64 `data:` address.
    type: array
    items: { type: string }
