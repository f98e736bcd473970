paths:
  /wps/helpCenter:
    get:
      operationId: helpCentre
      summary: Help articles in the order shown. Registration links to the one tagged `terms`.
      x-origin: lobbykit
      x-specified: true
      x-group: help
      x-query:
        required: [lang, device]
        properties:
          lang: { type: string }
          device: { const: MOBILE }
          summary:
            type: boolean
            description: Articles may have `summary` in place of `content`. A platform takes this and the two below, or ignores all three.
          tag: { type: string, description: "Only the first article with this tag, in any case." }
          index: { type: integer, minimum: 0, description: Only the article at this place. }
      x-value:
        type: array
        items:
          type: object
          required: [title]
          properties:
            title: { type: string }
            content: { type: string, description: HTML. The site sanitises it. }
            summary: { type: string, description: "The start of the content, as plain text." }
            tag: { type: string }
            index:
              type: integer
              minimum: 0
              description: Its place in the whole list, from 0. Needed when that is not what was sent.
  /wps/relay/GLS2_lobbyNews:
    get:
      operationId: lobbyNews
      summary: Headlines for home, newest first.
      x-origin: specification
      x-specified: true
      x-group: news
      x-value:
        type: array
        items:
          allOf:
            - $ref: "#/components/schemas/Story"
            - type: object
              properties:
                linkage: { type: string, description: Where a tap leads. }
  /wps/blog/posts:
    get:
      operationId: blogPosts
      summary: A page of blog posts, newest first.
      x-origin: lobbykit
      x-group: blog
      x-query:
        required: [pageNo, pageSize]
        properties:
          pageNo: { type: integer, minimum: 1 }
          pageSize: { type: integer, minimum: 1, maximum: 200 }
      x-value:
        type: object
        required: [list, totalPages, totalCount]
        properties:
          list: { type: array, items: { $ref: "#/components/schemas/Story" } }
          totalPages: { type: integer }
          totalCount: { type: integer }
  /wps/blog/post:
    get:
      operationId: blogPost
      summary: One blog post, whole.
      x-origin: lobbykit
      x-group: blog
      x-query:
        required: [id]
        properties:
          id: { type: string }
      x-value:
        allOf:
          - $ref: "#/components/schemas/Story"
          - type: object
            required: [content]
            properties:
              content: { type: string, description: HTML. The site sanitises it. }
      x-errors:
        post.unknown: 404. There is no such post.

schemas:
  Story:
    type: object
    required: [id, title]
    properties:
      id: { $ref: "#/components/schemas/Id" }
      title: { type: string }
      summary: { type: string, description: Plain text. }
      imageUrl: { $ref: "#/components/schemas/Address" }
      publishDate: { $ref: "#/components/schemas/Time" }
