paths:
  /wps/relay/MCSFE_getListAnnouncements:
    get:
      operationId: announcements
      summary: Banners, promotions and notices. The site hides those outside their dates.
      x-origin: specification
      x-screens: [home, hall, category]
      x-token: optional
      x-query:
        required: [types, platform, merchantCode]
        properties:
          types:
            type: string
            description: "Joined by commas: `B` banners, `PR` promotions, `PL` notices."
          groupName: { type: string, description: Only this group's banners. }
          platform: { const: M }
          merchantCode: { type: string }
      x-value:
        type: object
        properties:
          banners: { type: array, items: { $ref: "#/components/schemas/Banner" } }
          promotion: { type: array, items: { $ref: "#/components/schemas/Announcement" } }
          player: { type: array, items: { $ref: "#/components/schemas/Announcement" } }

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
          groupName: { type: string, description: "`m_promtion` is read as `m_promotion`." }
          url: { $ref: "#/components/schemas/Address" }
          linkage: { type: string, description: Where a tap leads. }
  Announcement:
    allOf:
      - $ref: "#/components/schemas/Period"
      - type: object
        required: [id, title]
        properties:
          id: { $ref: "#/components/schemas/Id" }
          title: { type: string }
          content: { type: string, description: HTML. The site sanitises it. }
          announcementImages:
            type: array
            items:
              type: object
              required: [sequence, url]
              properties:
                sequence: { type: integer, description: 1 is the cover. }
                url: { $ref: "#/components/schemas/Address" }
