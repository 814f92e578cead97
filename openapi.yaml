openapi: 3.1.0
info:
  description: 'How a noun behaves: English countability and German relational nouns, from stored corpus
    statistics, a snippet, or both. The numbers in the examples only show the shape.'
  title: nounwise
  version: 0.1.0
tags:
- name: countability
  description: English nouns.
- name: relational
  description: German nouns.
- name: analysis
  description: Every noun of a text.
- name: operations
  description: Health, metrics and what is loaded.
paths:
  /v1/countability/{noun}:
    get:
      responses:
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CountabilityAnswer'
              example:
                noun: Acyclovir
                lemma: acyclovir
                classes:
                - uncountable
                confident: true
                probabilities:
                  countable: 0.03
                  uncountable: 0.98
                  plural_only: 0
                  bipartite: 0
                preference: uncountable
                plural: null
                default_number: singular
                classifier: dose
                evidence:
                  source: stored
                  stored: 40
                  snippet: 0
                  backoff: null
                  cues:
                  - cue: singular, no determiner
                    count: 31
                override: false
                bundle: default-1
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
      summary: Say how an English noun is counted, from stored statistics.
      tags:
      - countability
      operationId: look_up_countability
    parameters:
    - in: path
      name: noun
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 200
      example: acyclovir
  /v1/countability:
    post:
      responses:
        '422':
          $ref: '#/components/responses/Error422'
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CountabilityAnswer'
              example:
                noun: Acyclovir
                lemma: acyclovir
                classes:
                - uncountable
                confident: true
                probabilities:
                  countable: 0.03
                  uncountable: 0.98
                  plural_only: 0
                  bipartite: 0
                preference: uncountable
                plural: null
                default_number: singular
                classifier: dose
                evidence:
                  source: stored
                  stored: 40
                  snippet: 0
                  backoff: null
                  cues:
                  - cue: singular, no determiner
                    count: 31
                override: false
                bundle: default-1
        '400':
          $ref: '#/components/responses/Error400'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '503':
          $ref: '#/components/responses/Error503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountabilityQuestion'
            examples:
              stored:
                value:
                  noun: acyclovir
              snippet:
                value:
                  noun: acyclovir
                  text: The patient was given too much acyclovir.
                  source: snippet
      summary: Say how an English noun is counted, from stored statistics, a snippet or both.
      tags:
      - countability
      operationId: ask_countability
  /v1/countability/batch:
    post:
      responses:
        '422':
          $ref: '#/components/responses/Error422'
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/tab-separated-values:
              schema:
                type: string
            application/x-ndjson:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/CountabilityResults'
              example:
                results:
                - noun: Acyclovir
                  lemma: acyclovir
                  classes:
                  - uncountable
                  confident: true
                  probabilities:
                    countable: 0.03
                    uncountable: 0.98
                    plural_only: 0
                    bipartite: 0
                  preference: uncountable
                  plural: null
                  default_number: singular
                  classifier: dose
                  evidence:
                    source: stored
                    stored: 40
                    snippet: 0
                    backoff: null
                    cues:
                    - cue: singular, no determiner
                      count: 31
                  override: false
                  bundle: default-1
        '400':
          $ref: '#/components/responses/Error400'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '503':
          $ref: '#/components/responses/Error503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountabilityBatch'
            examples:
              answers:
                value:
                  nouns:
                  - acyclovir
                  - book
                  - scissors
              lexicon:
                value:
                  nouns:
                  - acyclovir
                  - book
                  - scissors
                  format: tdl
      summary: Answer for many nouns, in order, or write their lexicon entries.
      tags:
      - countability
      operationId: ask_countability_batch
  /v1/relational/{noun}:
    get:
      responses:
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NounProfile'
              example:
                noun: Interesse
                lemma: Interesse
                prepositions:
                - noun: Interesse
                  lemma: Interesse
                  preposition: an
                  relational: true
                  probability: 0.96
                  confident: true
                  case: dative
                  evidence:
                    source: stored
                    stored: 120
                    snippet: 0
                    backoff: null
                    measures:
                      mi: 1.9
                      t_score: 7.7
                  override: false
                  bundle: default-1
                frames:
                  genitive: 0.4
                  dass_clause: 0.6
                  zu_infinitive: 0.9
                evidence:
                  source: stored
                  stored: 900
                  snippet: 0
                  backoff: null
                bundle: default-1
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
      summary: Rank a German noun's prepositions, and give its other complements.
      tags:
      - relational
      operationId: look_up_profile
    parameters:
    - in: path
      name: noun
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 200
      example: Interesse
  /v1/relational/{noun}/{preposition}:
    get:
      responses:
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RelationalAnswer'
              example:
                noun: Interesse
                lemma: Interesse
                preposition: an
                relational: true
                probability: 0.96
                confident: true
                case: dative
                evidence:
                  source: stored
                  stored: 120
                  snippet: 0
                  backoff: null
                  measures:
                    mi: 1.9
                    t_score: 7.7
                override: false
                bundle: default-1
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
      summary: Say whether a noun takes a preposition's phrase as complement, from stored statistics.
      tags:
      - relational
      operationId: look_up_relational
    parameters:
    - in: path
      name: noun
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 200
      example: Interesse
    - in: path
      name: preposition
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 200
      example: an
  /v1/relational:
    post:
      responses:
        '422':
          $ref: '#/components/responses/Error422'
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RelationalAnswer'
              example:
                noun: Interesse
                lemma: Interesse
                preposition: an
                relational: true
                probability: 0.96
                confident: true
                case: dative
                evidence:
                  source: stored
                  stored: 120
                  snippet: 0
                  backoff: null
                  measures:
                    mi: 1.9
                    t_score: 7.7
                override: false
                bundle: default-1
        '400':
          $ref: '#/components/responses/Error400'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '503':
          $ref: '#/components/responses/Error503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RelationalQuestion'
            examples:
              stored:
                value:
                  noun: Interesse
                  preposition: an
              combined:
                value:
                  noun: Interesse
                  preposition: an
                  text: Sein Interesse an Musik wächst.
      summary: Say whether a pair is relational, from stored statistics, a snippet or both.
      tags:
      - relational
      operationId: ask_relational
  /v1/relational/batch:
    post:
      responses:
        '422':
          $ref: '#/components/responses/Error422'
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
            text/tab-separated-values:
              schema:
                type: string
            application/x-ndjson:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/RelationalResults'
              example:
                results:
                - noun: Interesse
                  lemma: Interesse
                  preposition: an
                  relational: true
                  probability: 0.96
                  confident: true
                  case: dative
                  evidence:
                    source: stored
                    stored: 120
                    snippet: 0
                    backoff: null
                    measures:
                      mi: 1.9
                      t_score: 7.7
                  override: false
                  bundle: default-1
        '400':
          $ref: '#/components/responses/Error400'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '503':
          $ref: '#/components/responses/Error503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RelationalBatch'
            examples:
              answers:
                value:
                  pairs:
                  - noun: Interesse
                    preposition: an
                  - noun: Mensch
                    preposition: in
              lexicon:
                value:
                  pairs:
                  - noun: Interesse
                    preposition: an
                  format: tsv
      summary: Answer for many pairs, in order, or write their lexicon entries.
      tags:
      - relational
      operationId: ask_relational_batch
  /v1/analyze:
    post:
      responses:
        '422':
          $ref: '#/components/responses/Error422'
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/Analysis'
                - $ref: '#/components/schemas/AnalysisResults'
              example:
                nouns:
                - text: advice
                  start: 15
                  end: 21
                  lemma: advice
                  classes:
                  - uncountable
                  reading: count
                  warning: '''advice'' is uncountable, so it does not take ''an''.'
                  repair: a piece of advice
                  phrase_start: 12
                bundle: default-1
        '400':
          $ref: '#/components/responses/Error400'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '503':
          $ref: '#/components/responses/Error503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnalysisQuestion'
            examples:
              text:
                value:
                  language: en
                  text: She gave me an advice.
              batch:
                value:
                  language: de
                  texts:
                  - Sein Interesse an Musik wächst.
                  - Wir warten im Haus am See.
              tokenised:
                value:
                  language: en
                  tokens:
                  - - I
                    - need
                    - some
                    - paper
                    - .
      summary: Describe every noun of a text, of a batch of texts, or of tokenised sentences.
      description: 'An English noun has its reading in the sentence, and a warning with a repair where
        the use

        clashes with the noun. A German noun has its adjacent prepositional phrase, as complement or

        modifier.'
      tags:
      - analysis
      operationId: analyze
  /health/live:
    get:
      responses:
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Liveness'
              example:
                status: live
      summary: Answer as long as the process does.
      tags:
      - operations
      operationId: live
  /health/ready:
    get:
      responses:
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
              example:
                status: ready
                bundle: default-1
                missing_pipelines: []
        '503':
          $ref: '#/components/responses/Error503'
      summary: Answer 200 when the bundle is verified and both tasks answer a probe.
      tags:
      - operations
      operationId: ready
  /v1/models:
    get:
      responses:
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Models'
              example:
                bundle: default-1
                version: 0.1.0
                manifest:
                  format_version: 1
                  name: default-1
                pipelines:
                  en_core_web_sm: 3.8.0
                limits:
                  batch_items: 10000
      summary: Describe the bundle, the pipelines and the limits.
      tags:
      - operations
      operationId: models
  /metrics:
    get:
      responses:
        default:
          $ref: '#/components/responses/DEFAULT_ERROR'
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
      summary: Give all workers' metrics in Prometheus's text format.
      tags:
      - operations
      operationId: metrics
components:
  schemas:
    Error:
      type: object
      properties:
        code:
          type: integer
          description: The HTTP status code.
        status:
          type: string
        message:
          type: string
          description: The cause and the remedy.
      required:
      - code
      - message
      - status
      additionalProperties: false
    PaginationMetadata:
      type: object
      properties:
        total:
          type: integer
          description: Total number of items.
        total_pages:
          type: integer
          description: Total number of pages.
        first_page:
          type: integer
          description: First available page number.
        last_page:
          type: integer
          description: Last available page number.
        page:
          type: integer
          description: Current page number.
        previous_page:
          type: integer
          description: Previous page number.
        next_page:
          type: integer
          description: Next page number.
      additionalProperties: false
    ByClass:
      type: object
      properties:
        countable:
          type: number
        uncountable:
          type: number
        plural_only:
          type: number
        bipartite:
          type: number
      required:
      - bipartite
      - countable
      - plural_only
      - uncountable
      additionalProperties: false
    Cue:
      type: object
      properties:
        cue:
          type: string
        count:
          type: integer
      required:
      - count
      - cue
      additionalProperties: false
    CountabilityEvidence:
      type: object
      properties:
        source:
          type: string
          enum:
          - stored
          - snippet
          - combined
        stored:
          type: integer
          description: Occurrences in the bundle's corpus, as a noun or of the pair.
        snippet:
          type: integer
          description: Occurrences in the text, as a noun or of the pair.
        backoff:
          type:
          - string
          - 'null'
          enum:
          - head
          - word_shape
          - null
          description: What stood in for the noun's own occurrences, where they were too few.
        examples:
          type: array
          description: Corpus sentences, if the bundle keeps any.
          items:
            type: string
        cues:
          type: array
          description: The contexts that mattered, and how often each occurred.
          items:
            $ref: '#/components/schemas/Cue'
      required:
      - backoff
      - cues
      - snippet
      - source
      - stored
      additionalProperties: false
    CountabilityVerdict:
      type: object
      properties:
        classes:
          type: array
          description: Every class that the noun belongs to.
          items:
            type: string
            enum:
            - countable
            - uncountable
            - plural_only
            - bipartite
        confident:
          type: boolean
          description: Whether the answer can go into a lexicon unread.
        probabilities:
          $ref: '#/components/schemas/ByClass'
        preference:
          type: string
          enum:
          - fully_countable
          - strongly_countable
          - weakly_countable
          - uncountable
          - plural_only
          description: The five-way preference. The strong and the weak one mean both main classes.
      required:
      - classes
      - confident
      - preference
      - probabilities
      additionalProperties: false
    CountabilityAnswer:
      type: object
      properties:
        classes:
          type: array
          description: Every class that the noun belongs to.
          items:
            type: string
            enum:
            - countable
            - uncountable
            - plural_only
            - bipartite
        confident:
          type: boolean
          description: Whether the answer can go into a lexicon unread.
        probabilities:
          $ref: '#/components/schemas/ByClass'
        preference:
          type: string
          enum:
          - fully_countable
          - strongly_countable
          - weakly_countable
          - uncountable
          - plural_only
          description: The five-way preference. The strong and the weak one mean both main classes.
        noun:
          type: string
          description: The noun as it was asked.
        lemma:
          type: string
          description: The entry that answered.
        plural:
          type:
          - string
          - 'null'
          description: The plural form, or null for a noun that is only uncountable.
        default_number:
          type: string
          enum:
          - singular
          - plural
        classifier:
          type:
          - string
          - 'null'
          description: The noun that counts it, as *piece* in *a piece of furniture*.
        evidence:
          $ref: '#/components/schemas/CountabilityEvidence'
        from_snippet:
          description: 'In a combined answer: the text''s own verdict, or null if it has no such use.'
          anyOf:
          - $ref: '#/components/schemas/CountabilityVerdict'
          - type: 'null'
        override:
          type: boolean
          description: Whether the answer is the bundle builder's own ruling.
        bundle:
          type: string
          description: The name of the bundle that answered.
      required:
      - bundle
      - classes
      - classifier
      - confident
      - default_number
      - evidence
      - lemma
      - noun
      - override
      - plural
      - preference
      - probabilities
      additionalProperties: false
    CountabilityQuestion:
      type: object
      properties:
        text:
          type:
          - string
          - 'null'
          description: A snippet in which to look for the noun.
          maxLength: 1048576
        source:
          type:
          - string
          - 'null'
          enum:
          - stored
          - snippet
          - combined
          - null
          description: The default is `combined` with a text, and `stored` without.
        noun:
          type: string
          description: An English noun of one word or several, in any letter case and number.
          minLength: 1
          maxLength: 200
      required:
      - noun
      additionalProperties: false
    CountabilityBatch:
      type: object
      properties:
        text:
          type:
          - string
          - 'null'
          description: A snippet in which to look for the noun.
          maxLength: 1048576
        source:
          type:
          - string
          - 'null'
          enum:
          - stored
          - snippet
          - combined
          - null
          description: The default is `combined` with a text, and `stored` without.
        format:
          type: string
          enum:
          - json
          - tdl
          - languagetool
          - tsv
          - jsonl
          description: With any format but `json`, the response is a lexicon file.
        types:
          type: object
          maxLength: 1000
          description: 'For `tdl`: your grammar''s lexical type for each kind of answer.'
          additionalProperties:
            type: string
            maxLength: 200
        skip:
          type: array
          description: Words to leave out of the lexicon file.
          maxItems: 100000
          items:
            type: string
            maxLength: 200
        nouns:
          type: array
          maxItems: 10000
          items:
            type: string
            description: An English noun of one word or several, in any letter case and number.
            minLength: 1
            maxLength: 200
      required:
      - nouns
      additionalProperties: false
    CountabilityResults:
      type: object
      properties:
        results:
          type: array
          description: In the order of the question.
          items:
            $ref: '#/components/schemas/CountabilityAnswer'
      required:
      - results
      additionalProperties: false
    RelationalEvidence:
      type: object
      properties:
        source:
          type: string
          enum:
          - stored
          - snippet
          - combined
        stored:
          type: integer
          description: Occurrences in the bundle's corpus, as a noun or of the pair.
        snippet:
          type: integer
          description: Occurrences in the text, as a noun or of the pair.
        backoff:
          type:
          - string
          - 'null'
          enum:
          - head
          - word_shape
          - null
          description: What stood in for the noun's own occurrences, where they were too few.
        examples:
          type: array
          description: Corpus sentences, if the bundle keeps any.
          items:
            type: string
        measures:
          type: object
          description: Association measures of the pair.
          additionalProperties:
            type: number
      required:
      - backoff
      - measures
      - snippet
      - source
      - stored
      additionalProperties: false
    RelationalVerdict:
      type: object
      properties:
        relational:
          type: boolean
        probability:
          type: number
        confident:
          type: boolean
          description: Whether the answer can go into a lexicon unread.
      required:
      - confident
      - probability
      - relational
      additionalProperties: false
    RelationalAnswer:
      type: object
      properties:
        relational:
          type: boolean
        probability:
          type: number
        confident:
          type: boolean
          description: Whether the answer can go into a lexicon unread.
        noun:
          type: string
          description: The noun as it was asked.
        lemma:
          type: string
          description: The entry that answered.
        preposition:
          type: string
        case:
          type: string
          enum:
          - accusative
          - dative
          - genitive
          description: The likeliest case after the preposition, whether or not the pair is relational.
        evidence:
          $ref: '#/components/schemas/RelationalEvidence'
        from_snippet:
          description: 'In a combined answer: the text''s own verdict, or null if it has no such use.'
          anyOf:
          - $ref: '#/components/schemas/RelationalVerdict'
          - type: 'null'
        override:
          type: boolean
          description: Whether the answer is the bundle builder's own ruling.
        bundle:
          type: string
          description: The name of the bundle that answered.
      required:
      - bundle
      - case
      - confident
      - evidence
      - lemma
      - noun
      - override
      - preposition
      - probability
      - relational
      additionalProperties: false
    Frames:
      type: object
      properties:
        genitive:
          type: number
        dass_clause:
          type: number
        zu_infinitive:
          type: number
      required:
      - dass_clause
      - genitive
      - zu_infinitive
      additionalProperties: false
    Evidence:
      type: object
      properties:
        source:
          type: string
          enum:
          - stored
          - snippet
          - combined
        stored:
          type: integer
          description: Occurrences in the bundle's corpus, as a noun or of the pair.
        snippet:
          type: integer
          description: Occurrences in the text, as a noun or of the pair.
        backoff:
          type:
          - string
          - 'null'
          enum:
          - head
          - word_shape
          - null
          description: What stood in for the noun's own occurrences, where they were too few.
        examples:
          type: array
          description: Corpus sentences, if the bundle keeps any.
          items:
            type: string
      required:
      - backoff
      - snippet
      - source
      - stored
      additionalProperties: false
    NounProfile:
      type: object
      properties:
        noun:
          type: string
          description: The noun as it was asked.
        lemma:
          type: string
          description: The entry that answered.
        prepositions:
          type: array
          description: Likeliest complement first.
          items:
            $ref: '#/components/schemas/RelationalAnswer'
        frames:
          description: The probability that the noun takes each other kind of complement.
          $ref: '#/components/schemas/Frames'
        evidence:
          $ref: '#/components/schemas/Evidence'
        bundle:
          type: string
          description: The name of the bundle that answered.
      required:
      - bundle
      - evidence
      - frames
      - lemma
      - noun
      - prepositions
      additionalProperties: false
    RelationalQuestion:
      type: object
      properties:
        text:
          type:
          - string
          - 'null'
          description: A snippet in which to look for the noun.
          maxLength: 1048576
        source:
          type:
          - string
          - 'null'
          enum:
          - stored
          - snippet
          - combined
          - null
          description: The default is `combined` with a text, and `stored` without.
        noun:
          type: string
          description: A German noun, in any letter case and inflection.
          minLength: 1
          maxLength: 200
        preposition:
          type: string
          description: A German preposition, or a contraction such as `fürs`.
          minLength: 1
          maxLength: 200
      required:
      - noun
      - preposition
      additionalProperties: false
    Pair:
      type: object
      properties:
        noun:
          type: string
          description: A German noun, in any letter case and inflection.
          minLength: 1
          maxLength: 200
        preposition:
          type: string
          description: A German preposition, or a contraction such as `fürs`.
          minLength: 1
          maxLength: 200
      required:
      - noun
      - preposition
      additionalProperties: false
    RelationalBatch:
      type: object
      properties:
        text:
          type:
          - string
          - 'null'
          description: A snippet in which to look for the noun.
          maxLength: 1048576
        source:
          type:
          - string
          - 'null'
          enum:
          - stored
          - snippet
          - combined
          - null
          description: The default is `combined` with a text, and `stored` without.
        format:
          type: string
          enum:
          - json
          - tdl
          - languagetool
          - tsv
          - jsonl
          description: With any format but `json`, the response is a lexicon file.
        types:
          type: object
          maxLength: 1000
          description: 'For `tdl`: your grammar''s lexical type for each kind of answer.'
          additionalProperties:
            type: string
            maxLength: 200
        skip:
          type: array
          description: Words to leave out of the lexicon file.
          maxItems: 100000
          items:
            type: string
            maxLength: 200
        pairs:
          type: array
          maxItems: 10000
          items:
            $ref: '#/components/schemas/Pair'
      required:
      - pairs
      additionalProperties: false
    RelationalResults:
      type: object
      properties:
        results:
          type: array
          description: In the order of the question.
          items:
            $ref: '#/components/schemas/RelationalAnswer'
      required:
      - results
      additionalProperties: false
    AnalysisQuestion:
      type: object
      properties:
        language:
          type: string
          enum:
          - en
          - de
        text:
          type: string
          description: Running text.
          maxLength: 1048576
        texts:
          type: array
          description: Texts to analyse one by one. The response has `results`.
          maxItems: 1000
          items:
            type: string
        tokens:
          description: One tokenised sentence, or a list of them. Offsets are then those in all the tokens
            joined by single spaces.
          anyOf:
          - type: array
            items:
              type: string
          - type: array
            items:
              type: array
              items:
                type: string
      required:
      - language
      additionalProperties: false
    EnglishNoun:
      type: object
      properties:
        text:
          type: string
        start:
          type: integer
          description: The noun's offset, in code points.
        end:
          type: integer
          description: The offset after the noun, in code points.
        lemma:
          type: string
          description: The entry that answered.
        token:
          type: integer
          description: 'For tokenised text: the index of the noun''s first token among all the tokens.'
        classes:
          type: array
          description: Every class that the noun belongs to.
          items:
            type: string
            enum:
            - countable
            - uncountable
            - plural_only
            - bipartite
        reading:
          type: string
          enum:
          - count
          - mass
          - ambiguous
          description: How the noun is used in this sentence.
        warning:
          type:
          - string
          - 'null'
          description: Why this use clashes with the noun, or null.
        repair:
          type:
          - string
          - 'null'
          description: 'Where there is a warning: the phrase as it should be.'
        phrase_start:
          type: integer
          description: Where the noun's phrase starts. A repair replaces from here to `end`.
      required:
      - classes
      - end
      - lemma
      - phrase_start
      - reading
      - repair
      - start
      - text
      - warning
      additionalProperties: false
    GermanNoun:
      type: object
      properties:
        text:
          type: string
        start:
          type: integer
          description: The noun's offset, in code points.
        end:
          type: integer
          description: The offset after the noun, in code points.
        lemma:
          type: string
          description: The entry that answered.
        token:
          type: integer
          description: 'For tokenised text: the index of the noun''s first token among all the tokens.'
        complements:
          type: array
          description: The adjacent prepositional phrase, if any. A modifier has `relational` false.
          items:
            $ref: '#/components/schemas/RelationalAnswer'
      required:
      - complements
      - end
      - lemma
      - start
      - text
      additionalProperties: false
    Analysis:
      type: object
      properties:
        nouns:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/EnglishNoun'
          - type: array
            items:
              $ref: '#/components/schemas/GermanNoun'
        bundle:
          type: string
          description: The name of the bundle that answered.
      required:
      - bundle
      - nouns
      additionalProperties: false
    AnalysisResults:
      type: object
      properties:
        results:
          type: array
          description: In the order of the question.
          items:
            $ref: '#/components/schemas/Analysis'
      required:
      - results
      additionalProperties: false
    Liveness:
      type: object
      properties:
        status:
          type: string
          enum:
          - live
      required:
      - status
      additionalProperties: false
    Readiness:
      type: object
      properties:
        status:
          type: string
          enum:
          - ready
        bundle:
          type: string
          description: The name of the bundle that answered.
        missing_pipelines:
          type: array
          description: spaCy pipelines that are missing. Stored lookups work without them.
          items:
            type: string
      required:
      - bundle
      - missing_pipelines
      - status
      additionalProperties: false
    Models:
      type: object
      properties:
        bundle:
          type: string
          description: The name of the bundle that answered.
        version:
          type: string
          description: The version of nounwise.
        manifest:
          type: object
          description: The bundle's format, checksums, sources and measured scores.
          additionalProperties: {}
        pipelines:
          type: object
          description: Each spaCy pipeline's version, or null where it is missing.
          additionalProperties:
            type:
            - string
            - 'null'
        limits:
          type: object
          additionalProperties:
            type: integer
      required:
      - bundle
      - limits
      - manifest
      - pipelines
      - version
      additionalProperties: false
  responses:
    Error400:
      description: The body is not JSON.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: 400
            status: Bad Request
            message: 'The body is not valid JSON in UTF-8: unexpected end of data.'
    Error404:
      description: The noun is missing.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: 404
            status: Not Found
            message: There is no such route, or its noun is missing.
    Error413:
      description: Past a limit.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: 413
            status: Request Entity Too Large
            message: The batch has 10,001 items, and the limit is 10,000. Split it.
    Error415:
      description: Another content type.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: 415
            status: Unsupported Media Type
            message: The body must be JSON.
    Error422:
      description: The question cannot be answered as asked.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: 422
            status: Unprocessable Entity
            message: The noun is blank. Give a word.
    Error503:
      description: Busy, or something that this request needs is missing.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
          example:
            code: 503
            status: Service Unavailable
            message: spaCy's pipeline en_core_web_sm is not installed. Install it with `nounwise fetch`.
    DEFAULT_ERROR:
      description: Default error response
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
