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
          files: ["**/ai/**/*.go"]
          deny:
            - { pkg: zar/protocol, desc: ai knows no wire format }
            - { pkg: zar/scripts, desc: scripts stand on top }
        protocol:
          files: ["**/protocol/**/*.go"]
          deny:
            - { pkg: zar/scripts, desc: scripts stand on top }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
