openapi: 3.1.0
info:
  title: tenpin
  description: |
    Scores ten-pin bowling. Create a game, post each ball, and read the scoreboard.

    - A JSON body is read whatever its `Content-Type`, and an empty one means `{}`.
    - An unknown field or query parameter is refused by name.
    - Every error is `application/problem+json` with a stable `code`. Any path also answers 405 `method_not_allowed` to a method that it does not take.
    - Frames, balls, bowlers and the games of a match count from 1.
    - Later releases may add reply fields and enum values. Other `rules` may have other ball counts, marks and maximum scores.
  version: 0.3.0
paths:
  /backup:
    get:
      tags:
      - operations
      summary: Back up everything
      description: |-
        A snapshot of the whole store, as JSON lines for `tenpin restore`. Only a whole backup ends in a
        line with `records` and `crc32`.
      operationId: get_backup
      responses:
        '200':
          description: The backup.
          content:
            text/plain:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /backup/daily:
    get:
      tags:
      - operations
      summary: See how the daily backups are going
      operationId: get_daily_backups
      responses:
        '200':
          description: What this server's `--backup-dir` holds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyBackups'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /bookings:
    get:
      tags:
      - visits
      summary: List the waiting groups and the bookings
      description: The earliest `time` comes first. A group is dropped a day after its time.
      operationId: list_bookings
      responses:
        '200':
          description: All of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bookings'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    post:
      tags:
      - visits
      summary: Add a waiting group or a booking
      description: To give it a lane, open a visit there with its `booking_id`.
      operationId: create_booking
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBooking'
        required: true
      responses:
        '200':
          description: 'A repeated key: the booking that it made.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Booking'
        '201':
          description: The new booking.
          headers:
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Booking'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /bookings/{id}:
    get:
      tags:
      - visits
      summary: Read a booking
      operationId: get_booking
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: The booking.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Booking'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - visits
      summary: Take a group off the list
      operationId: delete_booking
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - visits
      summary: Change a booking
      operationId: update_booking
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BookingChanges'
        required: true
      responses:
        '200':
          description: The booking.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Booking'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /bowlers:
    get:
      tags:
      - analysis
      summary: List bowlers
      description: |-
        This lists everyone who has a game, in the order of their names. That includes a game that does
        not count in statistics.
      operationId: list_bowlers
      parameters:
      - name: prefix
        in: query
        description: The start of the name, in any letter case.
        required: false
        schema:
          type: string
      - name: contains
        in: query
        description: Any part of the name, in any letter case and with or without accents.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 50
          maximum: 500
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of bowlers.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlerPage'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /bowlers/me:
    get:
      tags:
      - tokens
      summary: Find out whose token this is
      description: A bowler's token follows a rename, so an app asks here for the name to filter by.
      operationId: get_token_holder
      responses:
        '200':
          description: The token's bowler.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenHolder'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /bowlers/rename:
    post:
      tags:
      - analysis
      summary: Rename a bowler everywhere
      description: |-
        The name changes in every game, match and league at once. If someone has the new name already,
        the two become one, unless both are members of one league.
      operationId: rename_bowler
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Renaming'
        required: true
      responses:
        '200':
          description: What was renamed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Renamed'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`name_taken`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /bowlers/token:
    post:
      tags:
      - tokens
      summary: Get a bowler's token
      description: |-
        It lists, exports and follows the games in that name, and shows their statistics. Unless it is
        read-only, it also creates, imports, changes and deletes their games outside matches, and starts
        matches in which everyone else is a guest. It follows a rename, and a merge of two names revokes it.
        One is made if there is none.
      operationId: get_bowler_token
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBowlerToken'
        required: true
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - tokens
      summary: Revoke a bowler's tokens
      description: This also revokes the tokens of the matches that they started.
      operationId: revoke_bowler_token
      parameters:
      - name: name
        in: query
        required: true
        schema:
          $ref: '#/components/schemas/Name'
      - name: read_only
        in: query
        description: Revoke only the token that is shared with friends.
        required: false
        schema:
          type: boolean
      responses:
        '204':
          description: They no longer work.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /centre:
    get:
      tags:
      - lanes
      summary: Read the centre's settings
      operationId: get_centre
      responses:
        '200':
          description: The settings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Centre'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
    patch:
      tags:
      - lanes
      summary: Change the centre's settings
      operationId: update_centre
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CentreChanges'
        required: true
      responses:
        '200':
          description: The settings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Centre'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games:
    get:
      tags:
      - games
      summary: List games
      description: The latest `started_at` comes first, and ties go by `game_number`, the highest first, and then by id.
      operationId: list_games
      parameters:
      - name: bowler
        in: query
        description: The whole name, in any letter case.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: status
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Status'
      - name: rules
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Rules'
      - name: tag
        in: query
        description: '`KEY:VALUE`, in any letter case. Repeat it to require several tags.'
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - ball:Red pearl
            pattern: ^[^:]+:.+$
      - name: match_id
        in: query
        description: Only that match's games.
        required: false
        schema:
          type: string
          format: uuid
      - name: league_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: tournament_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 50
          maximum: 500
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    post:
      tags:
      - games
      summary: Create a game
      operationId: create_game
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
        required: true
      responses:
        '200':
          description: 'A repeated key: the game that it created.'
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '201':
          description: The new game.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `too_many_rolls`, `invalid_notation`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games/batch:
    post:
      tags:
      - games
      summary: Create, change and delete several games at once
      description: Either all of it is done or none is.
      operationId: change_games
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameBatch'
        required: true
      responses:
        '200':
          description: The games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameBatchResult'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`in_match`, `in_league`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `too_many_rolls`, `invalid_notation`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games/changes:
    get:
      tags:
      - games
      summary: Follow results
      description: |-
        A game enters this feed when it becomes complete, by any route, and again when it is changed, reopened
        or deleted. Balls in mid-game and simulated games do not. No change is missed, but one may come twice.
        To start, ask without `after`, list the games, and then follow from that cursor. The feed keeps seven
        days of changes, and at least the last 100,000.
      operationId: list_changes
      parameters:
      - name: after
        in: query
        description: A `next_cursor`, or an event's `id`. Without it, the feed starts now.
        required: false
        schema:
          type: string
      - name: bowler
        in: query
        description: Only the games that are or were that bowler's.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 50
          maximum: 500
          minimum: 1
      responses:
        '200':
          description: A page of changes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePage'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '410':
          $ref: '#/components/responses/Gone'
          description: '`cursor_expired`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /games/changes/events:
    get:
      tags:
      - events
      summary: Watch results
      description: |-
        The feed of results as a stream, with `event: change`. It resumes from `Last-Event-ID`, or else from
        `after`. A comment comes at the start and every 15 s, with an `id` to resume from. The stream ends if
        its token is revoked or the store fails, and connecting again says why.
      operationId: watch_changes
      parameters:
      - name: after
        in: query
        description: A `next_cursor`, or an event's `id`. Without it, the feed starts now.
        required: false
        schema:
          type: string
      - name: bowler
        in: query
        description: Only the games that are or were that bowler's.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: Last-Event-ID
        in: header
        description: The last `id` that arrived.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/ChangeEvent'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '410':
          $ref: '#/components/responses/Gone'
          description: '`cursor_expired`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /games/export:
    get:
      tags:
      - files
      summary: Export games as CSV
      description: The filters are those of the list. The file imports back to the same games.
      operationId: export_games
      parameters:
      - name: bowler
        in: query
        description: The whole name, in any letter case.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: status
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Status'
      - name: rules
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Rules'
      - name: tag
        in: query
        description: '`KEY:VALUE`, in any letter case. Repeat it to require several tags.'
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - ball:Red pearl
            pattern: ^[^:]+:.+$
      - name: match_id
        in: query
        description: Only that match's games.
        required: false
        schema:
          type: string
          format: uuid
      - name: league_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: tournament_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: columns
        in: query
        description: |-
          `all` adds `status,match_id,game_number,tags,guest,plain_date,frame_count,bumpers`, so that an import
          keeps those, and leaves out absent, skipped and abandoned games. Guests' games, Baker and Scotch games,
          short games and games with bumpers are exported only with `all`.
        required: false
        schema:
          type: string
          description: Asks for more columns after the first eight.
          enum:
          - all
      responses:
        '200':
          description: 'Columns: `id,started_at,bowler,rules,notation,score,seed,rolls`.'
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /games/import:
    post:
      tags:
      - files
      summary: Import a file of games
      description: |-
        CSV, text, xlsx, xls or ods of up to 32 MiB, with a game or a series on each row, and up to
        200,000 games. One faulty row refuses the whole file, unless `skip_invalid` is set. Sending a
        file again adds nothing.
      operationId: import_games
      parameters:
      - name: bowler
        in: query
        description: The bowler for rows that name none.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: rules
        in: query
        description: The rules for rows that name none.
        required: false
        schema:
          $ref: '#/components/schemas/Rules'
      - name: dates
        in: query
        description: |-
          Whether the day or the month comes first. It is needed only when the file's own dates do not
          show their order.
        required: false
        schema:
          type: string
          description: Whether the day or the month comes first in a date such as 03/04/2026.
          enum:
          - dmy
          - mdy
      - name: dry_run
        in: query
        description: Report what would happen, and store nothing.
        required: false
        schema:
          type: boolean
      - name: sheet
        in: query
        description: Which sheet of a workbook to read. Unless given, it is the first that holds scores.
        required: false
        schema:
          type: string
      - name: encoding
        in: query
        description: A text file's encoding, such as `windows-1250`. Unless given, it is guessed.
        required: false
        schema:
          type: string
          examples:
          - utf-8
      - name: totals
        in: query
        description: In a file with balls, also take the rows that have only a total.
        required: false
        schema:
          type: boolean
      - name: skip_invalid
        in: query
        description: Import the good rows of a file that also has faulty ones, and list those in `left_out`.
        required: false
        schema:
          type: boolean
      - name: column
        in: query
        description: |-
          Says what a column holds, as `HEADER:MEANING`, where the meaning is `bowler`, `date`,
          `score`, `notation`, `tag` or `ignore`.
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - Notes:ignore
      - name: tag
        in: query
        description: A tag for every imported game, as `KEY:VALUE`.
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - ball:Red pearl
            pattern: ^[^:]+:.+$
      - name: overlap
        in: query
        description: |-
          What to do on a day when the file has games of a bowler, and the store has games of theirs outside
          matches that the file lacks. `add`, the default, adds the file's. `skip` leaves them out, and
          `replace` puts them in place of the stored ones.
        required: false
        schema:
          type: string
          enum:
          - add
          - skip
          - replace
      - name: file_name
        in: query
        description: What to call the import in the list of past imports.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: time_zone
        in: query
        description: The reader's time zone. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
              examples:
              - 'Ana: X 7/ 9- X G8 8/ G6 X X X81'
        required: true
      responses:
        '200':
          description: What was imported.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `invalid_import`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games/import/undo:
    post:
      tags:
      - files
      summary: Undo an import
      description: |-
        With `import_id`, this takes back exactly what that import did, all at once, and puts back what it
        replaced. That works for 90 days, and also after a rename. Games that were changed since stay.

        Without it, send the same file and query. This then deletes the games that its rows without an `id`
        made, unless they were changed since. If it fails part of the way, send it again for the rest.
      operationId: undo_import
      parameters:
      - name: import_id
        in: query
        description: The import's `import_id`. The request then needs no body, and no other parameter but `dry_run`.
        required: false
        schema:
          type: string
          format: uuid
      - name: bowler
        in: query
        description: The bowler for rows that name none.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: rules
        in: query
        description: The rules for rows that name none.
        required: false
        schema:
          $ref: '#/components/schemas/Rules'
      - name: dates
        in: query
        description: |-
          Whether the day or the month comes first. It is needed only when the file's own dates do not
          show their order.
        required: false
        schema:
          type: string
          description: Whether the day or the month comes first in a date such as 03/04/2026.
          enum:
          - dmy
          - mdy
      - name: dry_run
        in: query
        description: Report what would happen, and store nothing.
        required: false
        schema:
          type: boolean
      - name: sheet
        in: query
        description: Which sheet of a workbook to read. Unless given, it is the first that holds scores.
        required: false
        schema:
          type: string
      - name: encoding
        in: query
        description: A text file's encoding, such as `windows-1250`. Unless given, it is guessed.
        required: false
        schema:
          type: string
          examples:
          - utf-8
      - name: totals
        in: query
        description: In a file with balls, also take the rows that have only a total.
        required: false
        schema:
          type: boolean
      - name: skip_invalid
        in: query
        description: Import the good rows of a file that also has faulty ones, and list those in `left_out`.
        required: false
        schema:
          type: boolean
      - name: column
        in: query
        description: |-
          Says what a column holds, as `HEADER:MEANING`, where the meaning is `bowler`, `date`,
          `score`, `notation`, `tag` or `ignore`.
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - Notes:ignore
      - name: tag
        in: query
        description: A tag for every imported game, as `KEY:VALUE`.
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - ball:Red pearl
            pattern: ^[^:]+:.+$
      - name: time_zone
        in: query
        description: The reader's time zone. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              oneOf:
              - type: string
                format: binary
                examples:
                - 'Ana: X 7/ 9- X G8 8/ G6 X X X81'
              - type: 'null'
      responses:
        '200':
          description: What was taken back.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UndoneImport'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `invalid_import`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games/imports:
    get:
      tags:
      - files
      summary: List past imports
      description: Those of the last 90 days, the latest first. `bowler` finds the imports that have that bowler's games.
      operationId: list_imports
      parameters:
      - name: bowler
        in: query
        description: The whole name, in any letter case.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 50
          maximum: 500
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of imports.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportPage'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /games/random:
    post:
      tags:
      - games
      summary: Simulate a game
      description: Without `average`, each ball knocks down any number of the standing pins with equal chance.
      operationId: create_random_game
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RandomGame'
        required: true
      responses:
        '200':
          description: 'A repeated key: the game that it created.'
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '201':
          description: A complete, stored game with its seed.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games/{id}:
    get:
      tags:
      - games
      summary: Read a game
      operationId: get_game
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '304':
          description: It has not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
    put:
      tags:
      - games
      summary: Create or replace a game under your own id
      description: |-
        An app that works offline makes up a UUID for each game, and can then send the game as often as it
        needs to. `If-None-Match: *` only creates, and `If-Match` only replaces. A replaced game keeps its
        `started_at` if that is left out. A game that is part of a match cannot be replaced here.
      operationId: put_game
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-None-Match
        in: header
        description: With `*`, refuse if the game exists.
        required: false
        schema:
          type: string
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
        required: true
      responses:
        '200':
          description: The game, replaced.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '201':
          description: The new game.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`in_match`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `too_many_rolls`, `invalid_notation`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - games
      summary: Delete a game
      operationId: delete_game
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`in_match`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - games
      summary: Change a game's bowler, start time, number, bumpers or tags
      operationId: update_game
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameChanges'
        required: true
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`in_match`, `in_league`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games/{id}/events:
    get:
      tags:
      - events
      summary: Watch a game
      description: |-
        The first event is the present state, and each later one the whole new state: `event: game`,
        `id:` its version and `data:` its JSON. A slow reader skips to the latest. A comment comes every
        15 s. The stream stays open after the game is complete, and ends only with `event: deleted`.
      operationId: watch_game
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/GameEvent'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /games/{id}/frames/{n}:
    put:
      tags:
      - games
      summary: Replace a frame
      description: |-
        No other frame moves. The frame must have begun, and its replacement must be whole unless it is
        the last one begun, which `"rolls": []` clears. Changing the last frame can reopen the game. A free
        strike cannot be replaced.
      operationId: replace_frame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: n
        in: path
        description: The frame.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 10
          minimum: 1
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFrame'
        required: true
      responses:
        '200':
          description: The game, rescored.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`bowler_absent`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `too_many_rolls`, `incomplete_frame`, `invalid_notation`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games/{id}/odds:
    get:
      tags:
      - analysis
      summary: A game's odds
      operationId: get_game_odds
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: average
        in: query
        description: The average to assume. It defaults to the bowler's average in their match, or else to 150.
        required: false
        schema:
          type: number
          format: double
          maximum: 250
          minimum: 50
      - name: model
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/ModelKind'
      - name: target_score
        in: query
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 0
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`bowler_absent`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /games/{id}/rolls:
    put:
      tags:
      - games
      summary: Replace a whole game
      operationId: replace_game
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WholeGame'
        required: true
      responses:
        '200':
          description: The game, rescored.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`bowler_absent`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `too_many_rolls`, `invalid_notation`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    post:
      tags:
      - games
      summary: Post a ball
      operationId: roll
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameBall'
        required: true
      responses:
        '200':
          description: The game with that ball.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`game_complete`, `bowler_absent`, `out_of_step`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /games/{id}/sheet:
    get:
      tags:
      - games
      summary: Draw a game's score sheet
      operationId: get_game_sheet
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: time_zone
        in: query
        description: The reader's time zone. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The sheet, in plain text.
          content:
            text/plain:
              schema:
                type: string
        '304':
          description: It has not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /games/{id}/undo:
    post:
      tags:
      - games
      summary: Take back the last ball
      operationId: undo
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Undo'
              - type: 'null'
      responses:
        '200':
          description: The game without its last ball.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`bowler_absent`, `nothing_to_undo`, `out_of_step`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /health:
    get:
      tags:
      - operations
      summary: Check that the service and its store answer
      operationId: get_health
      responses:
        '200':
          description: They do.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /lanes:
    get:
      tags:
      - lanes
      summary: List lanes
      description: By name, with 9 before 10.
      operationId: list_lanes
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 50
          maximum: 500
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of lanes, without their matches.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LanePage'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - lanes
      summary: Create or set several lanes at once
      description: |-
        They are set in order, and either all of them are or none is. This moves a group to another lane, or
        puts a match on a pair of lanes.
      operationId: change_lanes
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LaneBatch'
        required: true
      responses:
        '200':
          description: It is done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LaneBatchResult'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`lane_closed`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}:
    get:
      tags:
      - lanes
      summary: Read a lane
      description: With an API key set, anyone may read it by its id. By its name, it needs the key or its token.
      operationId: get_lane
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The lane, with its match.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lane'
        '304':
          description: It has not changed.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    put:
      tags:
      - lanes
      summary: Create a lane, or set it
      operationId: put_lane
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LaneSettings'
        required: true
      responses:
        '200':
          description: The lane.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lane'
        '201':
          description: The new lane.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lane'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`lane_closed`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - lanes
      summary: Delete a lane
      description: Its visit ends, and its match stays as it is. Its token is revoked, with the match tokens that its holder could have fetched.
      operationId: delete_lane
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - lanes
      summary: Change some of a lane's settings
      operationId: update_lane
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LaneChanges'
        required: true
      responses:
        '200':
          description: The lane.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lane'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`lane_closed`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/events:
    get:
      tags:
      - events
      summary: Watch a lane
      description: |-
        As for a game, with `event: lane`. One stream follows the lane from match to match. A change to
        its match that did not come through the lane sends an event with the same `id`.
      operationId: watch_lane
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/LaneEvent'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/invitation:
    post:
      tags:
      - tokens
      summary: Get an invitation to a lane
      description: |-
        It starts one match there while the lane is not `in_use`, and then becomes that match's
        token. An unused invitation lasts 15 minutes. In its last five minutes, this route returns a new
        one.
      operationId: get_invitation
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The invitation.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/invitation/exchange:
    post:
      tags:
      - tokens
      summary: Exchange an invitation for a private one
      description: |-
        Send the invitation that was scanned as the bearer token. Others may have scanned it too, so start
        the match with the new one, which then becomes a token that only you have. It lasts 15 minutes.
      operationId: exchange_invitation
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The private invitation.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/matches:
    post:
      tags:
      - lanes
      summary: Start a match on a lane
      description: |-
        The match is created and put on the lane in one step, and the lane takes every team's balls. An
        unfinished match that it displaces is ended, unless that match is on another lane too. An
        unfinished league match is never displaced. A token must keep within the limits of the lane's visit.
      operationId: start_match
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
        required: true
      responses:
        '200':
          description: 'A repeated key: the match that it created.'
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '201':
          description: The new match.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`lane_busy`, `lane_closed`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/monitor:
    post:
      tags:
      - tokens
      summary: Pair a monitor with a lane
      description: |-
        For one minute, the monitor that shows this code is given the lane's token when it next asks. Repeat
        the request to learn whether it has. If it has not within a few seconds, the code was mistyped.
      operationId: pair_monitor
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MonitorCode'
        required: true
      responses:
        '200':
          description: Whether it is paired yet.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PairingProgress'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/rolls:
    post:
      tags:
      - lanes
      summary: Post a ball for whoever is up on a lane
      operationId: roll_on_lane
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameBall'
        required: true
      responses:
        '200':
          description: Who is up next.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextOnLane'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`out_of_step`, `lane_idle`, `too_soon`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/token:
    post:
      tags:
      - tokens
      summary: Get a lane's token
      description: |-
        It allows reading the lane by name, posting and undoing its balls, starting matches on it, and
        getting its invitations. Outside a league, it also allows everything that the token of the match on
        the lane does, and fetching that token. One is made if there is none.
      operationId: get_lane_token
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - tokens
      summary: Revoke a lane's token, and its unused invitations
      description: |-
        This also revokes every match token that its holder could have fetched, even if the match has left
        the lane since.
      operationId: revoke_lane_token
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: They no longer work.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/undo:
    post:
      tags:
      - lanes
      summary: Take back a lane's last ball
      description: That is the newest ball that was thrown on this lane in its present match.
      operationId: undo_on_lane
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Undo'
              - type: 'null'
      responses:
        '200':
          description: Who is up next.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextOnLane'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`nothing_to_undo`, `out_of_step`, `lane_idle`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /lanes/{name}/visits:
    post:
      tags:
      - visits
      summary: Open a visit on a lane
      description: |-
        A group that is bowling there goes on under this visit, and a finished match is taken off the lane.
        A lane has one visit from staff at a time.
      operationId: open_visit
      parameters:
      - name: name
        in: path
        description: The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.
        required: true
        schema:
          type: string
          examples:
          - '7'
          pattern: ^[a-z0-9-]{1,36}$
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/NewVisit'
              - type: 'null'
      responses:
        '200':
          description: 'A repeated key: the visit that it opened.'
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Visit'
        '201':
          description: The new visit.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Visit'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`lane_busy`, `lane_closed`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leaders:
    get:
      tags:
      - analysis
      summary: The best games, series and averages
      description: |-
        Only games under one set of `rules` count, and the default is standard. What bowlers' own tokens
        entered is left out. Guests appear for games and series, but not for averages.
      operationId: get_leaders
      parameters:
      - name: bowler
        in: query
        description: The whole name, in any letter case.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: rules
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Rules'
      - name: tag
        in: query
        description: '`KEY:VALUE`, in any letter case. Repeat it to require several tags.'
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - ball:Red pearl
            pattern: ^[^:]+:.+$
      - name: match_id
        in: query
        description: Only that match's games.
        required: false
        schema:
          type: string
          format: uuid
      - name: league_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: tournament_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: min_games
        in: query
        description: How many games an average needs.
        required: false
        schema:
          type: integer
          format: int32
          default: 9
          maximum: 1000000
          minimum: 1
      - name: limit
        in: query
        description: The length of each list.
        required: false
        schema:
          type: integer
          format: int32
          default: 10
          maximum: 500
          minimum: 1
      responses:
        '200':
          description: The leaders.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaders'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /leagues:
    get:
      tags:
      - leagues
      summary: List leagues
      description: The latest `first_date` comes first. `bowler` finds the leagues that have that member.
      operationId: list_leagues
      parameters:
      - name: bowler
        in: query
        description: The whole name, in any letter case.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 50
          maximum: 500
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of leagues, without their schedules.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePage'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    post:
      tags:
      - leagues
      summary: Create a league
      description: Its schedule is drawn at once. The body may have up to 512 KiB.
      operationId: create_league
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeague'
        required: true
      responses:
        '200':
          description: 'A repeated key: the league that it created.'
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '201':
          description: The new league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/roster:
    post:
      tags:
      - leagues
      summary: Read a roster for a new league
      description: A file with the columns `Team`, `Bowler` and `Average`. Nothing is stored.
      operationId: read_roster
      parameters:
      - name: sheet
        in: query
        description: A workbook's sheet. Unless given, it is the first that has a header.
        required: false
        schema:
          type: string
      - name: encoding
        in: query
        description: A text file's encoding, such as `windows-1250`.
        required: false
        schema:
          type: string
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
              examples:
              - |-
                Team,Bowler,Average
                Pin Pals,Ana,150
        required: true
      responses:
        '200':
          description: Its teams and members.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roster'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `invalid_import`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}:
    get:
      tags:
      - leagues
      summary: Read a league
      operationId: get_league
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The league, with its schedule.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '304':
          description: It has not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
    delete:
      tags:
      - leagues
      summary: Delete a league and its matches
      operationId: delete_league
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - leagues
      summary: Change a league's settings
      operationId: update_league
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueChanges'
        required: true
      responses:
        '200':
          description: The league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`week_started`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/accounts:
    get:
      tags:
      - leagues
      summary: Read a league's accounts
      operationId: get_accounts
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: week
        in: query
        description: Fees are due up to this week. It defaults to the last week that has a match.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 0
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The fees, the entries and every balance.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueAccounts'
        '304':
          description: They have not changed.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - leagues
      summary: Set the currency, the fees or the prize list
      operationId: update_accounts
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChanges'
        required: true
      responses:
        '200':
          description: The accounts.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueAccounts'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/accounts/entries:
    post:
      tags:
      - leagues
      summary: Enter a payment, a prepayment, a refund or a write-off
      operationId: add_entry
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAccountEntry'
        required: true
      responses:
        '200':
          description: The accounts.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueAccounts'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/accounts/entries/{n}:
    delete:
      tags:
      - leagues
      summary: Delete an entry
      operationId: delete_entry
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: n
        in: path
        description: The entry's number.
        required: true
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The accounts.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueAccounts'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/awards:
    get:
      tags:
      - leagues
      summary: A league's segment winners, final places, champion and awards, as the season stands
      operationId: get_awards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: The title and the awards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonAwards'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /leagues/{id}/contacts:
    get:
      tags:
      - leagues
      summary: Read the members' association ids and contacts
      operationId: get_contacts
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Each member's private details.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberContacts'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/export:
    get:
      tags:
      - leagues
      summary: Export a league's scores
      operationId: export_league
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: A row for each bowler's night.
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/export/averages:
    get:
      tags:
      - leagues
      summary: Export a league's final averages
      description: They are those of the latest standings, with each member's private association id.
      operationId: export_averages
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: A row for each member.
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/export/roster:
    get:
      tags:
      - leagues
      summary: Export a league's roster
      description: It has the members' private details, and `POST /leagues/roster` reads it back.
      operationId: export_roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: A row for each member.
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/import:
    post:
      tags:
      - leagues
      summary: Import a league's scores, or its roster
      description: |-
        Text or a workbook with the columns `Week`, `Team`, `Bowler` and one for each game, starting
        with `Game 1`. A team's rows for a week replace its recap for that week, unless `merge` is set.
        A file with no games is a roster. Either every row is taken or none is.
      operationId: import_league
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Report what would happen, and store nothing.
        required: false
        schema:
          type: boolean
      - name: add_members
        in: query
        description: Add unknown bowlers as new members. In a roster, also add unknown teams.
        required: false
        schema:
          type: boolean
      - name: overrides
        in: query
        description: In a file of scores, let `Average` and `Handicap` replace the league's own figures.
        required: false
        schema:
          type: boolean
      - name: merge
        in: query
        description: Change only the bowlers and games that the file has, and keep the rest of each stored recap.
        required: false
        schema:
          type: boolean
      - name: dates
        in: query
        description: Whether the day or the month comes first. It is needed only if no date in the file settles that.
        required: false
        schema:
          type: string
          description: Whether the day or the month comes first in a date such as 03/04/2026.
          enum:
          - dmy
          - mdy
      - name: sheet
        in: query
        description: A workbook's sheet. Unless given, it is the first that has a header.
        required: false
        schema:
          type: string
      - name: encoding
        in: query
        description: A text file's encoding, such as `windows-1250`.
        required: false
        schema:
          type: string
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
              examples:
              - |-
                Team,Bowler,Average
                Pin Pals,Ana,150
        required: true
      responses:
        '200':
          description: What was imported.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueImportReport'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`, `week_started`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `invalid_import`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/members:
    post:
      tags:
      - leagues
      summary: Add a member
      operationId: add_member
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
        required: true
      responses:
        '200':
          description: The league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/members/{n}:
    patch:
      tags:
      - leagues
      summary: Change a member
      operationId: update_member
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: n
        in: path
        description: The member's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChanges'
        required: true
      responses:
        '200':
          description: The league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/next-season:
    post:
      tags:
      - leagues
      summary: Start next season
      description: |-
        It creates a league with the same settings, fee and prize list, and with the teams and members that have
        not left. Each member enters on their final average, or else on the one that they had.
      operationId: create_next_season
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextSeason'
        required: true
      responses:
        '200':
          description: 'A repeated key: the league that it created.'
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '201':
          description: The new league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/prizes:
    get:
      tags:
      - leagues
      summary: Who gets which prize, as the season stands
      operationId: get_prizes
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: The prizes, and what is left of the fund.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePrizes'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /leagues/{id}/results:
    get:
      tags:
      - leagues
      summary: A league's results, with every member's scores
      description: The filters narrow this down to one week, or one team's or member's season.
      operationId: get_results
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: week
        in: query
        required: false
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
      - name: team_number
        in: query
        required: false
        schema:
          type: integer
          format: int32
          maximum: 64
          minimum: 1
      - name: member_number
        in: query
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: The results.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonResults'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /leagues/{id}/standings:
    get:
      tags:
      - leagues
      summary: A league's standings after a week
      operationId: get_standings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: week
        in: query
        description: Defaults to the last week with a finished game. 0 gives the standings before week 1.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 0
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The standings. As CSV, they are a table of teams and one of members.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueStandings'
            text/csv:
              schema:
                type: string
        '304':
          description: They have not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /leagues/{id}/standings/events:
    get:
      tags:
      - events
      summary: Watch a league's standings
      description: 'As for a game, with `event: standings`. One comes when a game ends, or anything in the league changes.'
      operationId: watch_standings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/StandingsEvent'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /leagues/{id}/teams:
    post:
      tags:
      - leagues
      summary: Add a team
      description: |-
        In the weeks without a match, it takes the place of a team that has withdrawn, or else the bye's. With
        neither, those weeks are drawn again.
      operationId: add_team
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamName'
        required: true
      responses:
        '200':
          description: The league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/teams/{n}:
    patch:
      tags:
      - leagues
      summary: Rename or withdraw a team
      operationId: update_team
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: n
        in: path
        description: The team's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 64
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamChanges'
        required: true
      responses:
        '200':
          description: The league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`week_started`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/token:
    post:
      tags:
      - tokens
      summary: Get a league's token
      description: |-
        It allows everything in the league and its matches, except deleting the league, changing its
        `first_lane` or `lanes`, and reopening or deleting a match that the API key ended. One is made if
        there is none.
      operationId: get_league_token
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - tokens
      summary: Revoke a league's token
      description: This also revokes the tokens of its matches, since its holder could have fetched any of them.
      operationId: revoke_league_token
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It no longer works.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/weeks/{w}:
    patch:
      tags:
      - leagues
      summary: Move a week, set its pairings, or postpone one
      operationId: update_week
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: w
        in: path
        description: The week's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WeekChanges'
        required: true
      responses:
        '200':
          description: The league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`week_started`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/weeks/{w}/lineups:
    get:
      tags:
      - leagues
      summary: A week's rosters, averages, handicaps and blinds
      operationId: get_lineups
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: w
        in: path
        description: The week's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
      - name: bowled_on
        in: query
        description: Gives the figures for a night on this date. By default, it is the date of each member's pairing.
        required: false
        schema:
          $ref: '#/components/schemas/Date'
      responses:
        '200':
          description: What a recap sheet shows before the night.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WeekLineups'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /leagues/{id}/weeks/{w}/pre-bowls:
    get:
      tags:
      - leagues
      summary: Read the pre-bowls that are held for a week
      operationId: get_pre_bowls
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: w
        in: path
        description: The week's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
      responses:
        '200':
          description: What is held.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreBowls'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/weeks/{w}/pre-bowls/{n}:
    delete:
      tags:
      - leagues
      summary: Discard the pre-bowl that is held for a team
      operationId: delete_pre_bowl
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: w
        in: path
        description: The week's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
      - name: n
        in: path
        description: The team's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 64
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The league.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/weeks/{w}/start:
    post:
      tags:
      - leagues
      summary: Start a week
      description: |-
        It creates the week's missing matches, and puts each unfinished one on its pair of lanes, where
        the teams swap lanes every frame. It leaves out postponed pairings. Sending it again fills the lanes that
        have come free. The league's token uses only the league's `lanes`, and the reply lists any others in
        `busy_lanes`.
      operationId: start_week
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: w
        in: path
        description: The week's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
      - name: team_number
        in: query
        description: Starts only this team's pairing, even if that is postponed.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 64
          minimum: 1
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The league, with `busy_lanes`.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/weeks/{w}/teams/{n}:
    put:
      tags:
      - leagues
      summary: Enter or correct one team's recap
      description: |-
        It creates the match if need be. `If-Match` takes the match's ETag. A pre-bowl for a week that has no
        match is only held, until that week is started or gets an ordinary recap.
      operationId: put_recap
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: w
        in: path
        description: The week's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
      - name: n
        in: path
        description: The team's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 64
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recap'
        required: true
      responses:
        '200':
          description: The match.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '202':
          description: 'It is a pre-bowl: what is now held for that week.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PreBowls'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /leagues/{id}/weeks/{w}/teams/{n}/lanes:
    delete:
      tags:
      - leagues
      summary: Take a team's match off its lanes
      description: The match is not ended, so it can still be bowled or get a recap. `If-Match` takes the league's ETag.
      operationId: free_lanes
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: w
        in: path
        description: The week's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
      - name: n
        in: path
        description: The team's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 64
          minimum: 1
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is on no lane.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /matches:
    get:
      tags:
      - matches
      summary: List matches
      description: In the order of the list of games. `bowler` finds the matches that have that bowler.
      operationId: list_matches
      parameters:
      - name: bowler
        in: query
        description: The whole name, in any letter case.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: status
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Status'
      - name: rules
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Rules'
      - name: tag
        in: query
        description: '`KEY:VALUE`, in any letter case. Repeat it to require several tags.'
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - ball:Red pearl
            pattern: ^[^:]+:.+$
      - name: league_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: tournament_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 50
          maximum: 500
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of matches, without their games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    post:
      tags:
      - matches
      summary: Create a match
      operationId: create_match
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
        required: true
      responses:
        '200':
          description: 'A repeated key: the match that it created.'
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '201':
          description: The new match.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /matches/{id}:
    get:
      tags:
      - matches
      summary: Read a match
      operationId: get_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The match.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '304':
          description: It has not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
    delete:
      tags:
      - matches
      summary: Delete a match and its games
      description: |-
        A bowler's token deletes only a match that it started, which is on no lane, and in which everyone
        else is a guest.
      operationId: delete_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - matches
      summary: Change a match's settings
      operationId: update_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchChanges'
        required: true
      responses:
        '200':
          description: The match, rescored.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`in_league`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /matches/{id}/bowlers:
    post:
      tags:
      - matches
      summary: Add a bowler
      description: |-
        They bowl last, unless they replace someone. Without `from_game` or `replaces`, they are absent from
        the games that everyone else has finished.
      operationId: add_bowler
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBowler'
        required: true
      responses:
        '200':
          description: The match, rescored.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`, `in_league`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /matches/{id}/bowlers/{n}:
    delete:
      tags:
      - matches
      summary: Remove a bowler
      description: The bowler must have no balls or totals. The bowlers after them are renumbered, so this needs `If-Match`.
      operationId: remove_bowler
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: n
        in: path
        description: The bowler's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 24
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The match, rescored.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`, `in_league`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '428':
          $ref: '#/components/responses/PreconditionRequired'
          description: '`precondition_required`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - matches
      summary: Change a bowler
      operationId: update_bowler
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: n
        in: path
        description: The bowler's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 24
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BowlerChanges'
        required: true
      responses:
        '200':
          description: The match, rescored.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`, `in_league`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /matches/{id}/events:
    get:
      tags:
      - events
      summary: Watch a match
      description: 'As for a game, with `event: match`. When its league updates its settings, names or averages, that sends an event with the same `id`.'
      operationId: watch_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/MatchEvent'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /matches/{id}/odds:
    get:
      tags:
      - analysis
      summary: Each side's chance of winning
      operationId: get_match_odds
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: The odds for the game being bowled, and for the series.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchOdds'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /matches/{id}/rolls:
    post:
      tags:
      - matches
      summary: Post a ball for whoever is up
      operationId: roll_in_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchBall'
        required: true
      responses:
        '200':
          description: The match with that ball.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`game_complete`, `match_complete`, `bowler_absent`, `out_of_step`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /matches/{id}/scores:
    patch:
      tags:
      - matches
      summary: Replace several of a match's games
      description: Either all of them are replaced or none is. The match's other games stay as they are.
      operationId: replace_games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchScores'
        required: true
      responses:
        '200':
          description: The match, rescored.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`bowler_absent`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `too_many_rolls`, `invalid_notation`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /matches/{id}/sheet:
    get:
      tags:
      - matches
      summary: Draw a match's score sheet
      operationId: get_match_sheet
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: time_zone
        in: query
        description: The reader's time zone. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The sheet and standings, in plain text.
          content:
            text/plain:
              schema:
                type: string
        '304':
          description: It has not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /matches/{id}/token:
    post:
      tags:
      - tokens
      summary: Get a match's token
      description: |-
        It allows every write to the match and its games, except deleting it, for 24 hours. In a competition
        it allows only balls, corrections, absences and turns, until 15 minutes after a finished match's
        last score. One is made if there is none.
      operationId: get_match_token
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - tokens
      summary: Revoke a match's token
      operationId: revoke_match_token
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It no longer works.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /matches/{id}/undo:
    post:
      tags:
      - matches
      summary: Take back the match's newest ball
      description: That is its `last_ball`, by whichever route it came. Absent, skipped and abandoned games are passed over.
      operationId: undo_in_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/MatchUndo'
              - type: 'null'
      responses:
        '200':
          description: The match without that ball.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`nothing_to_undo`, `out_of_step`, `in_tournament`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /metrics:
    get:
      tags:
      - operations
      summary: Metrics for Prometheus
      operationId: get_metrics
      responses:
        '200':
          description: Requests and latency by route and status, and open streams.
          content:
            text/plain:
              schema:
                type: string
            application/openmetrics-text:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /odds:
    post:
      tags:
      - analysis
      summary: The odds of a game that is not stored
      operationId: forecast_game
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameToForecast'
        required: true
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `too_many_rolls`, `invalid_notation`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /pairing:
    post:
      tags:
      - tokens
      summary: Ask to be paired, as a monitor
      description: Repeat this every second or two with the same secret, and show the code, until the reply has a lane.
      operationId: ask_to_be_paired
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairingRequest'
        required: true
      responses:
        '200':
          description: The code, or the lane.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PairingReply'
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
  /score:
    post:
      tags:
      - games
      summary: Score a game without storing it
      operationId: score_game
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameToScore'
        required: true
      responses:
        '200':
          description: The scoreboard.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scoreboard'
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `too_many_pins`, `too_many_rolls`, `invalid_notation`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /stats:
    get:
      tags:
      - analysis
      summary: A bowler's statistics
      description: Only games under one set of `rules` count. The default is standard.
      operationId: get_stats
      parameters:
      - name: bowler
        in: query
        description: The whole name, in any letter case.
        required: true
        schema:
          $ref: '#/components/schemas/Name'
      - name: rules
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Rules'
      - name: tag
        in: query
        description: '`KEY:VALUE`, in any letter case. Repeat it to require several tags.'
        required: false
        schema:
          type: array
          items:
            type: string
            examples:
            - ball:Red pearl
            pattern: ^[^:]+:.+$
      - name: match_id
        in: query
        description: Only that match's games.
        required: false
        schema:
          type: string
          format: uuid
      - name: league_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: tournament_id
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: group_by
        in: query
        description: With `tag:KEY`, the reply also has `groups`, one for each value of that tag, and `untagged`.
        required: false
        schema:
          type: string
          examples:
          - tag:ball
          pattern: ^tag:.+$
      responses:
        '200':
          description: The statistics.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /tournaments:
    get:
      tags:
      - tournaments
      summary: List tournaments
      description: The latest `date` comes first. `bowler` finds the tournaments that have that bowler.
      operationId: list_tournaments
      parameters:
      - name: bowler
        in: query
        description: The whole name, in any letter case.
        required: false
        schema:
          $ref: '#/components/schemas/Name'
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 50
          maximum: 500
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of tournaments, without their bowlers and events.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    post:
      tags:
      - tournaments
      summary: Create a tournament
      description: The body may have up to 512 KiB.
      operationId: create_tournament
      parameters:
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
        required: true
      responses:
        '200':
          description: 'A repeated key: the tournament that it created.'
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '201':
          description: The new tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
            Location:
              schema:
                type: string
              description: The path of what was created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}:
    get:
      tags:
      - tournaments
      summary: Read a tournament
      operationId: get_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The tournament, with its bowlers, events and entries.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '304':
          description: It has not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
    delete:
      tags:
      - tournaments
      summary: Delete a tournament and its matches
      operationId: delete_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - tournaments
      summary: Change a tournament's settings
      operationId: update_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChanges'
        required: true
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/accounts:
    get:
      tags:
      - tournaments
      summary: Read a tournament's fees, payments, payouts and contacts
      operationId: get_tournament_accounts
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A line for each event, and one for each bowler.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentAccounts'
        '304':
          description: They have not changed.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/bowlers:
    post:
      tags:
      - tournaments
      summary: Add a bowler to a tournament
      operationId: add_tournament_bowler
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentBowlerFields'
        required: true
      responses:
        '200':
          description: The tournament, whose last bowler is the new one.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/bowlers/{n}:
    patch:
      tags:
      - tournaments
      summary: Change a tournament's bowler
      description: A new average rescores their entries, except those that have their own.
      operationId: update_tournament_bowler
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: n
        in: path
        description: The bowler's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentBowlerFields'
        required: true
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events:
    post:
      tags:
      - tournaments
      summary: Add an event
      operationId: add_event
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EventFields'
        required: true
      responses:
        '200':
          description: The tournament, whose last event is the new one.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}:
    delete:
      tags:
      - tournaments
      summary: Delete an event and its scores
      description: The events after it are renumbered, so this needs `If-Match`.
      operationId: delete_event
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '428':
          $ref: '#/components/responses/PreconditionRequired'
          description: '`precondition_required`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - tournaments
      summary: Change an event
      description: A change that its scores would not fit, such as fewer games or another format, is refused.
      operationId: update_event
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EventFields'
        required: true
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/draw:
    post:
      tags:
      - tournaments
      summary: Draw teams from those who came
      description: |-
        It replaces the event's entries, and fixes their averages. Once a singles event has begun, it keeps the
        entries with their scores and averages, and withdraws those who are not named.
      operationId: draw_teams
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamDraw'
        required: true
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/entries:
    post:
      tags:
      - tournaments
      summary: Add an entry
      operationId: add_event_entry
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryFields'
        required: true
      responses:
        '200':
          description: The tournament, in which the event's last entry is the new one.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - tournaments
      summary: Change several entries
      description: Either all of them are changed or none is. This assigns lanes, or swaps two bowlers between teams.
      operationId: update_event_entries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryBatch'
        required: true
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/entries/{n}:
    patch:
      tags:
      - tournaments
      summary: Change an entry
      operationId: update_event_entry
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: n
        in: path
        description: The entry's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 2000
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryFields'
        required: true
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/side-brackets:
    get:
      tags:
      - tournaments
      summary: Read an event's side brackets
      operationId: get_side_brackets
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: Its brackets, as far as the scores go.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SideBrackets'
        '304':
          description: They have not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /tournaments/{id}/events/{e}/side-brackets/{n}:
    put:
      tags:
      - tournaments
      summary: Set the terms and entries of a pot of side brackets
      description: |-
        The number after the last adds a pot. Changing its entries undoes its draw, which is refused once a
        bracket has a score.
      operationId: put_side_brackets
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: n
        in: path
        description: The pot's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 16
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SideBracketFields'
        required: true
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - tournaments
      summary: Delete a pot of side brackets
      description: The pots after it are renumbered, so this needs `If-Match`.
      operationId: delete_side_brackets
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: n
        in: path
        description: The pot's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 16
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '428':
          $ref: '#/components/responses/PreconditionRequired'
          description: '`precondition_required`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/side-brackets/{n}/draw:
    post:
      tags:
      - tournaments
      summary: Draw a pot of side brackets
      description: It fills as many brackets of eight as it can. It can be drawn again until a bracket has a score.
      operationId: draw_side_brackets
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: n
        in: path
        description: The pot's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 16
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/stages/{s}:
    get:
      tags:
      - tournaments
      summary: Read a stage's scores, pairings and roll-offs
      operationId: get_stage
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The stage, with each bowler's finished games.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageSheet'
        '304':
          description: It has not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /tournaments/{id}/events/{e}/stages/{s}/entries:
    patch:
      tags:
      - tournaments
      summary: Enter or correct the scores of several entries
      description: Either all of them are taken or none is.
      operationId: update_entry_scores
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: max_replaced
        in: query
        description: |-
          The `replaced_score_count` of a dry run. If more would be replaced by now, such as a game whose
          first ball has just landed, the reply is 409.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000000
          minimum: 0
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreBatch'
        required: true
      responses:
        '200':
          description: Those entries' scores.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnteredScores'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`out_of_step`, `stage_not_started`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/stages/{s}/entries/{n}:
    put:
      tags:
      - tournaments
      summary: Enter or correct an entry's scores
      description: A game whose score stays the same keeps its balls, and so does an unfinished one that is null here.
      operationId: put_entry_scores
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: n
        in: path
        description: The entry's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 2000
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: max_replaced
        in: query
        description: |-
          The `replaced_score_count` of a dry run. If more would be replaced by now, such as a game whose
          first ball has just landed, the reply is 409.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000000
          minimum: 0
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryScores'
        required: true
      responses:
        '200':
          description: The entry's scores.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnteredScores'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`out_of_step`, `stage_not_started`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/stages/{s}/lanes:
    post:
      tags:
      - tournaments
      summary: Start a stage on the lanes
      description: |-
        In `pins`, the entries on each lane get a match. In any other kind, the next round's pairings do. A match is
        made even if its lane is busy, so it can be scored from a phone. Sending this again fills the lanes that
        have come free, and moves the games of entries whose lanes have changed.
      operationId: start_stage_on_lanes
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/LaneStart'
              - type: 'null'
      responses:
        '200':
          description: The tournament, with `busy_lanes`.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`lane_idle`, `stage_not_started`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - tournaments
      summary: Take a stage off the lanes
      description: Its matches are not ended, so their games can still be bowled or typed.
      operationId: free_stage_lanes
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/stages/{s}/roll-offs:
    post:
      tags:
      - tournaments
      summary: Record a roll-off
      description: It settles a tie for a place, or a tied match. It replaces any roll-off between the same entries.
      operationId: add_roll_off
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewStageRollOff'
        required: true
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`stage_not_started`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/stages/{s}/roll-offs/{n}:
    delete:
      tags:
      - tournaments
      summary: Delete a roll-off
      description: The roll-offs after it are renumbered, so this needs `If-Match`.
      operationId: delete_roll_off
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: n
        in: path
        description: The roll-off's number.
        required: true
        schema:
          type: integer
          format: int32
          maximum: 200
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '428':
          $ref: '#/components/responses/PreconditionRequired'
          description: '`precondition_required`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/stages/{s}/start:
    post:
      tags:
      - tournaments
      summary: Start a later stage
      description: It fixes the field and the seeds, from the standings of the stage before. No later correction changes them.
      operationId: start_stage
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters, and 16 or more to create something. A repeat changes nothing and gets 200 with the present state.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/StageStart'
              - type: 'null'
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`, `stage_not_started`, `tie_at_cut`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `key_reused`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - tournaments
      summary: Take back a stage's start
      description: It and the stages after it must have no scores.
      operationId: undo_stage_start
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: s
        in: path
        description: The stage's number.
        required: true
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - name: dry_run
        in: query
        description: Reply as if the change had been made, and store nothing.
        required: false
        schema:
          type: boolean
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The tournament.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/events/{e}/standings:
    get:
      tags:
      - tournaments
      summary: An event's standings
      operationId: get_event_standings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: stage
        in: query
        description: That stage alone.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 6
          minimum: 1
      - name: division
        in: query
        description: That division alone, with its own places and prizes. Give its name or its number.
        required: false
        schema:
          type: string
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The standings.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventStandings'
            text/csv:
              schema:
                type: string
        '304':
          description: They have not changed.
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /tournaments/{id}/events/{e}/standings/events:
    get:
      tags:
      - events
      summary: Watch an event's standings
      description: 'As for a game, with `event: standings`. One comes when one of its games ends, or the tournament changes.'
      operationId: watch_event_standings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: e
        in: path
        description: The event's number.
        required: true
        schema:
          type: integer
          maximum: 64
          minimum: 1
      - name: stage
        in: query
        description: That stage alone.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 6
          minimum: 1
      - name: division
        in: query
        description: That division alone, with its own places and prizes. Give its name or its number.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/EventStandingsEvent'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
  /tournaments/{id}/export:
    get:
      tags:
      - tournaments
      summary: Export a tournament's entries and scores
      description: Importing it into a tournament with the same events gives the same standings. It has nothing private.
      operationId: export_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: A row for each bowler of each entry and stage.
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/export/accounts:
    get:
      tags:
      - tournaments
      summary: Export a tournament's fees, payments, payouts and contacts
      description: Amounts are in the currency's main unit, such as dollars.
      operationId: export_tournament_accounts
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: A row for each bowler.
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/import:
    post:
      tags:
      - tournaments
      summary: Import a tournament's entry list, or scores
      description: |-
        Text or a workbook with a row for each bowler. It has `Name`, and any of `Average`, `Event`, `Partner`,
        `Team`, `Squad`, `Lane`, `Paid` and `Game 1` onwards. An empty cell keeps what is stored, and nothing
        is removed. Either every row is taken or none is.
      operationId: import_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        description: Report what would happen, and store nothing.
        required: false
        schema:
          type: boolean
      - name: event
        in: query
        description: The number of the event for rows that name none.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 64
          minimum: 1
      - name: stage
        in: query
        description: 'The stage for rows that name none: 1, unless given.'
        required: false
        schema:
          type: integer
          format: int32
          maximum: 6
          minimum: 1
      - name: add_members
        in: query
        description: Also add the unknown bowlers who have scores, or whose names are nearly those of known ones.
        required: false
        schema:
          type: boolean
      - name: overrides
        in: query
        description: In a file of scores, let `Average` replace that of a known bowler.
        required: false
        schema:
          type: boolean
      - name: bowlers_only
        in: query
        description: Read only the bowlers, and enter them in no event.
        required: false
        schema:
          type: boolean
      - name: sheet
        in: query
        description: A workbook's sheet. Unless given, it is the first that has a header.
        required: false
        schema:
          type: string
      - name: encoding
        in: query
        description: A text file's encoding, such as `windows-1250`.
        required: false
        schema:
          type: string
      - name: max_replaced
        in: query
        description: |-
          The `replaced_score_count` of a dry run. If more would be replaced by now, such as a game whose
          first ball has just landed, the reply is 409.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000000
          minimum: 0
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
              examples:
              - |-
                Name,Average,Partner,Paid
                Ana,169,Bo,yes
        required: true
      responses:
        '200':
          description: What was imported.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentImportReport'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`out_of_step`, `has_scores`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`, `invalid_import`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /tournaments/{id}/token:
    post:
      tags:
      - tokens
      summary: Get a tournament's token
      description: |-
        It allows everything in the tournament and its matches, except deleting the tournament, changing its
        `lanes`, and reopening or deleting a match that the API key ended. One is made if there is none.
      operationId: get_tournament_token
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '204':
          description: Done, and the client preferred no body.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
    delete:
      tags:
      - tokens
      summary: Revoke a tournament's token
      description: This also revokes the tokens of its matches, since its holder could have fetched any of them.
      operationId: revoke_tournament_token
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It no longer works.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
  /visits:
    get:
      tags:
      - visits
      summary: List visits
      description: This is the day's report. `from` and `to` go by `started_at`, and the latest comes first.
      operationId: list_visits
      parameters:
      - name: from
        in: query
        description: 'The earliest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: to
        in: query
        description: 'The latest start: an RFC 3339 time or a date, included.'
        required: false
        schema:
          type: string
          examples:
          - 2026-03-01
      - name: time_zone
        in: query
        description: The time zone for dates. The server's `--time-zone`, unless given.
        required: false
        schema:
          type: string
          description: An IANA time zone.
          examples:
          - America/Los_Angeles
      - name: format
        in: query
        description: '`csv` downloads every visit in the period, and takes no notice of `limit` or `cursor`.'
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int32
          default: 500
          maximum: 500
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of visits, or the file.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VisitPage'
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
  /visits/{id}:
    get:
      tags:
      - visits
      summary: Read a visit
      operationId: get_visit
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-None-Match
        in: header
        description: Answer 304 if this is the present ETag.
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Answer 412 unless this is the present ETag.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The visit.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Visit'
        '304':
          description: It has not changed.
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
      security:
      - api_key: []
      - {}
    patch:
      tags:
      - visits
      summary: Change, move or end a visit
      description: Giving a limit to a visit that began by itself makes it one that staff opened.
      operationId: update_visit
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: Prefer
        in: header
        description: 'With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.'
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        description: Refuse the write unless this is the present ETag.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VisitChanges'
        required: true
      responses:
        '200':
          description: The visit.
          headers:
            ETag:
              schema:
                type: string
              description: Opaque. For If-Match and If-None-Match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Visit'
        '204':
          description: Done, and the client preferred no body.
        '400':
          $ref: '#/components/responses/BadRequest'
          description: '`malformed_json`'
        '401':
          $ref: '#/components/responses/Unauthorized'
          description: '`unauthorized`'
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`cross_site`, `forbidden`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`'
        '408':
          $ref: '#/components/responses/RequestTimeout'
          description: '`request_timeout`'
        '409':
          $ref: '#/components/responses/Conflict'
          description: '`lane_busy`, `lane_closed`, `visit_ended`'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
          description: '`version_mismatch`'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
          description: '`too_large`'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
          description: '`invalid_field`'
        '500':
          $ref: '#/components/responses/InternalServerError'
          description: '`internal`'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
          description: '`unavailable`'
        '507':
          $ref: '#/components/responses/InsufficientStorage'
          description: '`store_full`'
      security:
      - api_key: []
      - {}
components:
  schemas:
    AccountChanges:
      type: object
      description: An omitted field is kept, and null puts back its default.
      properties:
        currency:
          oneOf:
          - $ref: '#/components/schemas/Currency'
            description: '`USD` unless set. Changing it converts no amount.'
          - type: 'null'
        fees:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Fee'
          description: Replaces the whole list. Each fee applies until the next one begins.
          maxItems: 60
        prize_list:
          oneOf:
          - $ref: '#/components/schemas/PrizeList'
            description: Replaces the whole prize list.
          - type: 'null'
      additionalProperties: false
      examples:
      - fees:
        - from_week: 1
          parts:
          - amount: 1200
            name: Lineage
          - amount: 800
            name: Prize fund
            prize_fund: true
    AccountEntry:
      type: object
      required:
      - number
      - kind
      - date
      - payer
      - amount
      - shares
      - note
      properties:
        amount:
          type: integer
          format: int64
          description: The sum of its shares.
        date:
          $ref: '#/components/schemas/Date'
        kind:
          $ref: '#/components/schemas/EntryKind'
        note:
          oneOf:
          - $ref: '#/components/schemas/Note'
          - type: 'null'
        number:
          type: integer
          minimum: 0
        payer:
          $ref: '#/components/schemas/Name'
        shares:
          type: array
          items:
            $ref: '#/components/schemas/Share'
    AverageOrder:
      type: string
      description: Whether a night's average comes from the games of earlier weeks, or from those of earlier dates.
      enum:
      - week
      - date
    Award:
      type: object
      required:
      - kind
      - division
      - leaders
      properties:
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Null for the whole league.
          - type: 'null'
        kind:
          $ref: '#/components/schemas/AwardKind'
        leaders:
          type: array
          items:
            $ref: '#/components/schemas/AwardLeader'
          description: The first three places, with all who share them.
    AwardKind:
      type: string
      enum:
      - team_high_series
      - team_high_game
      - team_high_series_handicap
      - team_high_game_handicap
      - high_average
      - high_series
      - high_game
      - high_series_handicap
      - high_game_handicap
      - most_improved
      - attendance
    AwardLeader:
      type: object
      required:
      - place
      - number
      - value
      properties:
        number:
          type: integer
          description: The number of the member, or of the team.
          minimum: 0
        place:
          type: integer
          description: Equal values share a place, as in 1, 2, 2, 4.
          minimum: 0
        value:
          type: number
          format: double
          description: A score; an average or the pins by which it rose, to two decimals; or the games attended.
    AwardPrizes:
      type: object
      required:
      - kind
      - amounts
      properties:
        amounts:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: By place. An amount of 0 names a winner, as for a trophy.
          maxItems: 64
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Null for the whole league.
          - type: 'null'
        kind:
          $ref: '#/components/schemas/AwardKind'
      additionalProperties: false
    Balance:
      type: object
      required:
      - due
      - paid
      - refunded
      - written_off
      - balance
      - arrears
      - prepaid
      properties:
        arrears:
          type: integer
          format: int64
          description: What is unpaid up to `week`.
        balance:
          type: integer
          format: int64
          description: '`paid` and `written_off`, less `refunded` and `due`. It also equals `prepaid` less `arrears`.'
        due:
          type: integer
          format: int64
          description: The fees up to `week`.
        paid:
          type: integer
          format: int64
          description: Payments and prepayments.
        prepaid:
          type: integer
          format: int64
          description: What is paid for later weeks, or for none.
        refunded:
          type: integer
          format: int64
        written_off:
          type: integer
          format: int64
    Ball:
      type: object
      description: One ball, as reported. It needs `pins`, `mark`, `standing` or `foul`, and what it has must agree.
      properties:
        foul:
          type:
          - boolean
          - 'null'
          description: A foul counts nothing, whatever fell.
        mark:
          oneOf:
          - $ref: '#/components/schemas/Mark'
          - type: 'null'
        pins:
          type:
          - integer
          - 'null'
          format: int32
          description: How many pins this ball knocked down.
          maximum: 10
          minimum: 0
        split:
          type:
          - boolean
          - 'null'
          description: Whether a rack's first ball left a split. It is derived when `standing` is given.
        standing:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The pins left standing, numbered 1 to 10, in any order.
          maxItems: 10
      additionalProperties: false
      examples:
      - pins: 7
    BlindWithoutAverage:
      type: string
      description: An absent member who has no average gets a vacancy's score, either with its handicap or with none.
      enum:
      - no_handicap
      - vacancy
    Booking:
      type: object
      description: A group that waits for a lane.
      required:
      - id
      - name
      - size
      - time
      - walk_in
      - game_count
      - minutes
      properties:
        game_count:
          type:
          - integer
          - 'null'
          description: The games for each bowler that their visit will have.
          minimum: 0
        id:
          type: string
          format: uuid
        minutes:
          type:
          - integer
          - 'null'
          description: The minutes that their visit will have.
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        size:
          type: integer
          description: How many bowlers there are.
          minimum: 0
        time:
          $ref: '#/components/schemas/Time'
          description: When they are due, or when they joined the waiting list.
        walk_in:
          type: boolean
          description: True for a group on the waiting list, and false for one that booked a time.
    BookingChanges:
      type: object
      description: An omitted field is kept, and null clears `game_count` or `minutes`.
      properties:
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 99
          minimum: 1
        minutes:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 1440
          minimum: 1
        name:
          $ref: '#/components/schemas/Name'
        size:
          type: integer
          format: int32
          maximum: 24
          minimum: 1
        time:
          $ref: '#/components/schemas/Time'
          description: Giving a time to a group on the waiting list makes it a booking.
      additionalProperties: false
      examples:
      - size: 5
    Bookings:
      type: object
      required:
      - bookings
      properties:
        bookings:
          type: array
          items:
            $ref: '#/components/schemas/Booking'
    BowlerChanges:
      type: object
      description: An omitted field is kept, and null clears one.
      properties:
        absent_games:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Replaces the whole list. A game that is marked absent keeps any balls that it has.
        average:
          type:
          - number
          - 'null'
          format: double
          maximum: 300
          minimum: 0
        away:
          type:
          - boolean
          - 'null'
          description: The others bowl on without them, until this is false or the others have finished the game.
        bench:
          type:
          - boolean
          - 'null'
          description: In a Baker or Scotch match, whether they sit out.
        bumpers:
          type:
          - boolean
          - 'null'
          description: |-
            Whether they bowl with bumpers from now on. A game that has had a ball with bumpers stays out
            of statistics. A league has no bumpers.
        from_game:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            With `withdrawn: false`, the game at which they rejoin. Earlier games stay as they are, and so do
            their results. In a complete match, the number after the last game adds that game for everyone.
          maximum: 12
          minimum: 1
        guest:
          type: boolean
          description: |-
            A guest's games belong to nobody's history. Only the API key, or the token of a bowler with this
            name, can set it to false. That token can change nothing else.
        handicap:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 300
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        replaces:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            In a Baker or Scotch match, the team-mate whose position they take from the next ball on. That
            bowler goes to the bench, or swaps with them if both are bowling.
          maximum: 24
          minimum: 1
        skipped_games:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Replaces the whole list of the games that they take no part in.
        team:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: In a Baker or Scotch match, this renames their whole side.
          - type: 'null'
        vacant:
          type:
          - boolean
          - 'null'
          description: |-
            True leaves this place in the lineup empty. False puts a bowler there, for every game that
            is not skipped.
        withdrawn:
          type:
          - boolean
          - 'null'
          description: True abandons the game that they have begun, and skips the later ones. False reverses that.
      additionalProperties: false
      examples:
      - average: 163
    BowlerPage:
      type: object
      required:
      - bowlers
      - next_cursor
      properties:
        bowlers:
          type: array
          items:
            $ref: '#/components/schemas/ListedBowler'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
    BracketBowler:
      type: object
      required:
      - bowler_number
      - count
      - refunded
      - prize
      properties:
        bowler_number:
          type: integer
          minimum: 0
        count:
          type: integer
          minimum: 0
        prize:
          type: integer
          format: int64
        refunded:
          type: integer
          description: How many of `count` filled no bracket.
          minimum: 0
    BracketSide:
      type: object
      required:
      - bowler_number
      - score
      - advances
      properties:
        advances:
          type:
          - boolean
          - 'null'
          description: Null until the match is decided.
        bowler_number:
          type: integer
          minimum: 0
        score:
          type:
          - integer
          - 'null'
          format: int32
          description: With handicap, unless the brackets are scratch.
          minimum: 0
    BracketWinner:
      type: object
      required:
      - bowler_number
      - place
      - prize
      properties:
        bowler_number:
          type: integer
          minimum: 0
        place:
          type: integer
          minimum: 0
        prize:
          type: integer
          format: int64
    Centre:
      type: object
      description: The settings of the centre as a whole.
      required:
      - name
      - day_start_hour
      properties:
        day_start_hour:
          type: integer
          description: The hour at which the web page's report and bookings begin a new day.
          minimum: 0
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Shown on monitors and printed sheets.
          - type: 'null'
    CentreChanges:
      type: object
      description: An omitted field is kept. Null clears a field, or resets it to its default.
      properties:
        day_start_hour:
          type:
          - integer
          - 'null'
          format: int32
          description: 4, unless set.
          maximum: 23
          minimum: 0
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
      additionalProperties: false
      examples:
      - name: Harbour Lanes
    Chances:
      type: object
      required:
      - win
      - tie
      properties:
        tie:
          type: number
          format: double
          description: The chance of sharing first place.
        win:
          type: number
          format: double
          description: The chance of finishing first alone.
    ChangeEvent:
      type: object
      description: One event of a stream.
      required:
      - event
      - data
      properties:
        data:
          type: string
          description: The JSON of a `GameChange`.
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/GameChange'
        event:
          type: string
          description: '`change`.'
        id:
          type:
          - string
          - 'null'
          description: The cursor just after this change.
    ChangePage:
      type: object
      required:
      - changes
      - next_cursor
      - has_more
      properties:
        changes:
          type: array
          items:
            $ref: '#/components/schemas/GameChange'
          description: The oldest first.
        has_more:
          type: boolean
        next_cursor:
          type: string
          description: Pass this as `after`, now if `has_more` is true and otherwise later.
    ChangedRow:
      allOf:
      - type: object
        required:
        - detail
        properties:
          detail:
            type: string
            description: An English sentence that tells a person what is wrong, or what to change.
          reason:
            type: string
            description: |-
              A name for this sentence, with which a client can word it in another language. Later releases
              may add reasons, or replace one with finer ones.
          values:
            type: object
            description: The names and numbers in the sentence. A user's text is cut short after 40 characters.
            additionalProperties: {}
            propertyNames:
              type: string
      - type: object
        required:
        - line
        - id
        properties:
          id:
            type: string
            format: uuid
          line:
            type: integer
            format: int64
            minimum: 0
    ColumnNote:
      type: object
      description: A column of a file, and what an import understood it to hold.
      required:
      - header
      - meaning
      properties:
        header:
          type: string
        meaning:
          type: string
          description: |-
            What a column holds. `game` means one game of a series, and `other` covers a game's id, rules or
            seed.
          enum:
          - bowler
          - date
          - score
          - notation
          - tag
          - ignore
          - frame
          - ball
          - game
          - series
          - other
    Currency:
      type: string
      examples:
      - USD
      pattern: ^[A-Za-z]{3}$
    CutLine:
      type: object
      required:
      - stage_number
      - take
      - total
      - tied_entry_numbers
      properties:
        stage_number:
          type: integer
          description: The stage that it leads to.
          minimum: 0
        take:
          type: integer
          minimum: 0
        tied_entry_numbers:
          type: array
          items:
            type: integer
            minimum: 0
          description: Those who need a roll-off for the last places.
        total:
          type:
          - integer
          - 'null'
          format: int32
          description: The lowest total that is inside it.
          minimum: 0
    DailyBackups:
      type: object
      description: How the server's own daily backups are going.
      required:
      - enabled
      - last_succeeded_at
      - error
      properties:
        enabled:
          type: boolean
          description: False if the server was started without `--backup-dir`.
        error:
          type:
          - string
          - 'null'
          description: Why the latest attempt failed. It is null if that one succeeded.
        last_succeeded_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the newest backup in the folder was finished.
          - type: 'null'
    Date:
      type: string
      format: date
      examples:
      - 2026-09-08
    Division:
      type: object
      description: With neither limit, it has only the entries and bowlers that name it.
      required:
      - name
      properties:
        max_average:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 300
          minimum: 0
        min_average:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 300
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        prizes:
          type: array
          items:
            type: integer
            format: int64
          description: These are paid as well as the event's own.
          maxItems: 500
      additionalProperties: false
    DivisionHighs:
      type: object
      required:
      - division
      - highs
      properties:
        division:
          $ref: '#/components/schemas/Name'
        highs:
          type: array
          items:
            $ref: '#/components/schemas/High'
    DrawnTeamChange:
      type: object
      required:
      - team
      - before
      - after
      properties:
        after:
          oneOf:
          - $ref: '#/components/schemas/DrawnTeamResult'
            description: Null if the team would be gone.
          - type: 'null'
        before:
          $ref: '#/components/schemas/DrawnTeamResult'
        team:
          type: integer
          minimum: 0
    DrawnTeamResult:
      type: object
      required:
      - place
      - entry_numbers
      properties:
        entry_numbers:
          type: array
          items:
            type: integer
            minimum: 0
        place:
          type:
          - integer
          - 'null'
          minimum: 0
    DrawnTeamStanding:
      type: object
      required:
      - place
      - team
      - entry_numbers
      - scratch
      - total
      - game_count
      - mean_game
      properties:
        entry_numbers:
          type: array
          items:
            type: integer
            minimum: 0
        game_count:
          type: integer
          minimum: 0
        mean_game:
          type: number
          format: double
          description: With handicap.
        place:
          type:
          - integer
          - 'null'
          description: By `mean_game`, so that a smaller team is at no disadvantage. Null until it has a score.
          minimum: 0
        scratch:
          type: integer
          format: int32
          minimum: 0
        team:
          type: integer
          minimum: 0
        total:
          type: integer
          format: int32
          minimum: 0
    DroppedDetails:
      type: object
      description: How many fewer of each the event would have.
      required:
      - bowlers
      - entry_names
      - squads
      - lanes
      - divisions
      - prizes_set_by_hand
      - started_stages
      - roll_offs
      properties:
        bowlers:
          type: integer
          description: The bowlers who would be in no entry, or only in withdrawn ones.
          minimum: 0
        divisions:
          type: integer
          minimum: 0
        entry_names:
          type: integer
          description: This and the next three count the entries that have one.
          minimum: 0
        lanes:
          type: integer
          minimum: 0
        prizes_set_by_hand:
          type: integer
          minimum: 0
        roll_offs:
          type: integer
          minimum: 0
        squads:
          type: integer
          minimum: 0
        started_stages:
          type: integer
          minimum: 0
    EnteredScores:
      type: object
      required:
      - entries
      properties:
        effects:
          $ref: '#/components/schemas/TournamentEffects'
          description: This is present only in a dry run.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/EntrySheet'
          description: The entries that the request named.
    EntryBatch:
      type: object
      required:
      - entries
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/EntryBatchItem'
          maxItems: 2000
      additionalProperties: false
      examples:
      - entries:
        - changes:
            lane: 7
          entry_number: 1
    EntryBatchItem:
      type: object
      required:
      - entry_number
      - changes
      properties:
        changes:
          $ref: '#/components/schemas/EntryFields'
        entry_number:
          type: integer
          format: int32
          maximum: 2000
          minimum: 1
      additionalProperties: false
    EntryFields:
      type: object
      description: A new entry needs `bowler_numbers`. In a change, an omitted field is kept, and null clears one.
      properties:
        averages:
          type:
          - array
          - 'null'
          items:
            type:
            - number
            - 'null'
            format: double
          description: One for each bowler, in place of their own. A null in the list means that one has no average.
          maxItems: 8
        bowler_numbers:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: As many as the event's `team_size`. A new partner takes over the scores of whoever they replace.
          maxItems: 8
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: The name of one of the event's divisions, whatever its averages are.
          - type: 'null'
        lane:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 9999
          minimum: 1
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        prize:
          type:
          - integer
          - 'null'
          format: int64
          description: All that it wins in the event, in place of what its places pay.
          maximum: 1000000000
          minimum: 0
        squad:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        team:
          type:
          - integer
          - 'null'
          format: int32
          description: The number of the team that it bowls with on a club's night.
          maximum: 1000
          minimum: 1
        withdrawn:
          type:
          - boolean
          - 'null'
          description: |-
            It did not come, or bowls no more. It keeps its scores, makes no cut, and loses the matches that it
            has not finished.
      additionalProperties: false
      examples:
      - bowler_numbers:
        - 1
        lane: 7
        squad: A
    EntryKind:
      type: string
      enum:
      - payment
      - prepayment
      - refund
      - write_off
    EntryResult:
      type: object
      required:
      - name
      - bowler_numbers
      - place
      - division_place
      - total
      - prize
      properties:
        bowler_numbers:
          type: array
          items:
            type: integer
            minimum: 0
        division_place:
          type:
          - integer
          - 'null'
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        place:
          type:
          - integer
          - 'null'
          minimum: 0
        prize:
          type: integer
          format: int64
          description: With its division's prize.
        total:
          type: integer
          format: int32
          minimum: 0
    EntryResultChange:
      type: object
      required:
      - entry_number
      - before
      - after
      properties:
        after:
          oneOf:
          - $ref: '#/components/schemas/EntryResult'
            description: Null if the entry would be gone.
          - type: 'null'
        before:
          $ref: '#/components/schemas/EntryResult'
        entry_number:
          type: integer
          minimum: 0
    EntryScores:
      type: object
      required:
      - scores
      properties:
        previous:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
          description: The scores that the client last read. If the entry has others by now, the reply is 409.
          maxItems: 8
        scores:
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
          description: |-
            A list for each of the entry's bowlers, or one for a Baker or Scotch side, of their games in the stage
            in order. Null is a game not bowled, and so is one that a short list leaves out.
          maxItems: 8
      additionalProperties: false
      examples:
      - scores:
        - - 202
          - 226
          - 170
    EntrySheet:
      type: object
      required:
      - entry_number
      - name
      - bowler_numbers
      - handicaps
      - scores
      - games_due
      - match_id
      properties:
        bowler_numbers:
          type: array
          items:
            type: integer
            minimum: 0
        entry_number:
          type: integer
          minimum: 0
        games_due:
          type: integer
          description: How many of its games count so far. In head-to-head play, one does not until its opponent is known.
          minimum: 0
        handicaps:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: One for each list of `scores`.
        match_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Its latest match that was started on lanes, in which its games can be scored ball by ball.
        name:
          $ref: '#/components/schemas/Name'
        scores:
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
          description: A list for each of its bowlers, or one for a Baker or Scotch side. Null is a game that is not finished.
    EntryStanding:
      type: object
      description: The fields after `game_count` are left out where they do not apply.
      required:
      - place
      - entry_number
      - bowler_numbers
      - name
      - scratch
      - total
      - prize
      - games
      - game_count
      properties:
        behind_cut:
          type: integer
          format: int32
          description: The pins by which its total is short of the last one inside the cut.
          minimum: 0
        bowler_numbers:
          type: array
          items:
            type: integer
            minimum: 0
        carried:
          type: integer
          format: int32
          description: The total that it brought from the stage before.
          minimum: 0
        division:
          $ref: '#/components/schemas/Name'
        division_place:
          type: integer
          minimum: 0
        division_prize:
          type: integer
          format: int64
          description: What its place in its division pays, as well as `prize`.
        entry_number:
          type: integer
          minimum: 0
        events:
          type: array
          items:
            type:
            - number
            - 'null'
            format: double
          description: In a combined event, that figure for each event that it combines. Null is one that was missed.
        game_count:
          type: integer
          description: How many games its own pins come from.
          minimum: 0
        games:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: Each game of its stage, without handicap. A combined event has `events` instead.
        handicap:
          type: integer
          format: int32
          description: The pins added to each of its games.
          minimum: 0
        makes_cut:
          type: boolean
          description: Whether it is inside the cut to the next stage. An entry that is tied across the cut is.
        match_id:
          type: string
          format: uuid
          description: The match in which it has a game still to finish, if that was started on lanes.
        name:
          $ref: '#/components/schemas/Name'
        place:
          type:
          - integer
          - 'null'
          description: Null for an entry that has no score, or whose bowlers have a better one.
          minimum: 0
        prize:
          type: integer
          format: int64
        prize_set_by_hand:
          type: boolean
        record:
          $ref: '#/components/schemas/WinRecord'
        scratch:
          type: integer
          format: int32
          description: Its pins, with those that it carried, and without handicap or bonus.
          minimum: 0
        seed:
          type: integer
          minimum: 0
        squad:
          $ref: '#/components/schemas/Name'
        stage_number:
          type: integer
          description: The stage that the row is from, if that is not the first.
          minimum: 0
        total:
          type: integer
          format: int32
          minimum: 0
        value:
          type: number
          format: double
          description: In a combined event, the figure that `rank_by` names.
        withdrawn:
          type: boolean
    EventAccount:
      type: object
      required:
      - event_number
      - entry_fee
      - fees
      - prize_list
      - prizes
      - complete
      - side_bracket_fees
      properties:
        complete:
          type: boolean
        entry_fee:
          type: integer
          format: int64
          description: What each bowler of an entry pays.
        event_number:
          type: integer
          minimum: 0
        fees:
          type: integer
          format: int64
          description: All that its entries owe, without side brackets.
        prize_list:
          type: integer
          format: int64
          description: The sum of its lists of prizes, with its divisions'.
        prizes:
          type: integer
          format: int64
          description: What its entries win as it stands.
        side_bracket_fees:
          type: array
          items:
            type: integer
            format: int64
          description: The fee of each of its pots of side brackets.
    EventEffects:
      type: object
      required:
      - event_number
      - name
      - was_complete
      - cut_would_differ
      - entries
      - entry_count
      - teams
      - side_brackets
      - dropped
      properties:
        cut_would_differ:
          type: boolean
          description: Because of the change, other entries would have reached a stage that has started.
        dropped:
          $ref: '#/components/schemas/DroppedDetails'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/EntryResultChange'
        entry_count:
          type: integer
          minimum: 0
        event_number:
          type: integer
          description: As it is before the change.
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        side_brackets:
          type: array
          items:
            $ref: '#/components/schemas/SideBracketPotChange'
          description: The pots that would lose their draw, or in which a finished bracket would end differently.
        teams:
          type: array
          items:
            $ref: '#/components/schemas/DrawnTeamChange'
          description: The drawn teams that have a place, and would get another place or other entries.
        was_complete:
          type: boolean
    EventFields:
      type: object
      description: |-
        A new event needs a `name`. In a change, an omitted field is kept, null resets one, and a list replaces
        the whole list.
      properties:
        best_events:
          type:
          - integer
          - 'null'
          format: int32
          description: A combined event counts only that many of each bowler's events.
          maximum: 64
          minimum: 1
        best_games:
          type:
          - integer
          - 'null'
          format: int32
          description: A combined event counts only that many of each bowler's games.
          maximum: 3072
          minimum: 1
        combines:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The events whose first stages it ranks. It then has no stages of its own.
          maxItems: 64
        combines_all:
          type:
          - boolean
          - 'null'
          description: 'In place of `combines`: every event that it could name, also those that are added later.'
        date:
          oneOf:
          - $ref: '#/components/schemas/Date'
            description: The tournament's date, unless given.
          - type: 'null'
        divisions:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Division'
          maxItems: 16
        entries:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/EntryFields'
          description: These can be replaced only while the event has no scores.
          maxItems: 2000
        entry_fee:
          type:
          - integer
          - 'null'
          format: int64
          description: What each bowler of an entry pays. It is private, and is read from the tournament's accounts.
          maximum: 1000000000
          minimum: 0
        format:
          oneOf:
          - $ref: '#/components/schemas/MatchFormat'
          - type: 'null'
        min_events:
          type:
          - integer
          - 'null'
          format: int32
          description: Whoever bowled in fewer of a combined event's events has no place.
          maximum: 64
          minimum: 1
        name:
          $ref: '#/components/schemas/Name'
        opt_in:
          type:
          - boolean
          - 'null'
          description: A combined event ranks only its `entries`. Unless given, it does so once it is sent with any.
        place_points:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
          description: 'With `rank_by: points`, the points for each place: 10, 8, 6, 5, 4, 3, 2 and 1, unless given.'
          maxItems: 500
        prizes:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int64
          description: By place, each for the whole entry.
          maxItems: 500
        rank_by:
          oneOf:
          - $ref: '#/components/schemas/RankBy'
          - type: 'null'
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        scratch:
          type:
          - boolean
          - 'null'
          description: It is bowled without handicap.
        stages:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/StageRules'
          description: One stage of three games, unless given. A stage that stays keeps its field and its roll-offs.
          maxItems: 6
        team_size:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The bowlers in each entry. Unless given, it is 1, or 2 for Scotch doubles. For Baker it is the size
            of the first of `entries`, or else 5.
          maximum: 8
          minimum: 1
      additionalProperties: false
      examples:
      - name: Doubles
        stages:
        - game_count: 3
          kind: pins
        team_size: 2
    EventImportReport:
      type: object
      required:
      - event_number
      - name
      - entries_added
      - entries_changed
      - stages_started
      - scores_entered
      properties:
        entries_added:
          type: array
          items:
            $ref: '#/components/schemas/Name'
        entries_changed:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: The entries that got another squad, lane or other detail.
        event_number:
          type: integer
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        scores_entered:
          type: integer
          description: How many scores are new or different.
          minimum: 0
        stages_started:
          type: array
          items:
            type: integer
            minimum: 0
          description: The stages whose fields the file's seeds set.
    EventStandings:
      type: object
      required:
      - event_number
      - name
      - tournament_version
      - complete
      - entries
      - cash_line
      - cut
      - cut_would_differ
      - stages
      - teams
      - combined_events
      properties:
        cash_line:
          type: integer
          description: How many of `entries` are above the cash line, which is where the list of prizes ends.
          minimum: 0
        combined_events:
          type: array
          items:
            type: integer
            minimum: 0
          description: The events that a combined event ranks, in the order of each entry's `events`.
        complete:
          type: boolean
          description: Every stage has started, and every game of the last is in.
        cut:
          oneOf:
          - $ref: '#/components/schemas/CutLine'
            description: The cut from the stage that was asked for, or else the latest, to the next. Null if there is none.
          - type: 'null'
        cut_would_differ:
          type: boolean
          description: Since a stage started, a correction has changed who would have reached it.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/EntryStanding'
          description: Best first.
        event_number:
          type: integer
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageProgress'
          description: Those that have started.
        teams:
          type: array
          items:
            $ref: '#/components/schemas/DrawnTeamStanding'
          description: The teams of a club's night, best first.
        tournament_version:
          type: integer
          format: int32
          description: The tournament's `version`. When it rises, read the tournament again.
          minimum: 0
    EventStandingsEvent:
      type: object
      description: One event of a stream.
      required:
      - event
      - data
      properties:
        data:
          type: string
          description: The JSON of a `EventStandings`.
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/EventStandings'
        event:
          type: string
          description: '`standings`, or `deleted`, whose `data` is the tournament''s bare id.'
        id:
          type:
          - string
          - 'null'
          description: The tournament's version.
    Expect:
      type: object
      description: The ball that the client means to add or take back. If it would be another, the reply is 409.
      properties:
        ball:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 3
          minimum: 1
        frame:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 10
          minimum: 1
        frame_pins:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: |-
            The pins of each ball that the frame has before this request. It catches a correction that was
            made meanwhile, which leaves the frame and the ball's number the same.
          maxItems: 3
        game_id:
          type:
          - string
          - 'null'
          format: uuid
      additionalProperties: false
    Fee:
      type: object
      description: What each seat costs for a week.
      required:
      - from_week
      - parts
      properties:
        from_week:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
        parts:
          type: array
          items:
            $ref: '#/components/schemas/FeePart'
          description: With no parts, nothing is owed from that week on.
          maxItems: 8
      additionalProperties: false
    FeePart:
      type: object
      required:
      - name
      - amount
      properties:
        amount:
          type: integer
          format: int32
          description: Every amount is in the currency's smallest unit, such as cents.
          maximum: 1000000000
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        prize_fund:
          type: boolean
          description: True if this part goes into the prize fund.
      additionalProperties: false
    FinalPlace:
      type: object
      required:
      - place
      - team_number
      - points_won
      - total
      - awaits_roll_off
      properties:
        awaits_roll_off:
          type: boolean
        place:
          type: integer
          minimum: 0
        points_won:
          type: number
          format: double
          description: For the whole season.
        team_number:
          type: integer
          minimum: 0
        total:
          type: integer
          format: int32
          minimum: 0
    FormerTeam:
      type: object
      description: The team that a member was on until they joined another.
      required:
      - team_number
      - last_week
      properties:
        last_week:
          type: integer
          minimum: 0
        team_number:
          type:
          - integer
          - 'null'
          description: Null if they were on none.
          minimum: 0
    Frame:
      type: object
      description: One frame. In the last, the fill balls are among the rolls and count as the bonus.
      required:
      - number
      - kind
      - rolls
      - pins
      - bonus
      - bonus_pending
      - score
      - total
      properties:
        bonus:
          type: integer
          format: int32
          description: The bonus added so far.
          minimum: 0
        bonus_pending:
          type: integer
          format: int32
          description: How many balls the bonus still waits for.
          minimum: 0
        free:
          type: boolean
          description: Present, and true, for a strike that the rules give with no ball thrown. It has no rolls.
        kind:
          $ref: '#/components/schemas/FrameKind'
          description: Whether the frame is a strike, a spare, open or unfinished.
        number:
          type: integer
          format: int32
          description: The frame's number, from 1.
          minimum: 0
        pins:
          type: integer
          format: int32
          description: The frame's pins, without its bonus.
          minimum: 0
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/MarkedRoll'
        score:
          type:
          - integer
          - 'null'
          format: int32
          description: '`pins` plus `bonus`, once both are final.'
          minimum: 0
        total:
          type:
          - integer
          - 'null'
          format: int32
          description: The running total, once it is final.
          minimum: 0
    FrameKind:
      type: string
      description: Whether a frame is a strike, a spare, open or unfinished.
      enum:
      - strike
      - spare
      - open
      - in_progress
    FrameResults:
      type: object
      required:
      - number
      - strikes
      - spares
      - opens
      properties:
        number:
          type: integer
          format: int32
          minimum: 0
        opens:
          type: integer
          format: int64
          minimum: 0
        spares:
          type: integer
          format: int64
          minimum: 0
        strikes:
          type: integer
          format: int64
          minimum: 0
    Game:
      allOf:
      - $ref: '#/components/schemas/Scoreboard'
      - type: object
        required:
        - id
        - bowler
        - started_at
        - match_id
        - league_id
        - game_number
        - tags
        - seed
        - version
        - total_only
        properties:
          bowler:
            oneOf:
            - $ref: '#/components/schemas/Name'
            - type: 'null'
          bumpers:
            type: boolean
            description: True if it was bowled with bumpers, which keeps it out of statistics. It is left out otherwise.
          game_number:
            type:
            - integer
            - 'null'
            format: int32
            description: Its place in its match, or in a series.
            minimum: 0
          guest:
            type: boolean
            description: True for a guest's game, which is in nobody's history. It is left out otherwise.
          id:
            type: string
            format: uuid
          league_id:
            type:
            - string
            - 'null'
            format: uuid
          match_id:
            type:
            - string
            - 'null'
            format: uuid
            description: The match that the game is part of.
          plain_date:
            $ref: '#/components/schemas/Date'
            description: |-
              The day that an imported file gave, if it gave no time. Show it in place of the day of
              `started_at`, which depends on the time zone. It is left out otherwise.
          seed:
            type:
            - integer
            - 'null'
            format: int64
            description: Set on simulated games only.
            minimum: 0
          started_at:
            $ref: '#/components/schemas/Time'
          tags:
            $ref: '#/components/schemas/Tags'
            description: Its own tags, together with its match's. Where both have a key, its own value is shown.
          thrown_by:
            type: array
            items:
              type: integer
              minimum: 0
            description: |-
              In a Baker or Scotch game, the number of the bowler who threw each ball. It is left out otherwise,
              and while there are no balls.
          total_only:
            type: boolean
            description: True if only its `score` is known, so it has no frames.
          tournament_id:
            type: string
            format: uuid
            description: It is left out of a game that is in no tournament.
          version:
            type: integer
            format: int32
            description: 1 when created, and one more with each change.
            minimum: 0
      description: A game and its scoreboard.
      examples:
      - bowler: Ana
        frame_count: 10
        frames:
        - bonus: 10
          bonus_pending: 0
          kind: strike
          number: 1
          pins: 10
          rolls:
          - mark: X
            pins: 10
          score: 20
          total: 20
        - bonus: 10
          bonus_pending: 0
          kind: spare
          number: 2
          pins: 10
          rolls:
          - mark: '7'
            pins: 7
          - mark: /
            pins: 3
          score: 20
          total: 40
        - bonus: 9
          bonus_pending: 1
          kind: strike
          number: 3
          pins: 10
          rolls:
          - mark: X
            pins: 10
          score: null
          total: null
        - bonus: 0
          bonus_pending: 0
          kind: in_progress
          number: 4
          pins: 9
          rolls:
          - mark: '9'
            pins: 9
          score: null
          total: null
        game_number: null
        id: 0b9f4c1e-52d7-4a36-8e0a-7d3c91f5b2a4
        league_id: null
        match_id: null
        max_score: 260
        next:
          ball: 2
          frame: 4
          pins_standing: 1
        notation: X 7/ X 9
        rules: standard
        score: 68
        seed: null
        started_at: 2026-03-01T19:04:05.120Z
        status: in_progress
        tags: {}
        total_only: false
        version: 1
    GameBall:
      type: object
      description: One ball. It needs `pins`, `mark`, `standing` or `foul`, and what it has must agree.
      properties:
        expect:
          oneOf:
          - $ref: '#/components/schemas/Expect'
          - type: 'null'
        foul:
          type:
          - boolean
          - 'null'
          description: A foul counts nothing, whatever fell.
        mark:
          oneOf:
          - $ref: '#/components/schemas/Mark'
          - type: 'null'
        pins:
          type:
          - integer
          - 'null'
          format: int32
          description: How many pins this ball knocked down.
          maximum: 10
          minimum: 0
        split:
          type:
          - boolean
          - 'null'
          description: Whether a rack's first ball left a split. It is derived when `standing` is given.
        standing:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The pins left standing, numbered 1 to 10, in any order.
          maxItems: 10
      additionalProperties: false
      examples:
      - pins: 7
    GameBatch:
      type: object
      properties:
        append:
          type:
          - boolean
          - 'null'
          description: |-
            Number the new games after any that their bowler already has at the same `started_at`, so that
            a game 1 which follows three others becomes game 4.
        create:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/NewGame'
          description: Games without `started_at` share this moment.
          maxItems: 300
        delete:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GameDeletion'
          description: A game that is already gone is passed over.
          maxItems: 300
        update:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GameUpdate'
          maxItems: 300
      additionalProperties: false
      examples:
      - create:
        - bowler: Ana
          score: 167
        - bowler: Ana
          score: 182
    GameBatchResult:
      type: object
      required:
      - games
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
          description: The games that were created, and then those that were updated.
    GameChange:
      type: object
      required:
      - id
      - game
      properties:
        game:
          oneOf:
          - $ref: '#/components/schemas/Game'
            description: The game as it is now. Null if it is gone, or is no longer the `bowler`'s.
          - type: 'null'
        id:
          type: string
          format: uuid
    GameChanges:
      type: object
      description: An omitted field is kept.
      properties:
        bowler:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Null clears it.
          - type: 'null'
        bumpers:
          type: boolean
          description: Corrects whether it was bowled with bumpers. For a match's games to come, set this on the bowler.
        game_number:
          type:
          - integer
          - 'null'
          format: int32
          description: Null clears it.
          maximum: 1000000
          minimum: 1
        guest:
          type: boolean
          description: A guest's game is in nobody's history. In a match, set this on the bowler.
        started_at:
          $ref: '#/components/schemas/Time'
        tags:
          oneOf:
          - $ref: '#/components/schemas/TagChanges'
            description: Null removes all of the game's own tags.
          - type: 'null'
      additionalProperties: false
      examples:
      - bowler: Ana
    GameDeletion:
      type: object
      required:
      - id
      properties:
        id:
          type: string
          format: uuid
        version:
          type:
          - integer
          - 'null'
          format: int32
          description: Refuse unless the game still has this version.
          minimum: 0
      additionalProperties: false
    GameEvent:
      type: object
      description: One event of a stream.
      required:
      - event
      - data
      properties:
        data:
          type: string
          description: The JSON of a `Game`.
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/Game'
        event:
          type: string
          description: '`game`, or `deleted`, whose `data` is the bare id.'
        id:
          type:
          - string
          - 'null'
          description: The game's version.
    GamePage:
      type: object
      required:
      - games
      - next_cursor
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
    GameReplacement:
      type: object
      required:
      - id
      properties:
        id:
          type: string
          format: uuid
        scores:
          $ref: '#/components/schemas/WholeGame'
          description: It may be left out to correct only `thrown_by`.
        thrown_by:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: In a Baker or Scotch match, the number of the bowler who threw each ball.
          maxItems: 21
        version:
          type:
          - integer
          - 'null'
          format: int32
          description: Refuse unless the game still has this version, or has these scores already.
          minimum: 0
      additionalProperties: false
    GameToForecast:
      type: object
      properties:
        average:
          type:
          - number
          - 'null'
          format: double
          maximum: 250
          minimum: 50
        frame_count:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many frames it has: 10, unless given. The last one works as a tenth does.'
          maximum: 10
          minimum: 1
        model:
          oneOf:
          - $ref: '#/components/schemas/ModelKind'
          - type: 'null'
        notation:
          type:
          - string
          - 'null'
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ListedBall'
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        target_score:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 1000
          minimum: 0
      additionalProperties: false
      examples:
      - average: 170
        notation: X 7/ X 9
        target_score: 200
    GameToScore:
      type: object
      properties:
        frame_count:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many frames it has: 10, unless given. The last one works as a tenth does.'
          maximum: 10
          minimum: 1
        notation:
          type:
          - string
          - 'null'
          description: Marks or pin counts, in place of `rolls`.
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ListedBall'
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
      additionalProperties: false
      examples:
      - notation: X 7/ X 9
    GameUpdate:
      type: object
      required:
      - id
      - changes
      properties:
        changes:
          $ref: '#/components/schemas/GameChanges'
        id:
          type: string
          format: uuid
      additionalProperties: false
    HandicapFormula:
      type: object
      description: A handicap of `percent` of the pins by which an average falls short of `basis`.
      required:
      - basis
      - percent
      properties:
        basis:
          type: integer
          format: int32
          maximum: 300
          minimum: 0
        max:
          type:
          - integer
          - 'null'
          format: int32
          description: The most that it gives one bowler.
          maximum: 300
          minimum: 0
        percent:
          type: integer
          format: int32
          maximum: 100
          minimum: 0
      additionalProperties: false
    Health:
      type: object
      required:
      - status
      - version
      properties:
        status:
          type: string
        version:
          type: string
          description: The release that is running.
      examples:
      - status: ok
        version: 1.2.3
    HeldLine:
      type: object
      required:
      - member_number
      - position
      - scores
      - absent_games
      - skipped_games
      - average
      - handicap
      - bowled_on
      properties:
        absent_games:
          type: array
          items:
            type: integer
            minimum: 0
        average:
          type:
          - number
          - 'null'
          format: double
        bowled_on:
          oneOf:
          - $ref: '#/components/schemas/Date'
          - type: 'null'
        handicap:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        member_number:
          type:
          - integer
          - 'null'
          description: Null for a vacancy.
          minimum: 0
        position:
          type: integer
          description: From 1. A substitute shares it.
          minimum: 0
        scores:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: One for each game. A score for an absent game is its blind.
        skipped_games:
          type: array
          items:
            type: integer
            minimum: 0
    High:
      allOf:
      - type: object
        required:
        - period
        - subject
        - kind
        - with_handicap
        properties:
          kind:
            type: string
            enum:
            - game
            - series
          period:
            type: string
            enum:
            - week
            - season
          subject:
            type: string
            enum:
            - team
            - member
          with_handicap:
            type: boolean
      - type: object
        required:
        - number
        - score
        - week
        properties:
          number:
            type: integer
            description: The number of the team or the member.
            minimum: 0
          score:
            type: integer
            format: int32
            minimum: 0
          week:
            type: integer
            minimum: 0
    ImportPage:
      type: object
      required:
      - imports
      - next_cursor
      properties:
        imports:
          type: array
          items:
            $ref: '#/components/schemas/ListedImport'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
    ImportReport:
      type: object
      description: |-
        What an import did, and how it read the file. Every list except `sheets` is cut off at 100
        entries.
      required:
      - imported
      - duplicates
      - import_id
      - overlaps
      - overlap_count
      - skipped
      - replaced
      - left_out
      - left_out_count
      - changed
      - changed_count
      - unfinished
      - bowlers
      - columns
      - ignored_columns
      - encoding
      - sheet
      - sheets
      - date_order
      - first_date
      - last_date
      properties:
        bowlers:
          type: array
          items:
            $ref: '#/components/schemas/ImportedBowler'
          description: The file's bowlers, in the order in which they first appear.
        changed:
          type: array
          items:
            $ref: '#/components/schemas/ChangedRow'
          description: |-
            The duplicates whose balls, total or rules differ from the stored game's. The stored game is
            kept.
        changed_count:
          type: integer
          description: How many entries `changed` would have if it were not cut off.
          minimum: 0
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ColumnNote'
          description: What each column was taken to mean, in the file's order. Empty if the file has no header.
        date_order:
          oneOf:
          - type: string
            description: Whether the day or the month comes first in a date such as 03/04/2026.
            enum:
            - dmy
            - mdy
          - type: 'null'
          description: The order of day and month that was used. Null if no date depended on it.
        duplicates:
          type: integer
          description: |-
            How many games were skipped because their id was already stored, or was repeated in the
            file.
          minimum: 0
        encoding:
          type:
          - string
          - 'null'
          description: The encoding in which a text file was read. Null for a workbook.
        first_date:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: The earliest of the file's dates. Null if it has none.
          - type: 'null'
        ignored_columns:
          type: array
          items:
            type: string
          description: The headings of the columns that were not used.
        import_id:
          type:
          - string
          - 'null'
          format: uuid
          description: What `POST /games/import/undo` takes. Null in a dry run.
        imported:
          type: integer
          description: How many new games were stored, or would be in a dry run.
          minimum: 0
        last_date:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: The latest of the file's dates. Null if it has none.
          - type: 'null'
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LineNote'
          description: The rows that gave no game, each with the reason.
        left_out_count:
          type: integer
          description: How many entries `left_out` would have if it were not cut off.
          minimum: 0
        overlap_count:
          type: integer
          description: How many entries `overlaps` would have if it were not cut off.
          minimum: 0
        overlaps:
          type: array
          items:
            $ref: '#/components/schemas/Overlap'
          description: The days on which a bowler has games in the file, and also stored ones that the file lacks.
        replaced:
          type: integer
          description: How many stored games `overlap=replace` took out.
          minimum: 0
        sheet:
          type:
          - string
          - 'null'
          description: The sheet that was read. Null for a text file.
        sheets:
          type: array
          items:
            type: string
          description: The names of all the workbook's sheets. Empty for a text file.
        skipped:
          type: integer
          description: How many of the file's new games `overlap=skip` left out.
          minimum: 0
        unfinished:
          type: integer
          description: How many of the file's games stop before their last ball.
          minimum: 0
    ImportedBowler:
      type: object
      required:
      - name
      - games
      properties:
        games:
          type: integer
          minimum: 0
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: The bowler's name. Null for the games that name no bowler.
          - type: 'null'
    Lane:
      type: object
      description: A lane, and the match that is on it.
      required:
      - id
      - name
      - version
      - match_id
      - team
      - cross_lane
      - debounce_seconds
      - closed
      - self_service
      - in_use
      - visit
      - up
      properties:
        closed:
          type: boolean
          description: It is out of service.
        cross_lane:
          type: boolean
        debounce_seconds:
          type: number
          format: double
        id:
          type: string
          format: uuid
          description: Anyone who has it may watch the lane.
        in_use:
          type: boolean
          description: |-
            True while a group is bowling here, so that an invitation starts nothing. A group that finished
            and then took a ball back does not count.
        match:
          oneOf:
          - $ref: '#/components/schemas/Match'
            description: Left out of lists.
          - type: 'null'
        match_id:
          type:
          - string
          - 'null'
          format: uuid
        name:
          $ref: '#/components/schemas/LaneName'
        self_service:
          type: boolean
          description: False if a token starts a match only during a visit that staff have opened.
        team:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        token_revoked:
          type: boolean
          description: True if its token was revoked, and no new one has been handed out. Only lists have this.
        up:
          oneOf:
          - $ref: '#/components/schemas/LaneUp'
            description: Null if nobody is up on this lane.
          - type: 'null'
        version:
          type: integer
          format: int32
          description: Rises with each change to the lane, and each ball that comes through it.
          minimum: 0
        visit:
          oneOf:
          - $ref: '#/components/schemas/LaneVisit'
            description: The visit that is under way. On the second lane of a pair, it is the first lane's.
          - type: 'null'
    LaneBatch:
      type: object
      required:
      - lanes
      properties:
        lanes:
          type: array
          items:
            $ref: '#/components/schemas/LaneUpdate'
          maxItems: 300
      additionalProperties: false
      examples:
      - lanes:
        - name: '7'
        - name: '8'
    LaneBatchResult:
      type: object
      required:
      - created
      properties:
        created:
          type: array
          items:
            type: string
          description: The names of the lanes that are new.
    LaneChanges:
      type: object
      description: An omitted field is kept. Null clears a field, or resets it to its default.
      properties:
        closed:
          type:
          - boolean
          - 'null'
        cross_lane:
          type:
          - boolean
          - 'null'
        debounce_seconds:
          type:
          - number
          - 'null'
          format: double
          maximum: 10
          minimum: 0
        match_id:
          type:
          - string
          - 'null'
          format: uuid
        self_service:
          type:
          - boolean
          - 'null'
        team:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
      additionalProperties: false
      examples:
      - self_service: false
    LaneEvent:
      type: object
      description: One event of a stream.
      required:
      - event
      - data
      properties:
        data:
          type: string
          description: The JSON of a `Lane`.
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/Lane'
        event:
          type: string
          description: '`lane`, or `deleted`, whose `data` is the bare id.'
        id:
          type:
          - string
          - 'null'
          description: The lane's version.
    LaneName:
      type: string
      examples:
      - '7'
      pattern: ^[a-z0-9-]{1,32}$
    LanePage:
      type: object
      required:
      - lanes
      - next_cursor
      properties:
        lanes:
          type: array
          items:
            $ref: '#/components/schemas/Lane'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
    LaneSettings:
      type: object
      description: An omitted field is cleared, except `debounce_seconds`, `closed` and `self_service`, which are kept.
      properties:
        closed:
          type:
          - boolean
          - 'null'
          description: The lane is out of service, so no match or visit may start on it.
        cross_lane:
          type:
          - boolean
          - 'null'
          description: The two teams swap lanes every frame.
        debounce_seconds:
          type:
          - number
          - 'null'
          format: double
          description: A ball that follows the last one sooner than this is refused.
          maximum: 10
          minimum: 0
        match_id:
          type:
          - string
          - 'null'
          format: uuid
        self_service:
          type:
          - boolean
          - 'null'
          description: False lets a token start a match only during a visit that staff have opened.
        team:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: The lane takes only this team's balls; with `cross_lane`, this team starts here.
          - type: 'null'
      additionalProperties: false
      examples:
      - debounce_seconds: 2
    LaneStart:
      type: object
      properties:
        cross_lane:
          type:
          - boolean
          - 'null'
          description: For `pins`, the bowlers on an odd lane and the next swap lanes every frame.
        first_game:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            For `pins`, the first game to bowl there. Unless given, the match has the next twelve games that
            are not all finished, counting from game 1, 13, 25 or 37.
          maximum: 48
          minimum: 1
        first_lane:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            For any other kind, the round's matches take consecutive pairs of lanes from here. Unless given, it
            is the first of the tournament's `lanes`, or else 1.
          maximum: 8000
          minimum: 1
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          description: For `pins`, how many games to bowl there.
          maximum: 12
          minimum: 1
        squad:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: For `pins`, only this squad's entries.
          - type: 'null'
      additionalProperties: false
      examples:
      - cross_lane: true
        squad: A
    LaneUp:
      allOf:
      - allOf:
        - $ref: '#/components/schemas/Next'
        - type: object
          required:
          - bowler_number
          - game_number
          - game_id
          - bumpers
          properties:
            bowler_number:
              type: integer
              minimum: 0
            bumpers:
              type: boolean
              description: Whether the bumpers should be raised for this ball.
            game_id:
              type: string
              format: uuid
            game_number:
              type: integer
              minimum: 0
        description: Whose ball is next.
      - type: object
        required:
        - bowler
        properties:
          bowler:
            $ref: '#/components/schemas/Name'
      description: Whose ball is next on a lane.
    LaneUpdate:
      type: object
      required:
      - name
      properties:
        changes:
          oneOf:
          - $ref: '#/components/schemas/LaneChanges'
            description: The body of `PATCH /lanes/{name}`, which is applied after `settings`.
          - type: 'null'
        if_match:
          type:
          - string
          - 'null'
          description: Refuse unless the lane had this ETag before the request.
        name:
          type: string
          description: A lane that does not exist is created.
          pattern: ^[a-z0-9-]{1,32}$
        settings:
          oneOf:
          - $ref: '#/components/schemas/LaneSettings'
            description: The body of `PUT /lanes/{name}`. Without it or `changes`, a lane that exists stays as it is.
          - type: 'null'
      additionalProperties: false
    LaneVisit:
      type: object
      description: A visit, as its lane shows it.
      required:
      - id
      - lane
      - name
      - started_at
      - last_ball_at
      - opened_by_staff
      - game_count
      - games_left
      - bowler_count
      - minutes
      - ends_at
      properties:
        bowler_count:
          type:
          - integer
          - 'null'
          minimum: 0
        ends_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the minutes run out.
          - type: 'null'
        game_count:
          type:
          - integer
          - 'null'
          description: How many games each bowler may bowl in all. A limit is null if it does not apply.
          minimum: 0
        games_left:
          type:
          - integer
          - 'null'
          description: How many of those have not been begun.
          minimum: 0
        id:
          type: string
          format: uuid
        lane:
          $ref: '#/components/schemas/LaneName'
          description: The lane that it is on, or was on last.
        last_ball_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        minutes:
          type:
          - integer
          - 'null'
          minimum: 0
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        opened_by_staff:
          type: boolean
          description: False if it began by itself, when a match came onto a lane that had no visit.
        started_at:
          $ref: '#/components/schemas/Time'
    LastBall:
      type: object
      description: The ball that an undo would take back.
      required:
      - bowler_number
      - game_number
      - game_id
      - frame
      - ball
      properties:
        ball:
          type: integer
          format: int32
          minimum: 0
        bowler_number:
          type: integer
          minimum: 0
        frame:
          type: integer
          format: int32
          minimum: 0
        game_id:
          type: string
          format: uuid
        game_number:
          type: integer
          minimum: 0
    Leaders:
      type: object
      description: Each list has a bowler once, and the best first. Of equal scores, the one bowled first leads.
      required:
      - games
      - series
      - averages
      properties:
        averages:
          type: array
          items:
            $ref: '#/components/schemas/LeadingAverage'
        games:
          type: array
          items:
            $ref: '#/components/schemas/LeadingGame'
        series:
          type: array
          items:
            $ref: '#/components/schemas/LeadingSeries'
    LeadingAverage:
      type: object
      required:
      - bowler
      - average
      - games
      properties:
        average:
          type: number
          format: double
        bowler:
          $ref: '#/components/schemas/Name'
        games:
          type: integer
          format: int64
          minimum: 0
    LeadingGame:
      type: object
      required:
      - bowler
      - guest
      - score
      - started_at
      - game_id
      properties:
        bowler:
          $ref: '#/components/schemas/Name'
        game_id:
          type: string
          format: uuid
        guest:
          type: boolean
        score:
          type: integer
          format: int32
          minimum: 0
        started_at:
          $ref: '#/components/schemas/Time'
    LeadingSeries:
      type: object
      required:
      - bowler
      - guest
      - score
      - scores
      - started_at
      properties:
        bowler:
          $ref: '#/components/schemas/Name'
        guest:
          type: boolean
        score:
          type: integer
          format: int32
          description: The sum of `scores`.
          minimum: 0
        scores:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
        started_at:
          $ref: '#/components/schemas/Time'
    League:
      allOf:
      - $ref: '#/components/schemas/ListedLeague'
      - type: object
        required:
        - weeks
        properties:
          busy_lanes:
            type: array
            items:
              type: integer
              minimum: 0
            description: |-
              This is present only in the reply to starting a week. It has the lanes that do not exist, that
              hold another unfinished match, or that the league's token may not use.
          effects:
            $ref: '#/components/schemas/LeagueEffects'
            description: This is present only in a dry run.
          weeks:
            type: array
            items:
              $ref: '#/components/schemas/LeagueWeek'
      description: One season.
    LeagueAccounts:
      type: object
      description: Every amount is in the currency's smallest unit, such as cents.
      required:
      - version
      - currency
      - fees
      - prize_list
      - entries
      - week
      - weeks
      - members
      - totals
      - parts
      properties:
        currency:
          $ref: '#/components/schemas/Currency'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/AccountEntry'
        fees:
          type: array
          items:
            $ref: '#/components/schemas/Fee'
        members:
          type: array
          items:
            $ref: '#/components/schemas/MemberAccount'
          description: In the order of their numbers.
        parts:
          type: array
          items:
            $ref: '#/components/schemas/PartTotal'
          description: What each part of the fee comes to.
        prize_list:
          $ref: '#/components/schemas/PrizeList'
        totals:
          $ref: '#/components/schemas/Balance'
          description: The sum of the members' figures.
        version:
          type: integer
          format: int32
          description: Rises with each change to the fees, the entries or the prize list.
          minimum: 0
        week:
          type: integer
          description: Fees are due up to and including this week. It is 0 before the season begins.
          minimum: 0
        weeks:
          type: array
          items:
            $ref: '#/components/schemas/WeekCharges'
          description: One for each week of the season. Later weeks go by the rosters as they stand.
    LeagueChanges:
      type: object
      description: An omitted field is kept, and null puts back its default. A change applies to past weeks too.
      properties:
        average_games:
          type:
          - integer
          - 'null'
          format: int32
          description: Makes averages roll, over at most this many of a member's latest games.
          maximum: 720
          minimum: 1
        average_order:
          oneOf:
          - $ref: '#/components/schemas/AverageOrder'
            description: '`date` unless set. A league from release 0.2.0 has `week`.'
          - type: 'null'
        award_min_games:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many games a member needs to appear in the season''s highs and awards: 0 unless set.'
          maximum: 720
          minimum: 0
        awards_for_substitutes:
          type:
          - boolean
          - 'null'
          description: With false, a member who has no team is left out of the season's highs and awards.
        blind_deduction:
          type:
          - integer
          - 'null'
          format: int32
          description: 'What a blind takes off the average: 10 unless set.'
          maximum: 300
          minimum: 0
        blind_percent:
          type:
          - integer
          - 'null'
          format: int32
          description: A blind is the average less this share, rounded down. It replaces `blind_deduction`.
          maximum: 100
          minimum: 0
        blind_without_average:
          oneOf:
          - $ref: '#/components/schemas/BlindWithoutAverage'
            description: '`vacancy` unless set. A league from release 0.2.0 has `no_handicap`.'
          - type: 'null'
        blinds_win_points:
          type:
          - boolean
          - 'null'
          description: Lets a blind or a vacancy win its position's points.
        dates:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Date'
          description: The dates on which the league meets, if they follow no pattern. The earliest becomes `first_date`.
          maxItems: 100
        dates_off:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Date'
          description: Dates with no bowling. Later weeks move on to the next night.
          maxItems: 100
        earn_within:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            How near to their averages those who are unopposed must bowl: 10 unless set. With null,
            they win the points whatever they bowl.
          maximum: 300
          minimum: 0
        entering_average_games:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many games a member bowls before their own average replaces the entering one: 9 unless set.'
          maximum: 720
          minimum: 0
        first_date:
          $ref: '#/components/schemas/Date'
        first_lane:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Pairings take consecutive pairs of lanes from here: 1 unless set.'
          maximum: 9999
          minimum: 1
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many games are bowled each week: 3 unless set.'
          maximum: 12
          minimum: 1
        handicap_formula:
          oneOf:
          - $ref: '#/components/schemas/HandicapFormula'
          - type: 'null'
        lanes:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: |-
            The lanes on which the league's token may start weeks. Unless set, they are those that its
            teams needed when the API key last added a team or changed `first_lane`. Setting this needs
            the key, and takes the league's matches off the lanes that it loses.
          maxItems: 200
        legal_lineup:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            A side with fewer bowlers who are not absent, vacant or skipped forfeits that game. Unless
            set, it is 0 in a match, and half the lineup in a league.
          maximum: 24
          minimum: 0
        lineup_size:
          type: integer
          format: int32
          description: It is fixed once a match exists, as are `rules` and `game_count`.
          maximum: 8
          minimum: 1
        name:
          $ref: '#/components/schemas/Name'
        notice:
          oneOf:
          - $ref: '#/components/schemas/Note'
            description: Shown to everyone, with the standings.
          - type: 'null'
        point_values:
          oneOf:
          - $ref: '#/components/schemas/PointChanges'
          - type: 'null'
        position_weeks:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Weeks in which first meets second, third meets fourth, and so on.
        redate_bowled_weeks:
          type:
          - boolean
          - 'null'
          description: |-
            A week that has a match keeps its date when the schedule changes. Send true to correct a
            schedule that was wrong from the start, so that those weeks move too.
        roll_off_for_first:
          type:
          - boolean
          - 'null'
          description: |-
            Teams that end a segment level on points for first place then await a roll-off. Otherwise
            pins decide.
        roll_offs:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/RollOff'
          description: Replaces the whole list of the roll-offs that were bowled.
          maxItems: 64
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        segment_starts:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Weeks at which points start again.
        start_time:
          oneOf:
          - $ref: '#/components/schemas/TimeOfDay'
            description: 'When bowling starts: 19:00 unless set.'
          - type: 'null'
        time_zone:
          oneOf:
          - $ref: '#/components/schemas/Zone'
            description: The server's time zone, unless set.
          - type: 'null'
        vacancy_score:
          type:
          - integer
          - 'null'
          format: int32
          description: 'A vacant seat''s score, and the average for its handicap: 120 unless set.'
          maximum: 300
          minimum: 0
        week_count:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
        weeks_apart:
          type:
          - integer
          - 'null'
          format: int32
          description: 'The league meets every this many weeks: 1 unless set.'
          maximum: 4
          minimum: 1
      additionalProperties: false
      examples:
      - dates_off:
        - 2026-12-22
    LeagueEffects:
      type: object
      description: What the change would do to what is stored. Each list of scores has the first 500.
      required:
      - removed_scores
      - removed_score_count
      - replaced_scores
      - replaced_score_count
      - changed_points
      - moved_weeks
      - redrawn_weeks
      properties:
        changed_points:
          type: array
          items:
            $ref: '#/components/schemas/PointsChange'
          description: Finished matches whose points would change.
        moved_weeks:
          type: array
          items:
            $ref: '#/components/schemas/MovedWeek'
        redrawn_weeks:
          type: array
          items:
            type: integer
            minimum: 0
          description: The weeks in which other teams would meet, apart from position weeks that still follow the standings.
        removed_score_count:
          type: integer
          minimum: 0
        removed_scores:
          type: array
          items:
            $ref: '#/components/schemas/ScoreChange'
          description: Finished games and held pre-bowls that would be gone.
        replaced_score_count:
          type: integer
          minimum: 0
        replaced_scores:
          type: array
          items:
            $ref: '#/components/schemas/ScoreChange'
          description: Those that would get another score.
    LeagueImportReport:
      type: object
      required:
      - nights
      - weeks
      - held_weeks
      - teams_added
      - teams_withdrawn
      - members_added
      - members_changed
      - ignored_columns
      properties:
        effects:
          $ref: '#/components/schemas/LeagueEffects'
          description: This is present only in a dry run.
        held_weeks:
          type: array
          items:
            type: integer
            minimum: 0
          description: Those of `weeks` whose rows are held as pre-bowls.
        ignored_columns:
          type: array
          items:
            type: string
        members_added:
          type: array
          items:
            $ref: '#/components/schemas/Name'
        members_changed:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: The members to whom a roster gave another team, entering average or other detail.
        nights:
          type: integer
          description: How many rows of scores were read. A roster has none.
          minimum: 0
        teams_added:
          type: array
          items:
            $ref: '#/components/schemas/Name'
        teams_withdrawn:
          type: array
          items:
            $ref: '#/components/schemas/Name'
        weeks:
          type: array
          items:
            type: integer
            minimum: 0
    LeagueMember:
      type: object
      required:
      - number
      - name
      - team_number
      - entering_average
      - carried_games
      - carried_pins
      - division
      - left_from_week
      - former_teams
      properties:
        carried_games:
          type: integer
          minimum: 0
        carried_pins:
          type: integer
          minimum: 0
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        entering_average:
          type:
          - number
          - 'null'
          format: double
        former_teams:
          type: array
          items:
            $ref: '#/components/schemas/FormerTeam'
          description: Where they were earlier in the season, with the earliest first.
        left_from_week:
          type:
          - integer
          - 'null'
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        number:
          type: integer
          minimum: 0
        team_number:
          type:
          - integer
          - 'null'
          description: Null for a substitute.
          minimum: 0
    LeaguePage:
      type: object
      required:
      - leagues
      - next_cursor
      properties:
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/ListedLeague'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
    LeaguePrizes:
      type: object
      description: Every amount is in the currency's smallest unit, such as cents.
      required:
      - currency
      - is_final
      - fund
      - paid
      - left
      - prizes
      properties:
        currency:
          $ref: '#/components/schemas/Currency'
        fund:
          type: integer
          format: int64
        is_final:
          type: boolean
          description: False until every match is complete and no roll-off is awaited.
        left:
          type: integer
          format: int64
          description: '`fund` less `paid`. It is negative if the list pays too much.'
        paid:
          type: integer
          format: int64
          description: The sum of the prizes.
        prizes:
          type: array
          items:
            $ref: '#/components/schemas/Prize'
    LeagueStandings:
      type: object
      required:
      - week
      - is_week_complete
      - segment
      - teams
      - members
      - highs
      - division_highs
      - results
      - owed
      - next_week
      properties:
        division_highs:
          type: array
          items:
            $ref: '#/components/schemas/DivisionHighs'
          description: The members' highs again, for each division.
        highs:
          type: array
          items:
            $ref: '#/components/schemas/High'
          description: The three best scores in each category. A team or member appears at most once in a category.
        is_week_complete:
          type: boolean
          description: False while that week has a match that is neither complete nor postponed.
        members:
          type: array
          items:
            $ref: '#/components/schemas/MemberStanding'
          description: In the order of their numbers.
        next_week:
          oneOf:
          - $ref: '#/components/schemas/LeagueWeek'
          - type: 'null'
        owed:
          type: array
          items:
            $ref: '#/components/schemas/OwedMatch'
          description: The unfinished matches of that week and earlier ones, and the postponed matches of any week.
        results:
          type: array
          items:
            $ref: '#/components/schemas/WeekResult'
          description: The results of that week.
        segment:
          type: integer
          minimum: 0
        teams:
          type: array
          items:
            $ref: '#/components/schemas/TeamStanding'
          description: In the order of their ranks.
        week:
          type: integer
          description: The last week that these standings include. It is 0 before anything is bowled.
          minimum: 0
    LeagueTeam:
      type: object
      required:
      - number
      - name
      properties:
        name:
          $ref: '#/components/schemas/Name'
        number:
          type: integer
          minimum: 0
        withdrawn_from_week:
          type: integer
          description: This is present only if the team has withdrawn.
          minimum: 0
    LeagueWeek:
      type: object
      description: One week of the schedule.
      required:
      - number
      - date
      - pairings
      properties:
        date:
          $ref: '#/components/schemas/Date'
        number:
          type: integer
          minimum: 0
        pairings:
          type: array
          items:
            $ref: '#/components/schemas/Pairing'
          description: In a position week, these follow the standings until the week has a match.
        pre_bowl_teams:
          type: array
          items:
            type: integer
            minimum: 0
          description: The teams for which pre-bowls are held. It is left out if there are none.
    Leave:
      type: object
      description: A set of pins left by a first ball, and how often the bowler made the spare.
      required:
      - standing
      - made
      - chances
      properties:
        chances:
          type: integer
          format: int64
          minimum: 0
        made:
          type: integer
          format: int64
          minimum: 0
        standing:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
    LineNote:
      allOf:
      - type: object
        required:
        - detail
        properties:
          detail:
            type: string
            description: An English sentence that tells a person what is wrong, or what to change.
          reason:
            type: string
            description: |-
              A name for this sentence, with which a client can word it in another language. Later releases
              may add reasons, or replace one with finer ones.
          values:
            type: object
            description: The names and numbers in the sentence. A user's text is cut short after 40 characters.
            additionalProperties: {}
            propertyNames:
              type: string
      - type: object
        required:
        - line
        properties:
          line:
            type: integer
            format: int64
            minimum: 0
      description: Something about one line of a file.
    ListedBall:
      oneOf:
      - type: integer
        maximum: 10
        minimum: 0
      - $ref: '#/components/schemas/Ball'
      description: A ball in a list, where a bare number stands for its pins.
    ListedBowler:
      type: object
      description: The figures are those of `/stats` with no filter.
      required:
      - name
      - games
      - average
      - high_game
      properties:
        average:
          type:
          - number
          - 'null'
          format: double
        games:
          type: integer
          format: int64
          minimum: 0
        high_game:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
          description: The name, as it is spelt in their newest game.
    ListedImport:
      type: object
      required:
      - import_id
      - imported_at
      - file_name
      - by
      - bowlers
      - imported
      - replaced
      - undone
      properties:
        bowlers:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: The first 100 bowlers whose games it added or replaced. A bowler's token sees only their own name.
        by:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: The bowler whose own token made it. Null if the API key did.
          - type: 'null'
        file_name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        import_id:
          type: string
          format: uuid
        imported:
          type: integer
          minimum: 0
        imported_at:
          $ref: '#/components/schemas/Time'
        replaced:
          type: integer
          minimum: 0
        undone:
          type: boolean
    ListedLeague:
      allOf:
      - type: object
        required:
        - name
        - first_date
        - week_count
        - lineup_size
        - rules
        - game_count
        - start_time
        - time_zone
        - dates_off
        - first_lane
        - entering_average_games
        - earn_within
        - position_weeks
        - segment_starts
        - weeks_apart
        - dates
        - average_order
        - average_games
        - blind_percent
        - blinds_win_points
        - blind_without_average
        - award_min_games
        - awards_for_substitutes
        - roll_off_for_first
        - roll_offs
        - notice
        properties:
          average_games:
            type:
            - integer
            - 'null'
            minimum: 0
          average_order:
            $ref: '#/components/schemas/AverageOrder'
          award_min_games:
            type: integer
            minimum: 0
          awards_for_substitutes:
            type: boolean
          blind_percent:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          blind_without_average:
            $ref: '#/components/schemas/BlindWithoutAverage'
          blinds_win_points:
            type: boolean
          dates:
            type: array
            items:
              $ref: '#/components/schemas/Date'
            description: Empty, unless the league meets on a list of dates.
            uniqueItems: true
          dates_off:
            type: array
            items:
              $ref: '#/components/schemas/Date'
            uniqueItems: true
          earn_within:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          entering_average_games:
            type: integer
            minimum: 0
          first_date:
            $ref: '#/components/schemas/Date'
          first_lane:
            type: integer
            minimum: 0
          game_count:
            type: integer
            minimum: 0
          lineup_size:
            type: integer
            minimum: 0
          name:
            $ref: '#/components/schemas/Name'
          notice:
            oneOf:
            - $ref: '#/components/schemas/Note'
            - type: 'null'
          position_weeks:
            type: array
            items:
              type: integer
              minimum: 0
            uniqueItems: true
          roll_off_for_first:
            type: boolean
          roll_offs:
            type: array
            items:
              $ref: '#/components/schemas/RollOff'
          rules:
            $ref: '#/components/schemas/Rules'
          segment_starts:
            type: array
            items:
              type: integer
              minimum: 0
            uniqueItems: true
          start_time:
            $ref: '#/components/schemas/TimeOfDay'
          time_zone:
            $ref: '#/components/schemas/Zone'
          week_count:
            type: integer
            minimum: 0
          weeks_apart:
            type: integer
            minimum: 0
      - type: object
        required:
        - handicap_formula
        - point_values
        - blind_deduction
        - vacancy_score
        - legal_lineup
        properties:
          blind_deduction:
            type: integer
            format: int32
            description: What a blind takes off the average.
            minimum: 0
          handicap_formula:
            oneOf:
            - $ref: '#/components/schemas/HandicapFormula'
            - type: 'null'
          legal_lineup:
            type: integer
            format: int32
            description: A side with fewer bowlers in a game forfeits it.
            minimum: 0
          point_values:
            $ref: '#/components/schemas/PointValues'
          vacancy_score:
            type: integer
            format: int32
            description: A vacant seat's score, and the average for its handicap.
            minimum: 0
      - type: object
        required:
        - id
        - version
        - lanes
        - teams
        - members
        properties:
          id:
            type: string
            format: uuid
            description: Anyone who has it may read the league.
          lanes:
            type: array
            items:
              type: integer
              minimum: 0
            description: The lanes on which the league's token may start weeks.
          members:
            type: array
            items:
              $ref: '#/components/schemas/LeagueMember'
          teams:
            type: array
            items:
              $ref: '#/components/schemas/LeagueTeam'
          version:
            type: integer
            format: int32
            description: Rises with each change to its settings, roster or schedule, and with each match that is created.
            minimum: 0
    ListedMatch:
      allOf:
      - type: object
        required:
        - handicap_formula
        - point_values
        - blind_deduction
        - vacancy_score
        - legal_lineup
        properties:
          blind_deduction:
            type: integer
            format: int32
            description: What a blind takes off the average.
            minimum: 0
          handicap_formula:
            oneOf:
            - $ref: '#/components/schemas/HandicapFormula'
            - type: 'null'
          legal_lineup:
            type: integer
            format: int32
            description: A side with fewer bowlers in a game forfeits it.
            minimum: 0
          point_values:
            $ref: '#/components/schemas/PointValues'
          vacancy_score:
            type: integer
            format: int32
            description: A vacant seat's score, and the average for its handicap.
            minimum: 0
      - type: object
        required:
        - id
        - name
        - started_at
        - tags
        - league_id
        - week
        - tournament_id
        - version
        - rules
        - frame_count
        - status
        - game_count
        - format
        - best_of
        - ended
        - bowling_order
        - up
        - last_ball
        - bowlers
        - standings
        properties:
          best_of:
            type:
            - integer
            - 'null'
            description: Set if the match ends once a side has won more than half of its games.
            minimum: 0
          bowlers:
            type: array
            items:
              $ref: '#/components/schemas/ListedMatchBowler'
          bowling_order:
            type: array
            items:
              type: integer
              minimum: 0
            description: Every bowler's number, in the order that they bowl.
          effects:
            $ref: '#/components/schemas/LeagueEffects'
            description: This is present only in a dry run on a league's match.
          ended:
            type: boolean
            description: True if it was ended before every game was finished.
          extras:
            type: array
            items:
              $ref: '#/components/schemas/MatchExtra'
            description: Members who bowled in a league's match without a seat. It is left out if there are none.
          format:
            $ref: '#/components/schemas/MatchFormat'
          frame_count:
            type: integer
            format: int32
            description: How many frames each game has.
            minimum: 0
          game_count:
            type: integer
            minimum: 0
          head_to_head:
            type: boolean
            description: False if its sides only share lanes. This is present only in a tournament's match.
          id:
            type: string
            format: uuid
          last_ball:
            oneOf:
            - $ref: '#/components/schemas/LastBall'
              description: Null if there is nothing to undo.
            - type: 'null'
          league_id:
            type:
            - string
            - 'null'
            format: uuid
            description: This and `week` are null outside a league.
          name:
            oneOf:
            - $ref: '#/components/schemas/Name'
            - type: 'null'
          rules:
            $ref: '#/components/schemas/Rules'
          side_handicaps:
            type: array
            items:
              $ref: '#/components/schemas/SideHandicap'
            description: The handicaps that were given to Baker or Scotch sides. It is left out if there are none.
          standings:
            type: array
            items:
              $ref: '#/components/schemas/Standing'
            description: Highest `total` first.
          started_at:
            $ref: '#/components/schemas/Time'
          status:
            $ref: '#/components/schemas/Status'
          tags:
            $ref: '#/components/schemas/Tags'
          tournament_id:
            type:
            - string
            - 'null'
            format: uuid
          up:
            oneOf:
            - $ref: '#/components/schemas/Up'
              description: Null once the match is complete.
            - type: 'null'
          version:
            type: integer
            format: int32
            description: |-
              Rises with each change to the match or to any of its games, but not when its league updates
              its settings, names or averages.
            minimum: 0
          week:
            type:
            - integer
            - 'null'
            minimum: 0
      description: A match, scored as it stands.
    ListedMatchBowler:
      allOf:
      - $ref: '#/components/schemas/Totals'
      - type: object
        required:
        - number
        - position
        - name
        - team
        - average
        - handicap
        - absent_games
        - skipped_games
        - guest
        - bumpers
        - vacant
        - away
        - withdrawn
        - points
        - member_number
        - blinds
        - effective_average
        - effective_handicap
        properties:
          absent_games:
            type: array
            items:
              type: integer
              minimum: 0
          average:
            type:
            - number
            - 'null'
            format: double
          away:
            type: boolean
          bench:
            type: boolean
            description: True while they sit out. This and the next three are present only in a Baker or Scotch match.
          blinds:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
            description: 'One for each game: a blind that a league''s recap gave, or null.'
          bowled_on:
            $ref: '#/components/schemas/Date'
            description: This is present only if a league's recap gave a date for them.
          bumpers:
            type: boolean
            description: Whether they bowl with bumpers now.
          effective_average:
            type:
            - integer
            - 'null'
            format: int32
            description: The average that their handicap and blind are worked out from.
            minimum: 0
          effective_handicap:
            type: integer
            format: int32
            description: The pins added to each of their games.
            minimum: 0
          frames:
            type: integer
            description: The frames in which they threw a ball.
            minimum: 0
          games:
            type: array
            items:
              $ref: '#/components/schemas/Game'
            description: Empty in a Baker or Scotch match, whose games are in `standings`.
          guest:
            type: boolean
            description: A guest's games belong to nobody's history.
          handicap:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          member_number:
            type:
            - integer
            - 'null'
            description: Their number in the league or tournament. Null outside one, and for a vacancy.
            minimum: 0
          name:
            $ref: '#/components/schemas/Name'
          number:
            type: integer
            description: From 1, in the order that they joined.
            minimum: 0
          points:
            type: number
            format: double
            description: The points that they won themselves. These are included in their side's points.
          position:
            type: integer
            description: Their place in their side's order, from 1. A substitute shares it.
            minimum: 0
          skipped_games:
            type: array
            items:
              type: integer
              minimum: 0
          spares:
            type: integer
            minimum: 0
          strikes:
            type: integer
            minimum: 0
          team:
            oneOf:
            - $ref: '#/components/schemas/Name'
            - type: 'null'
          vacant:
            type: boolean
          withdrawn:
            type: boolean
    ListedTournament:
      allOf:
      - type: object
        required:
        - name
        - date
        - start_time
        - time_zone
        - currency
        - handicap_formula
        - notice
        - lanes
        properties:
          currency:
            type: string
          date:
            $ref: '#/components/schemas/Date'
          handicap_formula:
            oneOf:
            - $ref: '#/components/schemas/HandicapFormula'
            - type: 'null'
          lanes:
            type: array
            items:
              type: integer
              minimum: 0
            description: The lanes on which the tournament's token may start matches.
          name:
            $ref: '#/components/schemas/Name'
          notice:
            type:
            - string
            - 'null'
            description: A text for the bowlers, which anyone may read.
          start_time:
            type: string
            description: With `time_zone`, this places the games in their bowlers' histories.
          time_zone:
            type: string
      - type: object
        required:
        - id
        - version
        - bowler_count
        - event_count
        properties:
          bowler_count:
            type: integer
            minimum: 0
          event_count:
            type: integer
            minimum: 0
          id:
            type: string
            format: uuid
            description: Anyone who has it may read the tournament.
          version:
            type: integer
            format: int32
            description: Rises with each change to it, but not with its scores.
            minimum: 0
    Mark:
      type: string
      description: '`X` a strike, `/` a spare, `G` no pins on a rack''s first ball, `-` none on its second, `F` a foul, else the digit.'
      examples:
      - X
    MarkedRoll:
      type: object
      description: A roll with its mark. It is valid as input too.
      required:
      - pins
      - mark
      properties:
        foul:
          type: boolean
          description: Present, and true, for a foul.
        mark:
          $ref: '#/components/schemas/Mark'
          description: What the score sheet shows.
        pins:
          type: integer
          format: int32
          description: The pins that fell, or 0 for a foul.
          minimum: 0
        split:
          type: boolean
          description: Present, and true, where the ball is known to have left a split.
        standing:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The pins left standing, where they were reported.
    Match:
      allOf:
      - type: object
        required:
        - handicap_formula
        - point_values
        - blind_deduction
        - vacancy_score
        - legal_lineup
        properties:
          blind_deduction:
            type: integer
            format: int32
            description: What a blind takes off the average.
            minimum: 0
          handicap_formula:
            oneOf:
            - $ref: '#/components/schemas/HandicapFormula'
            - type: 'null'
          legal_lineup:
            type: integer
            format: int32
            description: A side with fewer bowlers in a game forfeits it.
            minimum: 0
          point_values:
            $ref: '#/components/schemas/PointValues'
          vacancy_score:
            type: integer
            format: int32
            description: A vacant seat's score, and the average for its handicap.
            minimum: 0
      - type: object
        required:
        - id
        - name
        - started_at
        - tags
        - league_id
        - week
        - tournament_id
        - version
        - rules
        - frame_count
        - status
        - game_count
        - format
        - best_of
        - ended
        - bowling_order
        - up
        - last_ball
        - bowlers
        - standings
        properties:
          best_of:
            type:
            - integer
            - 'null'
            description: Set if the match ends once a side has won more than half of its games.
            minimum: 0
          bowlers:
            type: array
            items:
              $ref: '#/components/schemas/MatchBowler'
          bowling_order:
            type: array
            items:
              type: integer
              minimum: 0
            description: Every bowler's number, in the order that they bowl.
          effects:
            $ref: '#/components/schemas/LeagueEffects'
            description: This is present only in a dry run on a league's match.
          ended:
            type: boolean
            description: True if it was ended before every game was finished.
          extras:
            type: array
            items:
              $ref: '#/components/schemas/MatchExtra'
            description: Members who bowled in a league's match without a seat. It is left out if there are none.
          format:
            $ref: '#/components/schemas/MatchFormat'
          frame_count:
            type: integer
            format: int32
            description: How many frames each game has.
            minimum: 0
          game_count:
            type: integer
            minimum: 0
          head_to_head:
            type: boolean
            description: False if its sides only share lanes. This is present only in a tournament's match.
          id:
            type: string
            format: uuid
          last_ball:
            oneOf:
            - $ref: '#/components/schemas/LastBall'
              description: Null if there is nothing to undo.
            - type: 'null'
          league_id:
            type:
            - string
            - 'null'
            format: uuid
            description: This and `week` are null outside a league.
          name:
            oneOf:
            - $ref: '#/components/schemas/Name'
            - type: 'null'
          rules:
            $ref: '#/components/schemas/Rules'
          side_handicaps:
            type: array
            items:
              $ref: '#/components/schemas/SideHandicap'
            description: The handicaps that were given to Baker or Scotch sides. It is left out if there are none.
          standings:
            type: array
            items:
              $ref: '#/components/schemas/Standing'
            description: Highest `total` first.
          started_at:
            $ref: '#/components/schemas/Time'
          status:
            $ref: '#/components/schemas/Status'
          tags:
            $ref: '#/components/schemas/Tags'
          tournament_id:
            type:
            - string
            - 'null'
            format: uuid
          up:
            oneOf:
            - $ref: '#/components/schemas/Up'
              description: Null once the match is complete.
            - type: 'null'
          version:
            type: integer
            format: int32
            description: |-
              Rises with each change to the match or to any of its games, but not when its league updates
              its settings, names or averages.
            minimum: 0
          week:
            type:
            - integer
            - 'null'
            minimum: 0
      description: A match, scored as it stands.
    MatchBall:
      type: object
      description: A ball for a match. It has the fields of a game's ball, and may say whom it is for.
      properties:
        bowler_number:
          type:
          - integer
          - 'null'
          format: int32
          description: The ball is this bowler's next.
          maximum: 24
          minimum: 1
        expect:
          oneOf:
          - $ref: '#/components/schemas/Expect'
          - type: 'null'
        foul:
          type:
          - boolean
          - 'null'
          description: A foul counts nothing, whatever fell.
        mark:
          oneOf:
          - $ref: '#/components/schemas/Mark'
          - type: 'null'
        pins:
          type:
          - integer
          - 'null'
          format: int32
          description: How many pins this ball knocked down.
          maximum: 10
          minimum: 0
        split:
          type:
          - boolean
          - 'null'
          description: Whether a rack's first ball left a split. It is derived when `standing` is given.
        standing:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The pins left standing, numbered 1 to 10, in any order.
          maxItems: 10
        team:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: The ball is for whoever is up in this team.
          - type: 'null'
      additionalProperties: false
      examples:
      - pins: 7
        team: Pin Pals
    MatchBowler:
      allOf:
      - $ref: '#/components/schemas/Totals'
      - type: object
        required:
        - number
        - position
        - name
        - team
        - average
        - handicap
        - absent_games
        - skipped_games
        - guest
        - bumpers
        - vacant
        - away
        - withdrawn
        - points
        - member_number
        - blinds
        - effective_average
        - effective_handicap
        - games
        properties:
          absent_games:
            type: array
            items:
              type: integer
              minimum: 0
          average:
            type:
            - number
            - 'null'
            format: double
          away:
            type: boolean
          bench:
            type: boolean
            description: True while they sit out. This and the next three are present only in a Baker or Scotch match.
          blinds:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
            description: 'One for each game: a blind that a league''s recap gave, or null.'
          bowled_on:
            $ref: '#/components/schemas/Date'
            description: This is present only if a league's recap gave a date for them.
          bumpers:
            type: boolean
            description: Whether they bowl with bumpers now.
          effective_average:
            type:
            - integer
            - 'null'
            format: int32
            description: The average that their handicap and blind are worked out from.
            minimum: 0
          effective_handicap:
            type: integer
            format: int32
            description: The pins added to each of their games.
            minimum: 0
          frames:
            type: integer
            description: The frames in which they threw a ball.
            minimum: 0
          games:
            type: array
            items:
              $ref: '#/components/schemas/Game'
            description: Empty in a Baker or Scotch match, whose games are in `standings`.
          guest:
            type: boolean
            description: A guest's games belong to nobody's history.
          handicap:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          member_number:
            type:
            - integer
            - 'null'
            description: Their number in the league or tournament. Null outside one, and for a vacancy.
            minimum: 0
          name:
            $ref: '#/components/schemas/Name'
          number:
            type: integer
            description: From 1, in the order that they joined.
            minimum: 0
          points:
            type: number
            format: double
            description: The points that they won themselves. These are included in their side's points.
          position:
            type: integer
            description: Their place in their side's order, from 1. A substitute shares it.
            minimum: 0
          skipped_games:
            type: array
            items:
              type: integer
              minimum: 0
          spares:
            type: integer
            minimum: 0
          strikes:
            type: integer
            minimum: 0
          team:
            oneOf:
            - $ref: '#/components/schemas/Name'
            - type: 'null'
          vacant:
            type: boolean
          withdrawn:
            type: boolean
    MatchChanges:
      type: object
      description: An omitted field is kept. Null clears a field, or resets it to its default.
      properties:
        best_of:
          type:
          - integer
          - 'null'
          format: int32
          description: It sets `game_count` too. Null keeps the games, and has all of them bowled.
          maximum: 11
          minimum: 1
        blind_deduction:
          type:
          - integer
          - 'null'
          format: int32
          description: 'What a blind takes off the average: 10 unless set.'
          maximum: 300
          minimum: 0
        bowling_order:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Every bowler's number, in the order that they bowl. A substitute stays with whom they replace.
        ended:
          type:
          - boolean
          - 'null'
          description: |-
            True abandons the games that have begun, and skips the later ones. False reverses that.
            No token reopens a match that the API key ended.
        frame_count:
          type: integer
          format: int32
          description: It can change only while the match has no balls or totals.
          maximum: 10
          minimum: 1
        game_count:
          type: integer
          format: int32
          description: |-
            Adding a game reopens a complete match. Only games without balls or totals can be
            dropped.
          maximum: 12
          minimum: 1
        handicap_formula:
          oneOf:
          - $ref: '#/components/schemas/HandicapFormula'
          - type: 'null'
        legal_lineup:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            A side with fewer bowlers who are not absent, vacant or skipped forfeits that game. Unless
            set, it is 0 in a match, and half the lineup in a league.
          maximum: 24
          minimum: 0
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        point_values:
          oneOf:
          - $ref: '#/components/schemas/PointChanges'
          - type: 'null'
        side_handicaps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SideHandicap'
          description: Replaces the whole list.
        started_at:
          $ref: '#/components/schemas/Time'
          description: Changes the start time of the match and of all its games.
        tags:
          oneOf:
          - $ref: '#/components/schemas/TagChanges'
          - type: 'null'
        vacancy_score:
          type:
          - integer
          - 'null'
          format: int32
          description: 'A vacant seat''s score, and the average for its handicap: 120 unless set.'
          maximum: 300
          minimum: 0
      additionalProperties: false
      examples:
      - game_count: 4
    MatchEvent:
      type: object
      description: One event of a stream.
      required:
      - event
      - data
      properties:
        data:
          type: string
          description: The JSON of a `Match`.
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/Match'
        event:
          type: string
          description: '`match`, or `deleted`, whose `data` is the bare id.'
        id:
          type:
          - string
          - 'null'
          description: The match's version.
    MatchExtra:
      allOf:
      - type: object
        description: A member who bowled beside a team without a seat in it. The scores count only for their average.
        required:
        - member_number
        - scores
        - bowled_on
        properties:
          bowled_on:
            oneOf:
            - $ref: '#/components/schemas/Date'
            - type: 'null'
          member_number:
            type: integer
            minimum: 0
          scores:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
            description: One for each game.
      - type: object
        required:
        - team_number
        properties:
          team_number:
            type: integer
            minimum: 0
    MatchFormat:
      type: string
      description: |-
        Who bowls a game. In `baker`, a side's bowlers take the frames of one game in turn. In `scotch_doubles`,
        two partners take its balls in turn.
      enum:
      - individual
      - baker
      - scotch_doubles
    MatchOdds:
      type: object
      description: Each side's chance of finishing with the highest total, handicap included.
      required:
      - game_number
      - sides
      properties:
        game_number:
          type: integer
          description: The game that is being bowled, or else the last one that was.
          minimum: 0
        sides:
          type: array
          items:
            $ref: '#/components/schemas/SideOdds'
          description: In the order of their first bowlers' numbers.
    MatchPage:
      type: object
      required:
      - matches
      - next_cursor
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/ListedMatch'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
    MatchScores:
      type: object
      required:
      - games
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameReplacement'
          maxItems: 300
      additionalProperties: false
    MatchUndo:
      type: object
      properties:
        expect:
          oneOf:
          - $ref: '#/components/schemas/Expect'
          - type: 'null'
        team:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Take back this team's newest ball.
          - type: 'null'
      additionalProperties: false
    Member:
      type: object
      required:
      - name
      - team_number
      - entering_average
      properties:
        association_id:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        carried_games:
          type: integer
          minimum: 0
        carried_pins:
          type: integer
          minimum: 0
        contact:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        entering_average:
          type:
          - number
          - 'null'
          format: double
        former_teams:
          type: array
          items:
            $ref: '#/components/schemas/FormerTeam'
          description: The earliest comes first.
        left_from_week:
          type:
          - integer
          - 'null'
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        team_number:
          type:
          - integer
          - 'null'
          description: Null for a substitute.
          minimum: 0
    MemberAccount:
      allOf:
      - type: object
        required:
        - due
        - paid
        - refunded
        - written_off
        - balance
        - arrears
        - prepaid
        properties:
          arrears:
            type: integer
            format: int64
            description: What is unpaid up to `week`.
          balance:
            type: integer
            format: int64
            description: '`paid` and `written_off`, less `refunded` and `due`. It also equals `prepaid` less `arrears`.'
          due:
            type: integer
            format: int64
            description: The fees up to `week`.
          paid:
            type: integer
            format: int64
            description: Payments and prepayments.
          prepaid:
            type: integer
            format: int64
            description: What is paid for later weeks, or for none.
          refunded:
            type: integer
            format: int64
          written_off:
            type: integer
            format: int64
      - type: object
        required:
        - member_number
        - charged
        - unpaid
        properties:
          charged:
            type: array
            items:
              type: integer
              format: int64
            description: For each week, what they are charged.
          member_number:
            type: integer
            minimum: 0
          unpaid:
            type: array
            items:
              type: integer
              format: int64
            description: For each week, how much of that no entry covers.
    MemberChanges:
      type: object
      description: An omitted field is kept, and null clears one.
      properties:
        association_id:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        carried_games:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 1000
          minimum: 0
        carried_pins:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 300000
          minimum: 0
        contact:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        entering_average:
          type:
          - number
          - 'null'
          format: double
          maximum: 300
          minimum: 0
        from_week:
          type:
          - integer
          - 'null'
          format: int32
          description: Their first week on that team. By default, it is the one after either team's latest match.
          maximum: 60
          minimum: 1
        left_from_week:
          type:
          - integer
          - 'null'
          format: int32
          description: From this week on, they are in no default lineup and owe no fee. Their results stand.
          maximum: 60
          minimum: 1
        name:
          $ref: '#/components/schemas/Name'
        team_number:
          type:
          - integer
          - 'null'
          format: int32
          description: Moving a member changes no match that already exists.
          maximum: 64
          minimum: 1
      additionalProperties: false
      examples:
      - entering_average: 158
    MemberContact:
      type: object
      required:
      - member_number
      - association_id
      - contact
      properties:
        association_id:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        contact:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        member_number:
          type: integer
          minimum: 0
    MemberContacts:
      type: object
      required:
      - members
      properties:
        members:
          type: array
          items:
            $ref: '#/components/schemas/MemberContact'
          description: In the order of their numbers.
    MemberFigures:
      type: object
      required:
      - member_number
      - average
      - handicap
      - blind
      - blind_handicap
      properties:
        average:
          type:
          - integer
          - 'null'
          format: int32
          description: Null if they get their average from that night's games.
          minimum: 0
        blind:
          type: integer
          format: int32
          description: Their score and their handicap for a game that they miss.
          minimum: 0
        blind_handicap:
          type: integer
          format: int32
          minimum: 0
        handicap:
          type: integer
          format: int32
          minimum: 0
        member_number:
          type: integer
          minimum: 0
    MemberResult:
      type: object
      required:
      - member_number
      - team_number
      - scores
      - average
      - handicap
      - points
      properties:
        average:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        bowled_on:
          $ref: '#/components/schemas/Date'
          description: This is present only if they did not bowl on the week's date.
        extra:
          type: boolean
          description: This is present only for an extra bowler, whose scores count for nothing but their average.
        handicap:
          type: integer
          format: int32
          minimum: 0
        member_number:
          type: integer
          minimum: 0
        points:
          type: number
          format: double
        scores:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: One for each game, which is null unless they bowled it to the end.
        team_number:
          type: integer
          description: The team that they bowled for.
          minimum: 0
    MemberStanding:
      type: object
      description: The figures cover the member's complete games this season, for any team. The highs are scratch.
      required:
      - member_number
      - name
      - team_number
      - games
      - pinfall
      - average
      - next_average
      - next_handicap
      - high_game
      - high_series
      - points
      properties:
        average:
          type:
          - integer
          - 'null'
          format: int32
          description: This includes carried games, and rolls if the league has `average_games`.
          minimum: 0
        games:
          type: integer
          format: int32
          minimum: 0
        high_game:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        high_series:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        member_number:
          type: integer
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        next_average:
          type:
          - integer
          - 'null'
          format: int32
          description: The average for next week's handicap, which may still be their entering average.
          minimum: 0
        next_handicap:
          type: integer
          format: int32
          minimum: 0
        pinfall:
          type: integer
          format: int32
          minimum: 0
        points:
          type: number
          format: double
        team_number:
          type:
          - integer
          - 'null'
          description: The team that they were on in that week. In the latest standings, it is their team today.
          minimum: 0
    ModelKind:
      type: string
      description: |-
        How the bowler is modelled. `skill` is a real bowler of a given average. With `uniform`, every
        pin count that a ball can have is equally likely.
      enum:
      - skill
      - uniform
    MonitorCode:
      type: object
      required:
      - code
      properties:
        code:
          $ref: '#/components/schemas/PairingCode'
      additionalProperties: false
    MonitorSecret:
      type: string
      examples:
      - 9d1c6f0e2b7a48c3a5e4d8f17b306c92
      maxLength: 128
      minLength: 32
    MovedGame:
      type: object
      required:
      - event_number
      - stage_number
      - entry_number
      - name
      - game_number
      - round_before
      - round_after
      properties:
        entry_number:
          type: integer
          minimum: 0
        event_number:
          type: integer
          minimum: 0
        game_number:
          type: integer
          description: Among the entry's games in the stage.
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        round_after:
          type: integer
          minimum: 0
        round_before:
          type: integer
          minimum: 0
        stage_number:
          type: integer
          minimum: 0
    MovedWeek:
      type: object
      required:
      - week
      - before
      - after
      properties:
        after:
          $ref: '#/components/schemas/Date'
        before:
          $ref: '#/components/schemas/Date'
        week:
          type: integer
          minimum: 0
    Name:
      type: string
      description: 1 to 100 characters once trimmed, with no control characters.
      examples:
      - Ana
      minLength: 1
    Needs:
      type: object
      description: |-
        The easiest finish that reaches the target: the one with the fewest strikes, then the fewest
        spares, then the fewest pins.
      required:
      - strikes
      - spares
      - rolls
      properties:
        rolls:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: How many pins each remaining ball must knock down.
        spares:
          type: integer
          format: int32
          minimum: 0
        strikes:
          type: integer
          format: int32
          minimum: 0
    NewAccountEntry:
      type: object
      required:
      - date
      - shares
      properties:
        date:
          $ref: '#/components/schemas/Date'
        kind:
          oneOf:
          - $ref: '#/components/schemas/EntryKind'
            description: '`payment` unless set.'
          - type: 'null'
        note:
          oneOf:
          - $ref: '#/components/schemas/Note'
          - type: 'null'
        payer:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: |-
              Who handed the money over, or got it back. It need not be a member. By default, it is the member
              of the first share.
          - type: 'null'
        shares:
          type: array
          items:
            $ref: '#/components/schemas/Share'
          maxItems: 480
          minItems: 1
      additionalProperties: false
      examples:
      - date: 2026-09-08
        payer: Ana
        shares:
        - amount: 2000
          member_number: 1
          week: 1
        - amount: 2000
          member_number: 2
          week: 1
    NewBooking:
      type: object
      required:
      - name
      - size
      properties:
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 99
          minimum: 1
        minutes:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 1440
          minimum: 1
        name:
          $ref: '#/components/schemas/Name'
        size:
          type: integer
          format: int32
          maximum: 24
          minimum: 1
        time:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When they are due. Without it, they join the waiting list now.
          - type: 'null'
      additionalProperties: false
      examples:
      - game_count: 2
        name: Kim
        size: 4
    NewBowler:
      type: object
      properties:
        absent_games:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The numbers of the games that they miss, for which a blind stands in.
        average:
          type:
          - number
          - 'null'
          format: double
          description: For the handicap formula, the blind score and the odds.
          maximum: 300
          minimum: 0
        away:
          type:
          - boolean
          - 'null'
          description: The others bowl on without them, until this is false or the others have finished the game.
        bench:
          type:
          - boolean
          - 'null'
          description: In a Baker or Scotch match, they take no turn until they replace someone.
        bumpers:
          type:
          - boolean
          - 'null'
          description: Games that are bowled with bumpers stay out of statistics. A league has no bumpers.
        from_game:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            They skip the games before this one. In a complete match, the number after the last game adds
            that game for everyone.
          maximum: 12
          minimum: 1
        guest:
          type:
          - boolean
          - 'null'
          description: A guest's games belong to nobody's history. A league has no guests.
        handicap:
          type:
          - integer
          - 'null'
          format: int32
          description: The pins added to each game. This replaces the handicap from the formula.
          maximum: 300
          minimum: 0
        member_number:
          type:
          - integer
          - 'null'
          format: int32
          description: In a league's match, in place of `name`. They take a vacant seat, unless they replace someone.
          maximum: 1000
          minimum: 1
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Required, except for a vacancy.
          - type: 'null'
        replaces:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The number of the bowler whose team and position they take. Unless `from_game` says otherwise,
            they take over from the first game that is not finished, and that the replaced bowler has
            not begun. In a Baker or Scotch match, they take over with the next ball.
          maximum: 24
          minimum: 1
        skipped_games:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The numbers of the games that they take no part in.
        team:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: A bowler without a team is a side of their own.
          - type: 'null'
        vacant:
          type:
          - boolean
          - 'null'
          description: An empty seat, which scores the match's `vacancy_score`.
        withdrawn:
          type:
          - boolean
          - 'null'
      additionalProperties: false
      examples:
      - average: 142
        name: Di
        team: Pin Pals
    NewBowlerToken:
      type: object
      required:
      - name
      properties:
        name:
          $ref: '#/components/schemas/Name'
        read_only:
          type:
          - boolean
          - 'null'
          description: Get the token to share with a friend, which changes nothing.
      additionalProperties: false
      examples:
      - name: Ana
    NewFrame:
      type: object
      properties:
        notation:
          type:
          - string
          - 'null'
          description: Marks or pin counts, in place of `rolls`.
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ListedBall'
      additionalProperties: false
      examples:
      - rolls:
        - 7
        - 2
    NewGame:
      type: object
      properties:
        bowler:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        frame_count:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many frames it has: 10, unless given. The last one works as a tenth does.'
          maximum: 10
          minimum: 1
        game_number:
          type:
          - integer
          - 'null'
          format: int32
          description: Its place in a series, which orders games that have the same `started_at`.
          maximum: 1000000
          minimum: 1
        notation:
          type:
          - string
          - 'null'
          description: Marks or pin counts, in place of `rolls`.
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ListedBall'
          description: The balls so far. A free strike has no entry.
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        score:
          type:
          - integer
          - 'null'
          format: int32
          description: In place of balls, for a game known only by its total.
          maximum: 300
          minimum: 0
        started_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: Now, unless given.
          - type: 'null'
        tags:
          oneOf:
          - $ref: '#/components/schemas/TagChanges'
          - type: 'null'
      additionalProperties: false
      examples:
      - bowler: Ana
    NewLeague:
      type: object
      required:
      - name
      - first_date
      - week_count
      - lineup_size
      - teams
      properties:
        average_games:
          type:
          - integer
          - 'null'
          format: int32
          description: Makes averages roll, over at most this many of a member's latest games.
          maximum: 720
          minimum: 1
        average_order:
          oneOf:
          - $ref: '#/components/schemas/AverageOrder'
            description: '`date` unless set. A league from release 0.2.0 has `week`.'
          - type: 'null'
        award_min_games:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many games a member needs to appear in the season''s highs and awards: 0 unless set.'
          maximum: 720
          minimum: 0
        awards_for_substitutes:
          type:
          - boolean
          - 'null'
          description: With false, a member who has no team is left out of the season's highs and awards.
        blind_deduction:
          type:
          - integer
          - 'null'
          format: int32
          description: 'What a blind takes off the average: 10 unless set.'
          maximum: 300
          minimum: 0
        blind_percent:
          type:
          - integer
          - 'null'
          format: int32
          description: A blind is the average less this share, rounded down. It replaces `blind_deduction`.
          maximum: 100
          minimum: 0
        blind_without_average:
          oneOf:
          - $ref: '#/components/schemas/BlindWithoutAverage'
            description: '`vacancy` unless set. A league from release 0.2.0 has `no_handicap`.'
          - type: 'null'
        blinds_win_points:
          type:
          - boolean
          - 'null'
          description: Lets a blind or a vacancy win its position's points.
        dates:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Date'
          description: The dates on which the league meets, if they follow no pattern. The earliest becomes `first_date`.
          maxItems: 100
        dates_off:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Date'
          description: Dates with no bowling. Later weeks move on to the next night.
          maxItems: 100
        earn_within:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            How near to their averages those who are unopposed must bowl: 10 unless set. With null,
            they win the points whatever they bowl.
          maximum: 300
          minimum: 0
        entering_average_games:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many games a member bowls before their own average replaces the entering one: 9 unless set.'
          maximum: 720
          minimum: 0
        first_date:
          $ref: '#/components/schemas/Date'
        first_lane:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Pairings take consecutive pairs of lanes from here: 1 unless set.'
          maximum: 9999
          minimum: 1
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many games are bowled each week: 3 unless set.'
          maximum: 12
          minimum: 1
        handicap_formula:
          oneOf:
          - $ref: '#/components/schemas/HandicapFormula'
          - type: 'null'
        lanes:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: |-
            The lanes on which the league's token may start weeks. Unless set, they are those that its
            teams needed when the API key last added a team or changed `first_lane`. Setting this needs
            the key, and takes the league's matches off the lanes that it loses.
          maxItems: 200
        legal_lineup:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            A side with fewer bowlers who are not absent, vacant or skipped forfeits that game. Unless
            set, it is 0 in a match, and half the lineup in a league.
          maximum: 24
          minimum: 0
        lineup_size:
          type: integer
          format: int32
          description: How many bowl for a team.
          maximum: 8
          minimum: 1
        members:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/NewMember'
          maxItems: 1000
        name:
          $ref: '#/components/schemas/Name'
        notice:
          oneOf:
          - $ref: '#/components/schemas/Note'
            description: Shown to everyone, with the standings.
          - type: 'null'
        point_values:
          oneOf:
          - $ref: '#/components/schemas/PointChanges'
          - type: 'null'
        position_weeks:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Weeks in which first meets second, third meets fourth, and so on.
        roll_off_for_first:
          type:
          - boolean
          - 'null'
          description: |-
            Teams that end a segment level on points for first place then await a roll-off. Otherwise
            pins decide.
        roll_offs:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/RollOff'
          description: Replaces the whole list of the roll-offs that were bowled.
          maxItems: 64
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        segment_starts:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Weeks at which points start again.
        start_time:
          oneOf:
          - $ref: '#/components/schemas/TimeOfDay'
            description: 'When bowling starts: 19:00 unless set.'
          - type: 'null'
        teams:
          type: array
          items:
            $ref: '#/components/schemas/NewTeam'
          description: They are numbered from 1 in this order, as are the members.
          maxItems: 64
          minItems: 2
        time_zone:
          oneOf:
          - $ref: '#/components/schemas/Zone'
            description: The server's time zone, unless set.
          - type: 'null'
        vacancy_score:
          type:
          - integer
          - 'null'
          format: int32
          description: 'A vacant seat''s score, and the average for its handicap: 120 unless set.'
          maximum: 300
          minimum: 0
        week_count:
          type: integer
          format: int32
          maximum: 60
          minimum: 1
        weeks_apart:
          type:
          - integer
          - 'null'
          format: int32
          description: 'The league meets every this many weeks: 1 unless set.'
          maximum: 4
          minimum: 1
      additionalProperties: false
      examples:
      - first_date: 2026-09-08
        handicap_formula:
          basis: 220
          percent: 90
        lineup_size: 4
        members:
        - entering_average: 150
          name: Ana
          team_number: 1
        - name: Bo
        name: Tuesday Mixed
        teams:
        - name: Pin Pals
        - name: Splitters
        - name: Gutter Club
        week_count: 32
    NewMatch:
      type: object
      required:
      - bowlers
      properties:
        best_of:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            An odd number, which sets `game_count`. The first of two sides to win more than half of the
            games wins the match.
          maximum: 11
          minimum: 1
        blind_deduction:
          type:
          - integer
          - 'null'
          format: int32
          description: 'What a blind takes off the average: 10 unless set.'
          maximum: 300
          minimum: 0
        bowlers:
          type: array
          items:
            $ref: '#/components/schemas/NewBowler'
          description: In bowling order.
          maxItems: 24
          minItems: 1
        format:
          oneOf:
          - $ref: '#/components/schemas/MatchFormat'
          - type: 'null'
        frame_count:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many frames each game has: 10, unless given. The last one works as a tenth does.'
          maximum: 10
          minimum: 1
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          description: 1, unless given.
          maximum: 12
          minimum: 1
        handicap_formula:
          oneOf:
          - $ref: '#/components/schemas/HandicapFormula'
          - type: 'null'
        legal_lineup:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            A side with fewer bowlers who are not absent, vacant or skipped forfeits that game. Unless
            set, it is 0 in a match, and half the lineup in a league.
          maximum: 24
          minimum: 0
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        point_values:
          oneOf:
          - $ref: '#/components/schemas/PointChanges'
          - type: 'null'
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        side_handicaps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SideHandicap'
          description: In a Baker or Scotch match, the handicaps that replace the mean of a side's bowlers'.
        started_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: Now, unless given.
          - type: 'null'
        tags:
          oneOf:
          - $ref: '#/components/schemas/TagChanges'
            description: The match's games show these tags too.
          - type: 'null'
        vacancy_score:
          type:
          - integer
          - 'null'
          format: int32
          description: 'A vacant seat''s score, and the average for its handicap: 120 unless set.'
          maximum: 300
          minimum: 0
      additionalProperties: false
      examples:
      - bowlers:
        - average: 150
          name: Ana
          team: Pin Pals
        - handicap: 40
          name: Bo
          team: Splitters
        game_count: 3
        handicap_formula:
          basis: 220
          percent: 90
        name: Lanes 7 and 8
    NewMember:
      type: object
      required:
      - name
      properties:
        association_id:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: This and `contact` are private to the league's token and the API key.
          - type: 'null'
        carried_games:
          type:
          - integer
          - 'null'
          format: int32
          description: Games from before this league, which count only in their average.
          maximum: 1000
          minimum: 0
        carried_pins:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 300000
          minimum: 0
        contact:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Free text, such as Men or Women. Highs and awards are also listed for each division.
          - type: 'null'
        entering_average:
          type:
          - number
          - 'null'
          format: double
          maximum: 300
          minimum: 0
        former_teams:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FormerTeam'
          description: The teams that they were on before, for a league that is being rebuilt. It replaces `from_week`.
          maxItems: 60
        from_week:
          type:
          - integer
          - 'null'
          format: int32
          description: Their first week on that team. By default, it is the one after the team's latest match.
          maximum: 60
          minimum: 1
        left_from_week:
          type:
          - integer
          - 'null'
          format: int32
          description: The first week in which they are no longer in the league.
          maximum: 60
          minimum: 1
        name:
          $ref: '#/components/schemas/Name'
        team_number:
          type:
          - integer
          - 'null'
          format: int32
          description: Without one, they are a substitute.
          maximum: 64
          minimum: 1
      additionalProperties: false
      examples:
      - entering_average: 163
        name: Cy
        team_number: 2
    NewStageRollOff:
      type: object
      required:
      - entry_numbers
      properties:
        entry_numbers:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: All of the entries that are tied, in the order in which they finished it.
          maxItems: 2000
          minItems: 2
      additionalProperties: false
      examples:
      - entry_numbers:
        - 2
        - 1
    NewTeam:
      type: object
      description: A team of a league that is being created.
      required:
      - name
      properties:
        name:
          $ref: '#/components/schemas/Name'
        withdrawn_from_week:
          type:
          - integer
          - 'null'
          format: int32
          description: The first week in which it does not bowl, for a league that is being rebuilt.
          maximum: 60
          minimum: 1
      additionalProperties: false
    NewTournament:
      type: object
      required:
      - name
      properties:
        bowlers:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/TournamentBowlerFields'
          maxItems: 1000
        currency:
          type:
          - string
          - 'null'
          description: '`USD`, unless given.'
          pattern: ^[A-Za-z]{3}$
        date:
          oneOf:
          - $ref: '#/components/schemas/Date'
            description: Today, unless given.
          - type: 'null'
        events:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/EventFields'
          maxItems: 64
        handicap_formula:
          oneOf:
          - $ref: '#/components/schemas/HandicapFormula'
          - type: 'null'
        lanes:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: 'The lanes on which the tournament''s token may start matches: none, unless given.'
          maxItems: 200
        name:
          $ref: '#/components/schemas/Name'
        notice:
          type:
          - string
          - 'null'
        start_time:
          type:
          - string
          - 'null'
          description: Noon, unless given.
          pattern: ^[0-2]?[0-9]:[0-5][0-9]$
        time_zone:
          type:
          - string
          - 'null'
          description: The server's `--time-zone`, unless given.
      additionalProperties: false
      examples:
      - bowlers:
        - average: 169
          name: Ana
        - average: 201
          name: Bo
        date: 2027-04-10
        events:
        - entries:
          - bowler_numbers:
            - 1
          - bowler_numbers:
            - 2
          name: Singles
          prizes:
          - 50000
          stages:
          - game_count: 3
            kind: pins
        handicap_formula:
          basis: 235
          percent: 90
        name: Spring Open
    NewVisit:
      type: object
      description: A limit that is left out does not apply.
      properties:
        booking_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Takes that booking off the list. It supplies the fields that are left out here.
        bowler_count:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 24
          minimum: 1
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          description: How many games each bowler may bowl.
          maximum: 99
          minimum: 1
        minutes:
          type:
          - integer
          - 'null'
          format: int32
          description: These run from now.
          maximum: 1440
          minimum: 1
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
      additionalProperties: false
      examples:
      - bowler_count: 4
        game_count: 2
        name: Kim
    Next:
      type: object
      description: The ball that a game waits for.
      required:
      - frame
      - ball
      - pins_standing
      properties:
        ball:
          type: integer
          format: int32
          description: The ball within the frame, from 1.
          minimum: 0
        frame:
          type: integer
          format: int32
          description: The frame, from 1.
          minimum: 0
        pins_standing:
          type: integer
          format: int32
          description: The most pins that the ball can take.
          minimum: 0
    NextOnLane:
      type: object
      required:
      - up
      properties:
        up:
          oneOf:
          - $ref: '#/components/schemas/LaneUp'
            description: Null if nobody is up on this lane.
          - type: 'null'
    NextSeason:
      type: object
      required:
      - name
      - first_date
      properties:
        first_date:
          $ref: '#/components/schemas/Date'
        name:
          $ref: '#/components/schemas/Name'
      additionalProperties: false
      examples:
      - first_date: 2027-09-07
        name: Tuesday Mixed 2027
    Note:
      type: string
      maxLength: 1000
    Odds:
      type: object
      description: How the game will end, computed exactly for a model of the bowler.
      required:
      - model
      - average
      - mean
      - p10
      - p50
      - p90
      - distribution
      - target
      properties:
        average:
          type:
          - number
          - 'null'
          format: double
          description: The average that was assumed. Null for the uniform model.
        distribution:
          type: array
          items:
            $ref: '#/components/schemas/ScoreChance'
          description: Every final score that is still possible, with its probability.
        mean:
          type: number
          format: double
          description: The expected final score.
        model:
          $ref: '#/components/schemas/ModelKind'
        p10:
          type: integer
          description: |-
            The 10th percentile: the lowest score that the game has at least a 10% chance of not
            exceeding.
          minimum: 0
        p50:
          type: integer
          description: The 50th percentile, or median, of the final score.
          minimum: 0
        p90:
          type: integer
          description: The 90th percentile of the final score.
          minimum: 0
        target:
          oneOf:
          - $ref: '#/components/schemas/TargetOdds'
            description: The odds of reaching `target_score`. Null unless that was given.
          - type: 'null'
    Overlap:
      type: object
      description: One bowler's day, as it is stored and as the file has it.
      required:
      - bowler
      - date
      - stored_scores
      - file_scores
      properties:
        bowler:
          $ref: '#/components/schemas/Name'
        date:
          type: string
          format: date
        file_scores:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
        stored_scores:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The scores of all their games that day outside matches, in order, before the import.
    OwedMatch:
      type: object
      required:
      - week
      - date
      - team_numbers
      - match_id
      - postponed_to
      properties:
        date:
          $ref: '#/components/schemas/Date'
          description: The week's date.
        match_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null until the match exists.
        postponed_to:
          oneOf:
          - $ref: '#/components/schemas/Date'
          - type: 'null'
        team_numbers:
          type: array
          items:
            type: integer
            minimum: 0
          description: Two teams, or one for a bye that must earn its points.
        week:
          type: integer
          minimum: 0
    Pairing:
      type: object
      required:
      - team_numbers
      - lanes
      - match_id
      properties:
        lanes:
          type: array
          items:
            type: integer
            minimum: 0
        match_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null until the match exists.
        postponed_to:
          $ref: '#/components/schemas/Date'
          description: This is present only if the pairing was postponed.
        team_numbers:
          type: array
          items:
            type: integer
            minimum: 0
          description: Two teams, or one for a bye.
    PairingCode:
      type: string
      examples:
      - 7KQ2-M9XD
      pattern: ^[0-9A-TV-Za-tv-z]{4}[- ]?[0-9A-TV-Za-tv-z]{4}$
    PairingProgress:
      type: object
      required:
      - paired
      properties:
        paired:
          type: boolean
          description: True once a monitor has taken the lane.
    PairingReply:
      type: object
      description: All three fields are null until the centre has its first lane.
      required:
      - code
      - lane_id
      - token
      properties:
        code:
          oneOf:
          - $ref: '#/components/schemas/PairingCode'
            description: What to show while the monitor waits. It changes every ten minutes.
          - type: 'null'
        lane_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Set once the desk has typed the code.
        token:
          type:
          - string
          - 'null'
          description: That lane's token. It stays null on a server that has no API key.
    PairingRequest:
      type: object
      required:
      - secret
      properties:
        secret:
          $ref: '#/components/schemas/MonitorSecret'
          description: The monitor makes this up at random, and uses it until it is paired.
      additionalProperties: false
    PairingSide:
      type: object
      required:
      - entry_number
      - seed
      - first_game
      - lane
      - games
      - total
      - wins
      properties:
        entry_number:
          type:
          - integer
          - 'null'
          description: Null until it is known, and opposite a bye.
          minimum: 0
        first_game:
          type:
          - integer
          - 'null'
          description: Which of the entry's games in the stage is this match's first, counting from 1.
          minimum: 0
        games:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: With handicap. Null is a game that is still to be finished.
        lane:
          type:
          - integer
          - 'null'
          description: The lane on which it starts, once the match has been started on the lanes.
          minimum: 0
        seed:
          type:
          - integer
          - 'null'
          minimum: 0
        total:
          type: integer
          format: int32
          minimum: 0
        wins:
          type: number
          format: double
          description: The games that it won, where a tie is half a win.
    PairingStatus:
      type: string
      description: '`waiting` lacks an entry that an earlier match decides. `tied` needs a roll-off.'
      enum:
      - waiting
      - open
      - tied
      - complete
      - bye
    PartTotal:
      type: object
      required:
      - name
      - prize_fund
      - due
      - season
      properties:
        due:
          type: integer
          format: int64
          description: Up to `week`.
        name:
          $ref: '#/components/schemas/Name'
        prize_fund:
          type: boolean
        season:
          type: integer
          format: int64
          description: For the whole season.
    PayoutChange:
      type: object
      required:
      - bowler_number
      - name
      - before
      - after
      - paid_out
      properties:
        after:
          type: integer
          format: int64
        before:
          type: integer
          format: int64
        bowler_number:
          type: integer
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        paid_out:
          type: integer
          format: int64
          description: What they have been handed already.
    Phrase:
      type: object
      description: The summary in parts, for an app that words it by itself.
      required:
      - marks
      - rack_pins
      - ball_pins
      - is_only_way
      properties:
        ball_pins:
          type:
          - integer
          - 'null'
          format: int32
          description: At least this many pins with the next ball. There are then no `marks`.
          minimum: 0
        is_only_way:
          type: boolean
          description: True if no other finish reaches the target. Only then does the bowler *need* it.
        marks:
          type: array
          items:
            type: string
          description: The next marks, in order. Each is `strike`, `spare`, or `mark` for either.
        rack_pins:
          type:
          - integer
          - 'null'
          format: int32
          description: After those, at least this many pins of the next rack, with as many balls as the game allows.
          minimum: 0
    PlainStats:
      type: object
      description: A bowler's statistics over complete ten-frame games that were not simulated, and had no bumpers.
      required:
      - games
      - games_with_balls
      - pinfall
      - average
      - high_game
      - high_series
      - games_of_200
      - games_of_300
      - longest_strike_run
      - frames
      - clean_games
      - first_ball_average
      - strikes
      - spares
      - single_pin_spares
      - splits
      - leaves
      properties:
        average:
          type:
          - number
          - 'null'
          format: double
          description: The mean score. Null if there are no games.
        clean_games:
          type: integer
          format: int64
          description: How many games had no open frame.
          minimum: 0
        first_ball_average:
          type:
          - number
          - 'null'
          format: double
          description: The mean pin count of the first ball at a full rack. Null if no game's balls are known.
        frames:
          type: array
          items:
            $ref: '#/components/schemas/FrameResults'
          description: How each frame went, from the first to the tenth. The tenth counts by its first rack.
        games:
          type: integer
          format: int64
          description: How many games were counted.
          minimum: 0
        games_of_200:
          type: integer
          format: int64
          description: How many games were 200 or more. That includes the 300s.
          minimum: 0
        games_of_300:
          type: integer
          format: int64
          minimum: 0
        games_with_balls:
          type: integer
          format: int64
          description: |-
            How many of the games were recorded ball by ball, and not only as a total. Only these count
            towards `longest_strike_run`, `frames`, `clean_games`, `first_ball_average`, the strike, spare and split rates, and
            `leaves`.
          minimum: 0
        high_game:
          type:
          - integer
          - 'null'
          format: int32
          description: The highest score. Null if there are no games.
          minimum: 0
        high_series:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The highest three-game total. Three or more games with one `started_at` are a series: the first
            three. The day's other games, in order, make one more. Null if there is no series.
          minimum: 0
        leaves:
          type: array
          items:
            $ref: '#/components/schemas/Leave'
          description: |-
            Spares made for each set of pins left standing, with the most frequent first. Only balls
            that were recorded with `standing` are counted.
        longest_strike_run:
          type: integer
          format: int32
          description: The most strikes in a row within one game.
          minimum: 0
        pinfall:
          type: integer
          format: int64
          description: The sum of the scores.
          minimum: 0
        single_pin_spares:
          $ref: '#/components/schemas/Rate'
          description: Spares made when one pin was standing.
        spares:
          $ref: '#/components/schemas/Rate'
          description: Spares made. Every second ball at a rack counts as a chance.
        splits:
          $ref: '#/components/schemas/Rate'
          description: Spares made after a split.
        strikes:
          $ref: '#/components/schemas/Rate'
          description: Strikes made. Every first ball at a full rack counts as a chance.
    PointChanges:
      type: object
      description: |-
        A side's points for each game and for the series are 1 by default, and a bowler's are 0. Null puts
        back the default.
      properties:
        bowler_game:
          type:
          - number
          - 'null'
          format: double
          maximum: 1000
          minimum: 0
        bowler_series:
          type:
          - number
          - 'null'
          format: double
          maximum: 1000
          minimum: 0
        game:
          type:
          - number
          - 'null'
          format: double
          maximum: 1000
          minimum: 0
        series:
          type:
          - number
          - 'null'
          format: double
          maximum: 1000
          minimum: 0
      additionalProperties: false
    PointValues:
      type: object
      description: The points for winning each game, and for the most pins in the series.
      required:
      - game
      - series
      - bowler_game
      - bowler_series
      properties:
        bowler_game:
          type: number
          format: double
          description: |-
            In a match of two sides, the points for beating the opposing bowler in the same position in
            one game. `bowler_series` is the same for the series.
        bowler_series:
          type: number
          format: double
        game:
          type: number
          format: double
        series:
          type: number
          format: double
    PointsChange:
      type: object
      required:
      - week
      - team_numbers
      - before
      - after
      properties:
        after:
          type: array
          items:
            type: number
            format: double
        before:
          type: array
          items:
            type: number
            format: double
          description: The points that each of those teams won.
        team_numbers:
          type: array
          items:
            type: integer
            minimum: 0
        week:
          type: integer
          minimum: 0
    Postponement:
      type: object
      description: |-
        Gives one pairing a date of its own. While it has one, the week's pairings are not drawn again, and a
        position week's no longer follow the standings.
      required:
      - team_number
      - date
      properties:
        date:
          oneOf:
          - $ref: '#/components/schemas/Date'
            description: Null puts the pairing back on its week's date.
          - type: 'null'
        team_number:
          type: integer
          format: int32
          description: Either team of the pairing.
          maximum: 64
          minimum: 1
      additionalProperties: false
    PreBowl:
      type: object
      description: What is held for one team in one week.
      required:
      - team_number
      - lineup
      - points_override
      properties:
        lineup:
          type: array
          items:
            $ref: '#/components/schemas/HeldLine'
          description: When the week begins, the team's other members fill the positions that are not here.
        points_override:
          type:
          - number
          - 'null'
          format: double
        team_number:
          type: integer
          minimum: 0
    PreBowls:
      type: object
      required:
      - pre_bowls
      properties:
        effects:
          $ref: '#/components/schemas/LeagueEffects'
          description: This is present only in a dry run.
        pre_bowls:
          type: array
          items:
            $ref: '#/components/schemas/PreBowl'
          description: One for each team that has any in that week.
    Prize:
      type: object
      required:
      - reason
      - place
      - segment
      - award
      - division
      - value
      - team_number
      - member_number
      - amount
      properties:
        amount:
          type: integer
          format: int64
        award:
          oneOf:
          - $ref: '#/components/schemas/AwardKind'
          - type: 'null'
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        member_number:
          type:
          - integer
          - 'null'
          minimum: 0
        place:
          type:
          - integer
          - 'null'
          description: Set for a place or an award.
          minimum: 0
        reason:
          type: string
          enum:
          - place
          - segment
          - award
          - points
        segment:
          type:
          - integer
          - 'null'
          minimum: 0
        team_number:
          type:
          - integer
          - 'null'
          description: The winner is either a team or a member.
          minimum: 0
        value:
          type:
          - number
          - 'null'
          format: double
          description: The points, or the award's figure.
    PrizeList:
      type: object
      description: Every field may be left out. Those who tie share the prizes for the places that they cover, rounded down.
      properties:
        awards:
          type: array
          items:
            $ref: '#/components/schemas/AwardPrizes'
          default: []
          maxItems: 100
        fund:
          type:
          - integer
          - 'null'
          format: int32
          description: What there is to pay out. Unless set, it is what the whole season's fees put into the prize fund.
          default: null
          maximum: 1000000000
          minimum: 0
        one_prize_each:
          type: boolean
          description: A member who wins a prize for one award is passed over in those that come later in `awards`.
          default: false
        per_point:
          type:
          - integer
          - 'null'
          format: int32
          description: For each point that a team won in the season.
          default: null
          maximum: 1000000000
          minimum: 0
        per_segment:
          type:
          - integer
          - 'null'
          format: int32
          description: For the winner of each segment of a split season.
          default: null
          maximum: 1000000000
          minimum: 0
        places:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: For the teams, by their final places.
          default: []
          maxItems: 64
        rest_by_points:
          type: boolean
          description: Shares whatever the other prizes leave of the fund among the teams, by their points. It replaces `per_point`.
          default: false
      additionalProperties: false
    Problem:
      allOf:
      - type: object
        required:
        - detail
        properties:
          detail:
            type: string
            description: An English sentence that tells a person what is wrong, or what to change.
          reason:
            type: string
            description: |-
              A name for this sentence, with which a client can word it in another language. Later releases
              may add reasons, or replace one with finer ones.
          values:
            type: object
            description: The names and numbers in the sentence. A user's text is cut short after 40 characters.
            additionalProperties: {}
            propertyNames:
              type: string
      - type: object
        properties:
          ball:
            type:
            - integer
            - 'null'
            format: int32
            description: The ball at fault, within that frame.
            minimum: 0
          field:
            type:
            - string
            - 'null'
            description: The field, query parameter or header at fault, such as `rolls[2].pins`.
          frame:
            type:
            - integer
            - 'null'
            format: int32
            description: The frame at fault.
            minimum: 0
          pins_standing:
            type:
            - integer
            - 'null'
            format: int32
            description: How many pins stood before that ball.
            minimum: 0
      - type: object
        required:
        - title
        - status
        - code
        properties:
          code:
            type: string
            description: A stable name for the kind of error, for programs to act on. Later releases may add codes.
          columns:
            type: array
            items:
              $ref: '#/components/schemas/ColumnNote'
            description: How a refused import understood its file's columns, up to 100 of them. Empty if it found no header.
          errors:
            type: array
            items:
              $ref: '#/components/schemas/LineNote'
            description: The rows at fault in an import, up to 100.
          sheets:
            type: array
            items:
              type: string
            description: The sheets of a refused import's workbook. Empty for text.
          status:
            type: integer
            format: int32
            minimum: 0
          title:
            type: string
            description: The name of the HTTP status.
      description: Why a request was refused. A refused request changes nothing.
    RandomGame:
      type: object
      properties:
        average:
          type:
          - number
          - 'null'
          format: double
          description: Bowl like a real bowler of this average under standard rules.
          maximum: 250
          minimum: 50
        bowler:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        frame_count:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many frames it has: 10, unless given. The last one works as a tenth does.'
          maximum: 10
          minimum: 1
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        seed:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The same seed gives the same game. Without `average`, that holds in every release. The server
            picks one unless it is given.
          maximum: 9007199254740991
          minimum: 0
        tags:
          oneOf:
          - $ref: '#/components/schemas/TagChanges'
          - type: 'null'
      additionalProperties: false
      examples:
      - seed: 42
    RankBy:
      type: string
      description: |-
        What a combined event ranks by. `average` and `pins_over_average` go without handicap, and `points`
        are for the place in each event.
      enum:
      - total
      - average
      - pins_over_average
      - points
    Rate:
      type: object
      description: How often something was made, out of the chances to make it.
      required:
      - made
      - chances
      properties:
        chances:
          type: integer
          format: int64
          minimum: 0
        made:
          type: integer
          format: int64
          minimum: 0
    Recap:
      type: object
      description: One team's night. Sending it again corrects it, and never wipes balls.
      required:
      - lineup
      properties:
        bowled_on:
          oneOf:
          - $ref: '#/components/schemas/Date'
            description: When the team bowled, if not on its pairing's date. A date before the week's makes it a pre-bowl.
          - type: 'null'
        lineup:
          type: array
          items:
            $ref: '#/components/schemas/RecapLine'
          description: In bowling order. Positions that it leaves out are filled with vacancies.
          maxItems: 24
        points_override:
          type:
          - number
          - 'null'
          format: double
          description: It replaces the points that the team won that week, and the rest count as lost.
          maximum: 1000
          minimum: 0
      additionalProperties: false
      examples:
      - lineup:
        - member_number: 1
          scores:
          - 180
          - 165
          - 201
        - absent_games:
          - 1
          member_number: 2
          scores:
          - null
          - 150
          - 149
        - vacant: true
    RecapLine:
      type: object
      properties:
        absent_games:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
        average:
          type:
          - number
          - 'null'
          format: double
          description: Replaces the average from the league, for this night only.
          maximum: 300
          minimum: 0
        bowled_on:
          oneOf:
          - $ref: '#/components/schemas/Date'
            description: When this bowler bowled, if not with their team.
          - type: 'null'
        extra:
          type:
          - boolean
          - 'null'
          description: True for a member who takes no seat. Their `scores` count only for their average.
        from_game:
          type:
          - integer
          - 'null'
          format: int32
          description: The substitute's first game. Unless given, it is the first with a score or an absence.
          maximum: 12
          minimum: 1
        handicap:
          type:
          - integer
          - 'null'
          format: int32
          description: Replaces the handicap from the league's formula, for this night only.
          maximum: 300
          minimum: 0
        member_number:
          type:
          - integer
          - 'null'
          format: int32
          description: Required, except for a vacancy.
          maximum: 1000
          minimum: 1
        replaces_position:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            Makes this an added line, for a substitute who takes that position. That may be a member who has
            another line, for other games.
          maximum: 8
          minimum: 1
        scores:
          type:
          - array
          - 'null'
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: From game 1 on. Null clears a total and keeps balls. A score for an absent game is its blind.
        skipped_games:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Games in which nobody has this line's seat, or in which another line does.
        vacant:
          type:
          - boolean
          - 'null'
      additionalProperties: false
    Renamed:
      type: object
      required:
      - renamed
      properties:
        renamed:
          type: integer
          description: How many games now have the new name and did not before.
          minimum: 0
    Renaming:
      type: object
      required:
      - from
      - to
      properties:
        from:
          $ref: '#/components/schemas/Name'
          description: In any letter case.
        to:
          $ref: '#/components/schemas/Name'
      additionalProperties: false
      examples:
      - from: Anna
        to: Ana
    ReplacedScore:
      type: object
      required:
      - event_number
      - stage_number
      - entry_number
      - name
      - game_number
      - before
      - after
      - has_balls
      properties:
        after:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        before:
          type: integer
          format: int32
          minimum: 0
        entry_number:
          type: integer
          minimum: 0
        event_number:
          type: integer
          minimum: 0
        game_number:
          type: integer
          description: Among the entry's games in the stage.
          minimum: 0
        has_balls:
          type: boolean
          description: It was scored ball by ball, and would lose its balls.
        name:
          $ref: '#/components/schemas/Name'
          description: The bowler, or a Baker or Scotch side.
        stage_number:
          type: integer
          minimum: 0
    RollOff:
      type: object
      description: The result of a roll-off. Its games count in no average.
      required:
      - team_numbers
      properties:
        segment:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            Its teams share out the places that they hold at the end of this segment. With null, it is for
            the title, and its teams take the season's first places.
          maximum: 60
          minimum: 1
        team_numbers:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: In the order in which they finished, with the winner first.
          maxItems: 64
          minItems: 2
        totals:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Each team's pins, in the same order. They are only shown, and may be left out.
      additionalProperties: false
    Roster:
      type: object
      description: '`teams` and `members` have the form that creating a league takes.'
      required:
      - teams
      - members
      - ignored_columns
      properties:
        ignored_columns:
          type: array
          items:
            type: string
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        teams:
          type: array
          items:
            $ref: '#/components/schemas/NewTeam'
    Rules:
      type: string
      description: How a game is scored. Later releases may add rules with other ball counts, marks and maximums.
      enum:
      - standard
      - current_frame
      - nine_pin_no_tap
      - eight_pin_no_tap
      - seven_pin_no_tap
      - three_six_nine
    ScoreBatch:
      type: object
      required:
      - entries
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/ScoreBatchItem'
          maxItems: 2000
      additionalProperties: false
      examples:
      - entries:
        - entry_number: 1
          scores:
          - - 202
            - 226
            - 170
    ScoreBatchItem:
      type: object
      description: '`scores` and `previous` are as in the request for one entry.'
      required:
      - entry_number
      - scores
      properties:
        entry_number:
          type: integer
          format: int32
          maximum: 2000
          minimum: 1
        previous:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
          maxItems: 8
        scores:
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
          maxItems: 8
      additionalProperties: false
    ScoreChance:
      type: object
      required:
      - score
      - probability
      properties:
        probability:
          type: number
          format: double
        score:
          type: integer
          minimum: 0
    ScoreChange:
      type: object
      required:
      - week
      - team_number
      - member_number
      - game
      - before
      - after
      properties:
        after:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        before:
          type: integer
          format: int32
          minimum: 0
        game:
          type: integer
          minimum: 0
        member_number:
          type: integer
          minimum: 0
        team_number:
          type: integer
          minimum: 0
        week:
          type: integer
          minimum: 0
    Scoreboard:
      type: object
      description: A game's score, frame by frame.
      required:
      - rules
      - frame_count
      - status
      - score
      - max_score
      - next
      - notation
      - frames
      properties:
        frame_count:
          type: integer
          format: int32
          description: 'How many frames the game has: 10, unless it is a short one.'
          minimum: 0
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
          description: The frames that have begun.
        max_score:
          type: integer
          format: int32
          description: The final score if every remaining ball clears its rack.
          minimum: 0
        next:
          oneOf:
          - $ref: '#/components/schemas/Next'
            description: The ball that it waits for, while it is in progress.
          - type: 'null'
        notation:
          type: string
          description: The marks, with a space between frames and a split's count in brackets.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The rules that score it.
        score:
          type: integer
          format: int32
          description: |-
            Every pin and bonus so far: the final score if every remaining ball misses, but for any free
            strikes still to come.
          minimum: 0
        status:
          $ref: '#/components/schemas/Status'
          description: Whether it is still being bowled.
    SeasonAwards:
      allOf:
      - type: object
        required:
        - is_over
        - segments
        - champion
        - places
        properties:
          champion:
            type:
            - integer
            - 'null'
            description: Null until the season is over and one team is first.
            minimum: 0
          is_over:
            type: boolean
            description: True once every match of the season is complete.
          places:
            type: array
            items:
              $ref: '#/components/schemas/FinalPlace'
            description: The teams' places for the whole season, as they stand.
          segments:
            type: array
            items:
              $ref: '#/components/schemas/SegmentResult'
      - type: object
        required:
        - awards
        properties:
          awards:
            type: array
            items:
              $ref: '#/components/schemas/Award'
    SeasonResult:
      allOf:
      - $ref: '#/components/schemas/WeekResult'
      - type: object
        required:
        - week
        - date
        - members
        properties:
          date:
            $ref: '#/components/schemas/Date'
          members:
            type: array
            items:
              $ref: '#/components/schemas/MemberResult'
          week:
            type: integer
            minimum: 0
    SeasonResults:
      type: object
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonResult'
          description: By week, and then by lanes.
    SegmentResult:
      type: object
      required:
      - number
      - first_week
      - last_week
      - is_over
      - leaders
      - awaits_roll_off
      properties:
        awaits_roll_off:
          type: boolean
        first_week:
          type: integer
          minimum: 0
        is_over:
          type: boolean
          description: True once every match of the segment is complete.
        last_week:
          type: integer
          minimum: 0
        leaders:
          type: array
          items:
            type: integer
            minimum: 0
          description: The team in first place, or those that share it. It is empty until the segment has a result.
        number:
          type: integer
          minimum: 0
    Share:
      type: object
      description: The part of an entry that goes to one member's balance.
      required:
      - member_number
      - amount
      properties:
        amount:
          type: integer
          format: int32
          maximum: 1000000000
          minimum: 1
        member_number:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
        week:
          type:
          - integer
          - 'null'
          format: int32
          description: The week that it is for. Without one, it goes to the oldest weeks that are unpaid.
          maximum: 60
          minimum: 1
      additionalProperties: false
    SideBracket:
      type: object
      required:
      - rounds
      - winners
      properties:
        rounds:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/BracketSide'
          description: |-
            Three rounds, of four matches, two and one. A match lists those who have reached it, who are more
            than two after a tie.
        winners:
          type: array
          items:
            $ref: '#/components/schemas/BracketWinner'
          description: The finalists, best first, once the final is decided.
    SideBracketChange:
      type: object
      required:
      - number
      - before
      - after
      properties:
        after:
          type: array
          items:
            $ref: '#/components/schemas/BracketWinner'
          description: Empty if the bracket would be unfinished or gone.
        before:
          type: array
          items:
            $ref: '#/components/schemas/BracketWinner'
        number:
          type: integer
          description: Among the pot's brackets.
          minimum: 0
    SideBracketEntry:
      type: object
      required:
      - bowler_number
      - count
      properties:
        bowler_number:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
        count:
          type: integer
          format: int32
          description: How many brackets they have bought.
          maximum: 200
          minimum: 1
      additionalProperties: false
    SideBracketFields:
      type: object
      required:
      - name
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/SideBracketEntry'
          maxItems: 1000
        entry_fee:
          type:
          - integer
          - 'null'
          format: int64
          description: For one place in one bracket. It is private, and is read from the tournament's accounts.
          maximum: 1000000000
          minimum: 0
        first_game:
          type:
          - integer
          - 'null'
          format: int32
          description: 'The first of the three games, in the event''s first stage: 1 unless given.'
          maximum: 46
          minimum: 1
        name:
          $ref: '#/components/schemas/Name'
        prizes:
          type: array
          items:
            type: integer
            format: int64
          description: What each bracket pays its winner and its runner-up.
          maxItems: 2
        scratch:
          type: boolean
          description: Without handicap. Otherwise they use the tournament's formula, even in a scratch event.
        squad:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: They use each bowler's entry in this squad. Otherwise it is the bowler's first entry.
          - type: 'null'
      additionalProperties: false
      examples:
      - entries: []
        entry_fee: 500
        name: Handicap brackets
        prizes:
        - 2500
        - 1000
    SideBracketPot:
      type: object
      required:
      - number
      - name
      - scratch
      - squad
      - first_game
      - prizes
      - drawn
      - entries
      - brackets
      properties:
        brackets:
          type: array
          items:
            $ref: '#/components/schemas/SideBracket'
        drawn:
          type: boolean
        entries:
          type: array
          items:
            $ref: '#/components/schemas/BracketBowler'
        first_game:
          type: integer
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        number:
          type: integer
          minimum: 0
        prizes:
          type: array
          items:
            type: integer
            format: int64
        scratch:
          type: boolean
        squad:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
    SideBracketPotChange:
      type: object
      required:
      - number
      - name
      - loses_draw
      - brackets
      properties:
        brackets:
          type: array
          items:
            $ref: '#/components/schemas/SideBracketChange'
        loses_draw:
          type: boolean
          description: Its brackets would be undone, drawn again or deleted.
        name:
          $ref: '#/components/schemas/Name'
        number:
          type: integer
          description: As it is before the change.
          minimum: 0
    SideBrackets:
      type: object
      required:
      - pots
      properties:
        pots:
          type: array
          items:
            $ref: '#/components/schemas/SideBracketPot'
          description: Each has the brackets that are sold on the same terms.
    SideHandicap:
      type: object
      description: A side's handicap for each game, in place of the mean of its bowlers'.
      required:
      - team
      - handicap
      properties:
        handicap:
          type: integer
          format: int32
          maximum: 300
          minimum: 0
        team:
          $ref: '#/components/schemas/Name'
      additionalProperties: false
    SideOdds:
      type: object
      required:
      - name
      - bowler_numbers
      - game
      - series
      properties:
        bowler_numbers:
          type: array
          items:
            type: integer
            minimum: 0
          description: These identify the side in the standings, since two sides may have the same name.
        game:
          $ref: '#/components/schemas/Chances'
        name:
          $ref: '#/components/schemas/Name'
        series:
          $ref: '#/components/schemas/Chances'
    SideResult:
      allOf:
      - $ref: '#/components/schemas/Totals'
      - type: object
        required:
        - name
        - bowler_numbers
        - rank
        - points
        - team_number
        - points_lost
        - points_unearned
        - points_override
        - winner
        - games_won
        - games_forfeited
        - up
        - last_ball
        properties:
          bowler_numbers:
            type: array
            items:
              type: integer
              minimum: 0
          games_forfeited:
            type: array
            items:
              type: integer
              minimum: 0
            description: The numbers of the games so far in which it is short of a legal lineup.
          games_won:
            type: array
            items:
              type: integer
              minimum: 0
            description: The numbers of the games that it won or tied.
          handicap:
            type: integer
            format: int32
            description: The pins added to each of its games. This is present only in a Baker or Scotch match.
            minimum: 0
          last_ball:
            oneOf:
            - $ref: '#/components/schemas/LastBall'
              description: What an undo for this side would take back.
            - type: 'null'
          name:
            $ref: '#/components/schemas/Name'
          points:
            type: number
            format: double
            description: |-
              The side's points, including those that its bowlers won themselves. Ties split the points,
              so this may be a fraction.
          points_lost:
            type:
            - number
            - 'null'
            format: double
          points_override:
            type:
            - number
            - 'null'
            format: double
            description: Points that the team's recap set by hand.
          points_unearned:
            type:
            - number
            - 'null'
            format: double
          rank:
            type: integer
            description: By `total`. Tied sides share a rank.
            minimum: 0
          team_number:
            type:
            - integer
            - 'null'
            description: This and the next three are null outside a league.
            minimum: 0
          up:
            oneOf:
            - $ref: '#/components/schemas/Up'
              description: Whose ball is next on this side.
            - type: 'null'
          winner:
            type: boolean
            description: |-
              True once the match is complete, if this side has the most points. Where no points are at
              stake, it goes by pins. With `best_of`, it goes by `wins`.
          wins:
            type: number
            format: double
            description: The games that it has won, where a tie is half a win. This is present only with `best_of`.
      description: One side's pins, points and rank.
    SimilarName:
      type: object
      required:
      - line
      - name
      - similar_to
      properties:
        line:
          type: integer
          format: int64
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        similar_to:
          $ref: '#/components/schemas/Name'
    StageKind:
      type: string
      enum:
      - pins
      - round_robin
      - stepladder
      - bracket
    StagePairing:
      type: object
      description: One match of a stage. They are listed by round, and within a bracket's round from top to bottom.
      required:
      - round
      - status
      - sides
      - winner
      - by_roll_off
      - by_forfeit
      - position_round
      - match_id
      properties:
        by_forfeit:
          type: boolean
          description: The loser withdrew before it was finished.
        by_roll_off:
          type: boolean
        match_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The match in which it is scored ball by ball, if it has been started on lanes.
        position_round:
          type: boolean
        round:
          type: integer
          minimum: 0
        sides:
          type: array
          items:
            $ref: '#/components/schemas/PairingSide'
        status:
          $ref: '#/components/schemas/PairingStatus'
        winner:
          type:
          - integer
          - 'null'
          description: The entry that won it, or that has the bye of a bracket.
          minimum: 0
    StageProgress:
      type: object
      required:
      - number
      - kind
      - name
      - complete
      - cut_would_differ
      - seeds_would_differ
      - pairings
      - roll_offs
      properties:
        complete:
          type: boolean
        cut_would_differ:
          type: boolean
          description: Other entries would reach it now.
        kind:
          $ref: '#/components/schemas/StageKind'
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        number:
          type: integer
          minimum: 0
        pairings:
          type: array
          items:
            $ref: '#/components/schemas/StagePairing'
          description: Empty for `pins`.
        roll_offs:
          type: array
          items:
            $ref: '#/components/schemas/StageRollOff'
        seeds_would_differ:
          type: boolean
          description: The same entries would reach it now, in another order.
    StageRollOff:
      type: object
      required:
      - number
      - entry_numbers
      - applies
      properties:
        applies:
          type: boolean
          description: False if a correction has left it no tie to settle.
        entry_numbers:
          type: array
          items:
            type: integer
            minimum: 0
          description: With the winner first.
        number:
          type: integer
          minimum: 0
    StageRules:
      type: object
      description: A reply has every field that applies to the stage's kind.
      required:
      - kind
      properties:
        best_of:
          type:
          - integer
          - 'null'
          format: int32
          description: For `stepladder` and `bracket`, an odd number in place of `game_count`.
          maximum: 11
          minimum: 1
        carry_pins:
          type:
          - boolean
          - 'null'
          description: 'For a later `pins` or `round_robin`, whether it starts from the earlier total: true unless set.'
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            For `pins`, each entry's games: 3 unless set. For `stepladder` and `bracket`, the games of each
            match: 1 unless set, and at most 12.
          maximum: 48
          minimum: 1
        kind:
          $ref: '#/components/schemas/StageKind'
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        position_round:
          type:
          - boolean
          - 'null'
          description: For `round_robin`, a last round in which first meets second, third meets fourth, and so on.
        series_length:
          type:
          - integer
          - 'null'
          format: int32
          description: 'The games in a series, for `series_spread`: 3 unless set.'
          maximum: 48
          minimum: 1
        take:
          type:
          - integer
          - 'null'
          format: int32
          description: How many entries come from the stage before. Every stage but the first needs it.
          maximum: 2000
          minimum: 1
        tie_bonus:
          type:
          - integer
          - 'null'
          format: int32
          description: 'For `round_robin`, the pins that a tie adds: 15 unless set.'
          maximum: 300
          minimum: 0
        tie_breaks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/TieBreak'
          description: These are tried in order on equal totals.
          maxItems: 4
        win_bonus:
          type:
          - integer
          - 'null'
          format: int32
          description: 'For `round_robin`, the pins that a win adds: 30 unless set.'
          maximum: 300
          minimum: 0
      additionalProperties: false
    StageSheet:
      type: object
      required:
      - started
      - complete
      - game_limit
      - entries
      - pairings
      - roll_offs
      properties:
        complete:
          type: boolean
        entries:
          type: array
          items:
            $ref: '#/components/schemas/EntrySheet'
          description: With the top seed first. It is empty until the stage has started.
        game_limit:
          type: integer
          description: The most games that one entry can bowl in it.
          minimum: 0
        pairings:
          type: array
          items:
            $ref: '#/components/schemas/StagePairing'
          description: Empty for `pins`.
        roll_offs:
          type: array
          items:
            $ref: '#/components/schemas/StageRollOff'
        started:
          type: boolean
    StageStart:
      type: object
      properties:
        entry_numbers:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Sets the field by hand, with the top seed first.
          maxItems: 2000
      additionalProperties: false
    Standing:
      allOf:
      - $ref: '#/components/schemas/SideResult'
      - type: object
        properties:
          games:
            type: array
            items:
              $ref: '#/components/schemas/Game'
            description: In a Baker or Scotch match, the games that the side bowls together. Lists leave them out.
      description: One side's row in the standings.
    StandingsEvent:
      type: object
      description: One event of a stream.
      required:
      - event
      - data
      properties:
        data:
          type: string
          description: The JSON of a `LeagueStandings`.
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/LeagueStandings'
        event:
          type: string
          description: '`standings`, or `deleted`, whose `data` is the bare id.'
        id:
          type:
          - string
          - 'null'
          description: The league's version.
    Stats:
      allOf:
      - type: object
        description: A bowler's statistics over complete ten-frame games that were not simulated, and had no bumpers.
        required:
        - games
        - games_with_balls
        - pinfall
        - average
        - high_game
        - high_series
        - games_of_200
        - games_of_300
        - longest_strike_run
        - frames
        - clean_games
        - first_ball_average
        - strikes
        - spares
        - single_pin_spares
        - splits
        - leaves
        properties:
          average:
            type:
            - number
            - 'null'
            format: double
            description: The mean score. Null if there are no games.
          clean_games:
            type: integer
            format: int64
            description: How many games had no open frame.
            minimum: 0
          first_ball_average:
            type:
            - number
            - 'null'
            format: double
            description: The mean pin count of the first ball at a full rack. Null if no game's balls are known.
          frames:
            type: array
            items:
              $ref: '#/components/schemas/FrameResults'
            description: How each frame went, from the first to the tenth. The tenth counts by its first rack.
          games:
            type: integer
            format: int64
            description: How many games were counted.
            minimum: 0
          games_of_200:
            type: integer
            format: int64
            description: How many games were 200 or more. That includes the 300s.
            minimum: 0
          games_of_300:
            type: integer
            format: int64
            minimum: 0
          games_with_balls:
            type: integer
            format: int64
            description: |-
              How many of the games were recorded ball by ball, and not only as a total. Only these count
              towards `longest_strike_run`, `frames`, `clean_games`, `first_ball_average`, the strike, spare and split rates, and
              `leaves`.
            minimum: 0
          high_game:
            type:
            - integer
            - 'null'
            format: int32
            description: The highest score. Null if there are no games.
            minimum: 0
          high_series:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              The highest three-game total. Three or more games with one `started_at` are a series: the first
              three. The day's other games, in order, make one more. Null if there is no series.
            minimum: 0
          leaves:
            type: array
            items:
              $ref: '#/components/schemas/Leave'
            description: |-
              Spares made for each set of pins left standing, with the most frequent first. Only balls
              that were recorded with `standing` are counted.
          longest_strike_run:
            type: integer
            format: int32
            description: The most strikes in a row within one game.
            minimum: 0
          pinfall:
            type: integer
            format: int64
            description: The sum of the scores.
            minimum: 0
          single_pin_spares:
            $ref: '#/components/schemas/Rate'
            description: Spares made when one pin was standing.
          spares:
            $ref: '#/components/schemas/Rate'
            description: Spares made. Every second ball at a rack counts as a chance.
          splits:
            $ref: '#/components/schemas/Rate'
            description: Spares made after a split.
          strikes:
            $ref: '#/components/schemas/Rate'
            description: Strikes made. Every first ball at a full rack counts as a chance.
      - type: object
        required:
        - tag_keys
        properties:
          groups:
            type: array
            items:
              $ref: '#/components/schemas/StatsGroup'
            description: |-
              The statistics for each value of the `group_by` tag, sorted by value. Present only with
              `group_by`.
          tag_keys:
            type: array
            items:
              $ref: '#/components/schemas/TagKey'
            description: The key of every tag that appears on the counted games.
          untagged:
            $ref: '#/components/schemas/PlainStats'
            description: The statistics of the games that lack the `group_by` tag. Present only with `group_by`.
    StatsGroup:
      allOf:
      - type: object
        description: A bowler's statistics over complete ten-frame games that were not simulated, and had no bumpers.
        required:
        - games
        - games_with_balls
        - pinfall
        - average
        - high_game
        - high_series
        - games_of_200
        - games_of_300
        - longest_strike_run
        - frames
        - clean_games
        - first_ball_average
        - strikes
        - spares
        - single_pin_spares
        - splits
        - leaves
        properties:
          average:
            type:
            - number
            - 'null'
            format: double
            description: The mean score. Null if there are no games.
          clean_games:
            type: integer
            format: int64
            description: How many games had no open frame.
            minimum: 0
          first_ball_average:
            type:
            - number
            - 'null'
            format: double
            description: The mean pin count of the first ball at a full rack. Null if no game's balls are known.
          frames:
            type: array
            items:
              $ref: '#/components/schemas/FrameResults'
            description: How each frame went, from the first to the tenth. The tenth counts by its first rack.
          games:
            type: integer
            format: int64
            description: How many games were counted.
            minimum: 0
          games_of_200:
            type: integer
            format: int64
            description: How many games were 200 or more. That includes the 300s.
            minimum: 0
          games_of_300:
            type: integer
            format: int64
            minimum: 0
          games_with_balls:
            type: integer
            format: int64
            description: |-
              How many of the games were recorded ball by ball, and not only as a total. Only these count
              towards `longest_strike_run`, `frames`, `clean_games`, `first_ball_average`, the strike, spare and split rates, and
              `leaves`.
            minimum: 0
          high_game:
            type:
            - integer
            - 'null'
            format: int32
            description: The highest score. Null if there are no games.
            minimum: 0
          high_series:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              The highest three-game total. Three or more games with one `started_at` are a series: the first
              three. The day's other games, in order, make one more. Null if there is no series.
            minimum: 0
          leaves:
            type: array
            items:
              $ref: '#/components/schemas/Leave'
            description: |-
              Spares made for each set of pins left standing, with the most frequent first. Only balls
              that were recorded with `standing` are counted.
          longest_strike_run:
            type: integer
            format: int32
            description: The most strikes in a row within one game.
            minimum: 0
          pinfall:
            type: integer
            format: int64
            description: The sum of the scores.
            minimum: 0
          single_pin_spares:
            $ref: '#/components/schemas/Rate'
            description: Spares made when one pin was standing.
          spares:
            $ref: '#/components/schemas/Rate'
            description: Spares made. Every second ball at a rack counts as a chance.
          splits:
            $ref: '#/components/schemas/Rate'
            description: Spares made after a split.
          strikes:
            $ref: '#/components/schemas/Rate'
            description: Strikes made. Every first ball at a full rack counts as a chance.
      - type: object
        required:
        - value
        properties:
          value:
            $ref: '#/components/schemas/Name'
      description: The statistics of the games that have one value of a tag.
    Status:
      type: string
      description: Whether a game or match is still being bowled, and if not, why.
      enum:
      - in_progress
      - complete
      - absent
      - skipped
      - abandoned
    TagChanges:
      type: object
      description: |-
        Up to 16 pairs of text. A key has 1 to 32 letters, digits, `-` or `_`, and a value is like a name.
        Both match in any letter case. They are merged with the existing tags, and null removes one.
      additionalProperties:
        type:
        - string
        - 'null'
        examples:
        - ball: Red pearl
      propertyNames:
        type: string
        examples:
        - ball: Red pearl
    TagKey:
      type: string
      maxLength: 32
      minLength: 1
    Tags:
      type: object
      additionalProperties:
        type: string
    TargetOdds:
      type: object
      required:
      - score
      - status
      - probability
      - needs
      - summary
      properties:
        needs:
          oneOf:
          - $ref: '#/components/schemas/Needs'
            description: The easiest finish that reaches the target. Null unless the status is `possible`.
          - type: 'null'
        phrase:
          $ref: '#/components/schemas/Phrase'
          description: Left out when there is no `summary`.
        probability:
          type: number
          format: double
          description: The probability of finishing with at least the target score.
        score:
          type: integer
          format: int32
          minimum: 0
        status:
          $ref: '#/components/schemas/TargetStatus'
        summary:
          type:
          - string
          - 'null'
          description: |-
            What is needed from the next ball on, such as "a spare and 8". Every finish that fits the
            words reaches the target. Null unless the status is `possible` and a short phrase exists.
    TargetStatus:
      type: string
      description: |-
        Whether the target is already certain, still possible or out of reach. The rules alone decide
        this, however large or small the probability is.
      enum:
      - clinched
      - possible
      - out_of_reach
    TeamChanges:
      type: object
      description: An omitted field is kept.
      properties:
        name:
          $ref: '#/components/schemas/Name'
        withdrawn_from_week:
          type:
          - integer
          - 'null'
          format: int32
          description: From this week on, its opponents have byes. Its earlier results stand. Null takes that back.
          maximum: 60
          minimum: 1
      additionalProperties: false
      examples:
      - name: Gutter Gang
    TeamCharges:
      type: object
      required:
      - team_number
      - member_numbers
      properties:
        member_numbers:
          type: array
          items:
            type: integer
            minimum: 0
          description: The members who owe the fee for the team's seats.
        team_number:
          type: integer
          minimum: 0
    TeamDraw:
      type: object
      required:
      - bowler_numbers
      properties:
        averages:
          oneOf:
          - type: string
            description: |-
              `entered`, the default, takes each bowler's `average`. `season` takes the mean of their games in earlier
              events, if they have three.
            enum:
            - entered
            - season
          - type: 'null'
        bowler_numbers:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Those who came.
          maxItems: 1000
          minItems: 1
        first_lane:
          type:
          - integer
          - 'null'
          format: int32
          description: The teams take consecutive lanes from here.
          maximum: 9000
          minimum: 1
        method:
          oneOf:
          - type: string
            description: '`balanced`, the default, makes the teams'' mean averages as level as it can.'
            enum:
            - balanced
            - random
          - type: 'null'
        seed:
          type:
          - integer
          - 'null'
          format: int32
          description: The same seed gives the same draw, so a dry run can be made real.
          minimum: 0
        team_count:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            A singles event needs this, and its teams differ in size by at most one. In any other event, the
            teams are its entries, and have its `team_size`.
          maximum: 1000
          minimum: 1
      additionalProperties: false
      examples:
      - bowler_numbers:
        - 1
        - 2
        method: balanced
        team_count: 2
    TeamLineup:
      type: object
      required:
      - team_number
      - member_numbers
      properties:
        member_numbers:
          type: array
          items:
            type: integer
            minimum: 0
          description: Its members in that week. The first `lineup_size` of them make its default lineup.
        team_number:
          type: integer
          minimum: 0
    TeamName:
      type: object
      required:
      - name
      properties:
        name:
          $ref: '#/components/schemas/Name'
      additionalProperties: false
      examples:
      - name: Late Entry
    TeamStanding:
      type: object
      description: |-
        Points are for the current segment. Pins are for the whole season, without forfeited games. The
        highs are scratch.
      required:
      - team_number
      - name
      - rank
      - awaits_roll_off
      - points_won
      - points_lost
      - points_unearned
      - season_points_won
      - scratch
      - total
      - high_game
      - high_series
      properties:
        awaits_roll_off:
          type: boolean
          description: True for each team in a tie for first that the league decides by a roll-off.
        high_game:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        high_series:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        name:
          $ref: '#/components/schemas/Name'
        points_lost:
          type: number
          format: double
        points_unearned:
          type: number
          format: double
        points_won:
          type: number
          format: double
        rank:
          type: integer
          description: By `points_won`, and then by `total`, unless a roll-off decides. Tied teams share a rank.
          minimum: 0
        scratch:
          type: integer
          format: int32
          minimum: 0
        season_points_won:
          type: number
          format: double
        team_number:
          type: integer
          minimum: 0
        total:
          type: integer
          format: int32
          minimum: 0
    TieBreak:
      type: string
      description: |-
        `game_spread` prefers the smaller gap between the best and the worst game, and `series_spread` the same
        between series.
      enum:
      - high_game
      - last_game
      - game_spread
      - series_spread
    Time:
      type: string
      format: date-time
      description: An RFC 3339 time. Replies give it in UTC, to the millisecond.
      examples:
      - 2026-03-01T19:04:05.120Z
    TimeOfDay:
      type: string
      examples:
      - 19:00
      pattern: ^[0-2]?[0-9]:[0-5][0-9]$
    Token:
      type: object
      description: |-
        Send the token in `Authorization: Bearer`, in place of the API key. Both fields are null on a
        server that has no key.
      required:
      - token
      - expires_at
      properties:
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: Null if it lasts until it is revoked.
          - type: 'null'
        token:
          type:
          - string
          - 'null'
    TokenHolder:
      type: object
      required:
      - name
      - read_only
      properties:
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Null for the API key, and on a server that has none.
          - type: 'null'
        read_only:
          type: boolean
    Totals:
      type: object
      required:
      - totals
      - scratch
      - total
      properties:
        scratch:
          type: integer
          format: int32
          description: The sum of the games that count, with blinds and without handicap.
          minimum: 0
        total:
          type: integer
          format: int32
          description: The sum of the games that count, with handicap.
          minimum: 0
        totals:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: One for each game, handicap included. Null until that game counts, and for one that is skipped.
    Tournament:
      allOf:
      - $ref: '#/components/schemas/ListedTournament'
      - type: object
        required:
        - bowlers
        - events
        properties:
          bowlers:
            type: array
            items:
              $ref: '#/components/schemas/TournamentBowler'
          busy_lanes:
            type: array
            items:
              type: integer
              minimum: 0
            description: |-
              This is present only in the reply to starting a stage on the lanes. It has the lanes that do not
              exist, that hold another unfinished match, or that the tournament's token may not use.
          effects:
            $ref: '#/components/schemas/TournamentEffects'
            description: This is present only in a dry run.
          events:
            type: array
            items:
              $ref: '#/components/schemas/TournamentEvent'
    TournamentAccounts:
      type: object
      required:
      - events
      - bowlers
      properties:
        bowlers:
          type: array
          items:
            $ref: '#/components/schemas/TournamentBowlerAccount'
          description: In the order of their numbers.
        events:
          type: array
          items:
            $ref: '#/components/schemas/EventAccount'
    TournamentBowler:
      type: object
      required:
      - number
      - name
      - average
      - division
      - guest
      properties:
        average:
          type:
          - number
          - 'null'
          format: double
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        guest:
          type: boolean
        name:
          $ref: '#/components/schemas/Name'
        number:
          type: integer
          minimum: 0
    TournamentBowlerAccount:
      type: object
      required:
      - bowler_number
      - name
      - association_id
      - contact
      - fees
      - paid
      - winnings
      - payout
      - paid_out
      properties:
        association_id:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        bowler_number:
          type: integer
          minimum: 0
        contact:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        fees:
          type: integer
          format: int64
          description: For their entries and side brackets. An entry that withdrew without a score owes nothing.
        name:
          $ref: '#/components/schemas/Name'
        paid:
          type: integer
          format: int64
        paid_out:
          type: integer
          format: int64
        payout:
          type: integer
          format: int64
          description: The sum of `winnings`.
        winnings:
          type: array
          items:
            $ref: '#/components/schemas/Winning'
    TournamentBowlerFields:
      type: object
      description: A new bowler needs a `name`. In a change, an omitted field is kept, and null clears one.
      properties:
        association_id:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: This and the remaining fields are private, and are read from the tournament's accounts.
          - type: 'null'
        average:
          type:
          - number
          - 'null'
          format: double
          description: Someone who has none bowls without handicap.
          maximum: 300
          minimum: 0
        contact:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        division:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: They are in the division of this name, in each event that has one.
          - type: 'null'
        guest:
          type:
          - boolean
          - 'null'
          description: A guest's games are in nobody's history, and a combined event leaves them out unless they opt in.
        name:
          $ref: '#/components/schemas/Name'
        paid:
          type:
          - integer
          - 'null'
          format: int64
          description: All that they have paid in fees.
          maximum: 1000000000
          minimum: 0
        paid_out:
          type:
          - integer
          - 'null'
          format: int64
          description: All that they have been handed in prizes and refunds.
          maximum: 1000000000
          minimum: 0
      additionalProperties: false
      examples:
      - average: 182
        name: Cy
    TournamentChanges:
      type: object
      description: An omitted field is kept, and null clears one.
      properties:
        currency:
          type: string
          pattern: ^[A-Za-z]{3}$
        date:
          $ref: '#/components/schemas/Date'
        handicap_formula:
          oneOf:
          - $ref: '#/components/schemas/HandicapFormula'
          - type: 'null'
        lanes:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Setting this needs the API key, and takes the tournament's matches off the lanes that it loses.
          maxItems: 200
        name:
          $ref: '#/components/schemas/Name'
        notice:
          type:
          - string
          - 'null'
        start_time:
          type: string
          pattern: ^[0-2]?[0-9]:[0-5][0-9]$
        time_zone:
          type: string
      additionalProperties: false
      examples:
      - notice: Squad B starts at 2 pm.
    TournamentEffects:
      type: object
      description: Every list has at most 200 items.
      required:
      - replaced_scores
      - replaced_score_count
      - moved_games
      - events
      - payouts
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/EventEffects'
          description: The events whose results would change, or that would lose something.
        moved_games:
          type: array
          items:
            $ref: '#/components/schemas/MovedGame'
          description: The finished games that would count in another round of a stepladder or a bracket.
        payouts:
          type: array
          items:
            $ref: '#/components/schemas/PayoutChange'
          description: The bowlers whose prizes and refunds would change.
        replaced_score_count:
          type: integer
          minimum: 0
        replaced_scores:
          type: array
          items:
            $ref: '#/components/schemas/ReplacedScore'
          description: The scores that would be replaced or thrown away.
    TournamentEntry:
      allOf:
      - type: object
        required:
        - bowler_numbers
        properties:
          averages:
            type: array
            items:
              type:
              - number
              - 'null'
              format: double
            description: Its own averages for its bowlers, in which null means that one has none.
          bowler_numbers:
            type: array
            items:
              type: integer
              minimum: 0
          division:
            $ref: '#/components/schemas/Name'
            description: The division that was set by hand.
          lane:
            type: integer
            format: int32
            minimum: 0
          name:
            $ref: '#/components/schemas/Name'
          squad:
            $ref: '#/components/schemas/Name'
          team:
            type: integer
            format: int32
            description: The team that it was drawn into for a club's night.
            minimum: 0
          withdrawn:
            type: boolean
            description: It did not come, or bowls no more.
      - type: object
        required:
        - number
        properties:
          number:
            type: integer
            minimum: 0
          prize:
            type: integer
            format: int64
            description: This is present only if it was set by hand.
    TournamentEvent:
      allOf:
      - type: object
        description: What anyone may read of an event's settings.
        required:
        - name
        - date
        - rules
        - format
        - team_size
        - scratch
        - prizes
        - divisions
        - combines
        - combines_all
        - opt_in
        - rank_by
        - best_games
        - best_events
        - min_events
        - place_points
        properties:
          best_events:
            type:
            - integer
            - 'null'
            minimum: 0
          best_games:
            type:
            - integer
            - 'null'
            minimum: 0
          combines:
            type:
            - array
            - 'null'
            items:
              type: integer
              minimum: 0
            description: This and the remaining fields are for an event that has no scores of its own.
          combines_all:
            type: boolean
          date:
            oneOf:
            - $ref: '#/components/schemas/Date'
              description: Null if it is on the tournament's date.
            - type: 'null'
          divisions:
            type: array
            items:
              $ref: '#/components/schemas/Division'
          format:
            $ref: '#/components/schemas/MatchFormat'
          min_events:
            type:
            - integer
            - 'null'
            minimum: 0
          name:
            $ref: '#/components/schemas/Name'
          opt_in:
            type: boolean
          place_points:
            type:
            - array
            - 'null'
            items:
              type: number
              format: double
          prizes:
            type: array
            items:
              type: integer
              format: int64
          rank_by:
            $ref: '#/components/schemas/RankBy'
          rules:
            $ref: '#/components/schemas/Rules'
          scratch:
            type: boolean
          team_size:
            type: integer
            minimum: 0
      - type: object
        required:
        - number
        - stages
        - started_stage_count
        - entries
        - side_bracket_count
        properties:
          entries:
            type: array
            items:
              $ref: '#/components/schemas/TournamentEntry'
          number:
            type: integer
            minimum: 0
          side_bracket_count:
            type: integer
            description: How many pots of side brackets it has.
            minimum: 0
          stages:
            type: array
            items:
              $ref: '#/components/schemas/StageRules'
            description: In the order of their numbers, in the form that a change takes.
          started_stage_count:
            type: integer
            description: How many of its stages have started. The first always has.
            minimum: 0
    TournamentImportReport:
      type: object
      required:
      - rows
      - bowlers_added
      - bowlers_changed
      - similar_names
      - paid_without_fees
      - events
      - ignored_columns
      properties:
        bowlers_added:
          type: array
          items:
            $ref: '#/components/schemas/Name'
        bowlers_changed:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: The bowlers who got another average, payment or other detail.
        effects:
          $ref: '#/components/schemas/TournamentEffects'
          description: This is present only in a dry run.
        events:
          type: array
          items:
            $ref: '#/components/schemas/EventImportReport'
          description: One for each of the tournament's events.
        ignored_columns:
          type: array
          items:
            type: string
        paid_without_fees:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: The bowlers who are marked as paid but have no fees yet, so that no payment is recorded.
        rows:
          type: integer
          description: How many rows were read.
          minimum: 0
        similar_names:
          type: array
          items:
            $ref: '#/components/schemas/SimilarName'
          description: Up to 100 of `bowlers_added`, whose names may be misspellings.
    TournamentPage:
      type: object
      required:
      - tournaments
      - next_cursor
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/ListedTournament'
    Undo:
      type: object
      properties:
        expect:
          oneOf:
          - $ref: '#/components/schemas/Expect'
          - type: 'null'
      additionalProperties: false
    UndoneImport:
      type: object
      required:
      - removed
      - restored
      - changed
      - changed_count
      properties:
        changed:
          type: array
          items:
            type: string
            format: uuid
          description: The ids of the import's games that stay, because they were changed since. It has 100 at most.
        changed_count:
          type: integer
          description: How many entries `changed` would have if it were not cut off.
          minimum: 0
        removed:
          type: integer
          minimum: 0
        restored:
          type: integer
          description: How many of the games that the import replaced are back.
          minimum: 0
    Up:
      allOf:
      - $ref: '#/components/schemas/Next'
      - type: object
        required:
        - bowler_number
        - game_number
        - game_id
        - bumpers
        properties:
          bowler_number:
            type: integer
            minimum: 0
          bumpers:
            type: boolean
            description: Whether the bumpers should be raised for this ball.
          game_id:
            type: string
            format: uuid
          game_number:
            type: integer
            minimum: 0
      description: Whose ball is next.
    Visit:
      allOf:
      - $ref: '#/components/schemas/LaneVisit'
      - type: object
        required:
        - ended_at
        - bowlers
        - games
        - frames
        properties:
          bowlers:
            type: integer
            description: How many people bowled.
            minimum: 0
          ended_at:
            oneOf:
            - $ref: '#/components/schemas/Time'
              description: Null while it is open.
            - type: 'null'
          frames:
            type: integer
            format: int32
            description: How many frames were begun, by all bowlers together.
            minimum: 0
          games:
            type: integer
            format: int32
            description: How many games were begun, by all bowlers together.
            minimum: 0
      description: One group's stay on a lane. Its counts include what was later undone or deleted.
    VisitChanges:
      type: object
      description: |-
        An omitted field is kept, and null clears a name or a limit. Limits are for the whole visit, so to
        add half an hour to 60 minutes, send 90.
      properties:
        bowler_count:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 24
          minimum: 1
        ended:
          type: boolean
          description: True ends the visit for good, and ends its match if that is unfinished.
        game_count:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 99
          minimum: 1
        lane:
          $ref: '#/components/schemas/LaneName'
          description: Moves the visit and its match to that lane.
        minutes:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 1440
          minimum: 1
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
      additionalProperties: false
      examples:
      - minutes: 90
    VisitPage:
      type: object
      required:
      - visits
      - next_cursor
      properties:
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
        visits:
          type: array
          items:
            $ref: '#/components/schemas/Visit'
    WeekChanges:
      type: object
      description: An omitted field is kept.
      properties:
        date:
          oneOf:
          - $ref: '#/components/schemas/Date'
            description: Moves this week alone. Null puts it back on its scheduled date.
          - type: 'null'
        pairings:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: Every team's number, as `[[1, 2], [3]]` in the order of lanes. They are fixed once the week has a match.
        postpone:
          oneOf:
          - $ref: '#/components/schemas/Postponement'
          - type: 'null'
      additionalProperties: false
      examples:
      - date: 2026-09-16
    WeekCharges:
      type: object
      required:
      - fee
      - teams
      properties:
        fee:
          type: integer
          format: int64
        teams:
          type: array
          items:
            $ref: '#/components/schemas/TeamCharges'
    WeekLineups:
      type: object
      required:
      - teams
      - members
      - vacancy_handicap
      properties:
        members:
          type: array
          items:
            $ref: '#/components/schemas/MemberFigures'
          description: Every member of the league, in the order of their numbers.
        teams:
          type: array
          items:
            $ref: '#/components/schemas/TeamLineup'
          description: The teams that bowl in that week, in the order of their lanes.
        vacancy_handicap:
          type: integer
          format: int32
          description: The handicap of a vacant seat.
          minimum: 0
    WeekResult:
      type: object
      required:
      - match_id
      - team_numbers
      - points
      - totals
      - games_forfeited
      properties:
        games_forfeited:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
          description: For each team, the numbers of the decided games that it forfeited. Their totals count for nothing.
        match_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for a bye that wins its points without bowling.
        points:
          type: array
          items:
            type: number
            format: double
        team_numbers:
          type: array
          items:
            type: integer
            minimum: 0
        totals:
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
          description: For each team and game, handicap included. Null until the game is decided.
    WholeGame:
      type: object
      description: Send exactly one of `rolls`, `notation` and `score`.
      properties:
        notation:
          type:
          - string
          - 'null'
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ListedBall'
          description: An empty list empties the game.
        score:
          type:
          - integer
          - 'null'
          format: int32
          description: For a game known only by its total.
          maximum: 300
          minimum: 0
      additionalProperties: false
      examples:
      - score: 167
    WinRecord:
      type: object
      description: An entry's matches in a head-to-head stage.
      required:
      - wins
      - losses
      - ties
      - bonus
      properties:
        bonus:
          type: integer
          format: int32
          description: The pins that they added to its total.
          minimum: 0
        losses:
          type: integer
          minimum: 0
        ties:
          type: integer
          minimum: 0
        wins:
          type: integer
          minimum: 0
    Winning:
      type: object
      required:
      - event_number
      - kind
      - name
      - place
      - amount
      properties:
        amount:
          type: integer
          format: int64
          description: A team's prize is shared equally between its bowlers, rounded down.
        event_number:
          type: integer
          minimum: 0
        kind:
          $ref: '#/components/schemas/WinningKind'
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: The name of the division or of the side brackets.
          - type: 'null'
        place:
          type:
          - integer
          - 'null'
          minimum: 0
    WinningKind:
      type: string
      description: A `refund` is for side brackets that could not be filled.
      enum:
      - place
      - division
      - side_brackets
      - refund
    Zone:
      type: string
      description: An IANA time zone.
      examples:
      - America/Los_Angeles
  responses:
    BadRequest:
      description: Bad Request
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_json:
              value:
                code: malformed_json
                detail: The body is not JSON.
                status: 400
                title: Bad Request
    Conflict:
      description: Conflict
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            bowler_absent:
              value:
                code: bowler_absent
                detail: The game is absent, skipped or abandoned.
                status: 409
                title: Conflict
            game_complete:
              value:
                code: game_complete
                detail: The game has no ball left.
                status: 409
                title: Conflict
            has_scores:
              value:
                code: has_scores
                detail: That would throw away balls or a total.
                status: 409
                title: Conflict
            in_league:
              value:
                code: in_league
                detail: Only its league can change that in this match.
                status: 409
                title: Conflict
            in_match:
              value:
                code: in_match
                detail: Only its match can rename or delete this game.
                status: 409
                title: Conflict
            in_tournament:
              value:
                code: in_tournament
                detail: Only its tournament can change that in this match.
                status: 409
                title: Conflict
            lane_busy:
              value:
                code: lane_busy
                detail: The lane has a competition's unfinished match, or another group.
                status: 409
                title: Conflict
            lane_closed:
              value:
                code: lane_closed
                detail: The lane is out of service.
                status: 409
                title: Conflict
            lane_idle:
              value:
                code: lane_idle
                detail: The lane has no match, or nobody is up on it.
                status: 409
                title: Conflict
            match_complete:
              value:
                code: match_complete
                detail: The match has no ball left.
                status: 409
                title: Conflict
            name_taken:
              value:
                code: name_taken
                detail: Both names are those of members of one league or tournament.
                status: 409
                title: Conflict
            nothing_to_undo:
              value:
                code: nothing_to_undo
                detail: The game has no ball to take back.
                status: 409
                title: Conflict
            out_of_step:
              value:
                code: out_of_step
                detail: The ball is not the one in `expect`.
                status: 409
                title: Conflict
            stage_not_started:
              value:
                code: stage_not_started
                detail: The stage has no field yet.
                status: 409
                title: Conflict
            tie_at_cut:
              value:
                code: tie_at_cut
                detail: Entries are tied across the cut, and need a roll-off.
                status: 409
                title: Conflict
            too_soon:
              value:
                code: too_soon
                detail: The ball came within the lane's `debounce_seconds` of the last.
                status: 409
                title: Conflict
            visit_ended:
              value:
                code: visit_ended
                detail: The visit has ended.
                status: 409
                title: Conflict
            week_started:
              value:
                code: week_started
                detail: That is fixed once a match exists.
                status: 409
                title: Conflict
    ContentTooLarge:
      description: Content Too Large
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_large:
              value:
                code: too_large
                detail: The body is past the limit.
                status: 413
                title: Content Too Large
    Forbidden:
      description: Forbidden
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            cross_site:
              value:
                code: cross_site
                detail: The request's origin or host is not allowed.
                status: 403
                title: Forbidden
            forbidden:
              value:
                code: forbidden
                detail: The token is for this thing, but not for this action.
                status: 403
                title: Forbidden
    Gone:
      description: Gone
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            cursor_expired:
              value:
                code: cursor_expired
                detail: The feed no longer reaches back to that cursor.
                status: 410
                title: Gone
    InsufficientStorage:
      description: Insufficient Storage
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            store_full:
              value:
                code: store_full
                detail: The store has no room.
                status: 507
                title: Insufficient Storage
    InternalServerError:
      description: Internal Server Error
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            internal:
              value:
                code: internal
                detail: The server failed, and its log says why.
                status: 500
                title: Internal Server Error
    MethodNotAllowed:
      description: Method Not Allowed
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            method_not_allowed:
              value:
                code: method_not_allowed
                detail: The route does not take that method.
                status: 405
                title: Method Not Allowed
    NotFound:
      description: Not Found
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_found:
              value:
                code: not_found
                detail: Nothing has that id or number.
                status: 404
                title: Not Found
    PreconditionFailed:
      description: Precondition Failed
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            version_mismatch:
              value:
                code: version_mismatch
                detail: If-Match is not the present ETag.
                status: 412
                title: Precondition Failed
    PreconditionRequired:
      description: Precondition Required
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            precondition_required:
              value:
                code: precondition_required
                detail: This needs If-Match.
                status: 428
                title: Precondition Required
    RequestTimeout:
      description: Request Timeout
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            request_timeout:
              value:
                code: request_timeout
                detail: The body stopped arriving.
                status: 408
                title: Request Timeout
    ServiceUnavailable:
      description: Service Unavailable
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unavailable:
              value:
                code: unavailable
                detail: The server or its store is busy or down.
                status: 503
                title: Service Unavailable
    Unauthorized:
      description: Unauthorized
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unauthorized:
              value:
                code: unauthorized
                detail: The API key or token is missing, wrong or no longer live.
                status: 401
                title: Unauthorized
    UnprocessableContent:
      description: Unprocessable Content
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            incomplete_frame:
              value:
                code: incomplete_frame
                detail: The frame lacks a ball, and other frames follow it.
                status: 422
                title: Unprocessable Content
            invalid_field:
              value:
                code: invalid_field
                detail: A field is unknown, of the wrong type, out of range or at odds with another.
                status: 422
                title: Unprocessable Content
            invalid_import:
              value:
                code: invalid_import
                detail: The file has faults, which `errors` lists by line.
                status: 422
                title: Unprocessable Content
            invalid_notation:
              value:
                code: invalid_notation
                detail: The notation is no legal game, or could be two.
                status: 422
                title: Unprocessable Content
            key_reused:
              value:
                code: key_reused
                detail: The Idempotency-Key came with another request before.
                status: 422
                title: Unprocessable Content
            too_many_pins:
              value:
                code: too_many_pins
                detail: A ball took more pins than were standing.
                status: 422
                title: Unprocessable Content
            too_many_rolls:
              value:
                code: too_many_rolls
                detail: The balls run past the end of the game or frame.
                status: 422
                title: Unprocessable Content
  securitySchemes:
    api_key:
      type: http
      scheme: bearer
