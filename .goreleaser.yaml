# "make dist" builds these into dist/. Nothing is published.
version: 2
project_name: zar

before:
  hooks:
    - scripts/release-extras.sh {{ .Version }}

builds:
  - main: ./cmd/zar
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

snapshot:
  # A tagged commit has its tag's version. Any other sorts after that tag and before the next.
  # make names the commit, as GoReleaser reads nothing from a checkout without a remote.
  version_template: >-
    {{- if eq .Summary .Tag }}{{ .Version }}
    {{- else }}{{ incpatch .Version }}-dev.{{ .Env.ZAR_COMMIT }}{{ end -}}

archives:
  - wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - LICENSE
      - { src: build/LICENSE-modules, dst: LICENSE-modules }
      - README.md
      - CHANGELOG.md
      - docs/*
      # Only the builder's own system has a library.
      - { src: "build/lib*-{{ .Os }}-{{ .Arch }}/*", dst: lib, strip_parent: true }
      - { src: build/zar.1, dst: man, strip_parent: true }
      - { src: build/completions/*, dst: completions, strip_parent: true }

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    section: games
    maintainer: The zar authors
    license: MIT
    description: |-
      engine for backgammon, Tavla and Tzaar
      Plays and analyses backgammon, Tavla and Tzaar through a UCI-like
      protocol, runs tournaments between engines, and reviews match files.
    suggests: [gnubg]
    contents:
      - { src: build/zar.1.gz, dst: /usr/share/man/man1/zar.1.gz }
      - { src: build/completions/zar.bash, dst: /usr/share/bash-completion/completions/zar }
      - { src: build/completions/zar.zsh, dst: /usr/share/zsh/vendor-completions/_zar }
      - { src: build/completions/zar.fish, dst: /usr/share/fish/vendor_completions.d/zar.fish }
      - { src: LICENSE, dst: /usr/share/doc/zar/copyright }
      - { src: build/LICENSE-modules, dst: /usr/share/doc/zar/LICENSE-modules }
      - { src: CHANGELOG.md, dst: /usr/share/doc/zar/CHANGELOG.md }
      - { src: README.md, dst: /usr/share/doc/zar/README.md }
      - { src: docs, dst: /usr/share/doc/zar/docs, type: tree }

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: build/zar-engine-*.tgz

changelog:
  disable: true

release:
  disable: true
