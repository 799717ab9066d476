version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocognit
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    # Each floor imports only from those below it.
    depguard:
      rules:
        engine:
          files: ["**/engine/**/*.go"]
          deny:
            - { pkg: zar/ai, desc: engine is the lowest floor }
            - { pkg: zar/protocol, desc: engine is the lowest floor }
            - { pkg: zar/scripts, desc: engine is the lowest floor }
        pure-engine:
          files: ["**/engine/**/*.go", "!$test", "!**/engine/refdata/*.go"]
          deny:
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: time, desc: the rules have no clock }
        ai:
          files: ["**/ai/**/*.go", "**/ai/*.go"]
          deny:
            - { pkg: zar/protocol, desc: ai knows no wire format }
            - { pkg: zar/scripts, desc: scripts stand on top }
        tavla-room:
          files: ["**/ai/tavla/**/*.go", "**/ai/tavla/*.go"]
          deny:
            - { pkg: zar/ai/tzaar, desc: "the rooms share only what is above them" }
            - { pkg: zar/engine/tzaar, desc: "the rooms share only what is above them" }
        tzaar-room:
          files: ["**/ai/tzaar/**/*.go", "**/ai/tzaar/*.go"]
          deny:
            - { pkg: zar/ai/tavla, desc: "the rooms share only what is above them" }
            - { pkg: zar/engine/tavla, desc: "the rooms share only what is above them" }
        shared-ai:
          files: ["**/ai/*.go", "**/ai/{search,review,stats,bench,perft,internal}/**", "!**/ai/internal/rooms/*.go", "!$test"]
          deny:
            - { pkg: zar/ai/tavla, desc: only the list of rooms names one }
            - { pkg: zar/ai/tzaar, desc: only the list of rooms names one }
        protocol:
          files: ["**/protocol/**/*.go"]
          list-mode: lax
          allow: [zar/ai/tavla/daily, zar/ai/tzaar/book]
          deny:
            - { pkg: zar/scripts, desc: scripts stand on top }
            - { pkg: zar/ai/tavla, desc: package ai is the door to the search }
            - { pkg: zar/ai/tzaar, desc: package ai is the door to the search }
        format:
          files: ["**/protocol/format/**/*.go", "!$test"]
          list-mode: lax
          allow: [zar/ai/safefile]
          deny:
            - { pkg: zar/ai, desc: "a file reader needs the rules, and not the search" }
            - { pkg: zar/protocol/options, desc: "a file reader needs the rules, and not the search" }
            - { pkg: zar/protocol/app, desc: the apps stand on the formats }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
