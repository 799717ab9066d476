package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

func completionCommand() command {
	return command{
		name:      "completion",
		arguments: "bash|zsh|fish",
		summary:   "print the script that completes zar's commands in a shell",
		details: `To keep it, save the script as:

    bash  ~/.local/share/bash-completion/completions/zar
    zsh   _zar, in a folder on $fpath
    fish  ~/.config/fish/completions/zar.fish`,
		example: `eval "$(zar completion bash)"`,
		choices: []string{"bash", "zsh", "fish"},
		define: func(*pflag.FlagSet) action {
			return func(_ context.Context, con console, args []string) error {
				switch shell := strings.Join(args, " "); shell {
				case "bash":
					return con.print(bashCompletion())
				case "zsh":
					return con.print(zshCompletion())
				case "fish":
					return con.print(fishCompletion())
				default:
					return usagef("the shell is bash, zsh or fish, not %.40q", shell)
				}
			}
		},
	}
}

// completedCommands are the subcommands and "help", which takes their names.
func completedCommands() []command {
	help := command{name: "help", summary: "show the help of a command", define: func(*pflag.FlagSet) action { return nil }}
	for _, cmd := range commands() {
		help.choices = append(help.choices, cmd.name)
	}
	return append(commands(), help)
}

// shellQuote makes text one word for bash and zsh.
func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func bashCompletion() string {
	var values, flags, arguments strings.Builder
	root := engineCommand()
	for _, cmd := range completedCommands() {
		root.choices = append(root.choices, cmd.name)
	}
	for _, cmd := range append(completedCommands(), root) {
		var names []string
		for _, flag := range cmd.flagFacts() {
			names = append(names, "--"+flag.Name)
			if flag.placeholder != "" {
				fmt.Fprintf(&values, "    %s) words=%s ;;\n", shellQuote(cmd.name+" --"+flag.Name), shellQuote(flag.choices))
			}
		}
		fmt.Fprintf(&flags, "        %s) words=%s ;;\n", shellQuote(cmd.name), shellQuote(strings.Join(names, " ")))
		if len(cmd.choices) > 0 {
			fmt.Fprintf(&arguments, "        %s) words=%s ;;\n", shellQuote(cmd.name), shellQuote(strings.Join(cmd.choices, " ")))
		}
	}
	return `# bash completion for zar. Where it offers no words, the shell offers files.
_zar() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command= words=
  [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]] && command=${COMP_WORDS[1]}
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
  [[ $word == = ]] && word=
  case "$command $previous" in
` + values.String() + `    *)
      if [[ $word == -* ]]; then case $command in
` + flags.String() + `      esac; else case $command in
` + arguments.String() + `      esac; fi ;;
  esac
  COMPREPLY=($(compgen -W "$words" -- "$word"))
  [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
  return 0
}
complete -o default -F _zar zar
`
}

func zshCompletion() string {
	var names, cases strings.Builder
	for _, cmd := range completedCommands() {
		fmt.Fprintf(&names, "    %s\n", shellQuote(cmd.name+":"+cmd.summary))
		fmt.Fprintf(&cases, "    %s) shift words; (( CURRENT-- )); _arguments%s \\\n      %s ;;\n",
			cmd.name, zshFlags(cmd), shellQuote("*:argument:"+zshAction(strings.Join(cmd.choices, " "))))
	}
	return `#compdef zar
_zar() {
  local -a subcommands=(
` + names.String() + `  )
  if (( CURRENT == 2 )) && [[ $words[2] != -* ]]; then
    _describe command subcommands
    return
  fi
  case $words[2] in
` + cases.String() + `    *) _arguments` + zshFlags(engineCommand()) + ` ;;
  esac
}
if [[ $funcstack[1] == _zar ]]; then _zar "$@"; else compdef _zar zar; fi
`
}

func zshFlags(cmd command) string {
	escape := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, ":", `\:`).Replace
	var text strings.Builder
	for _, flag := range cmd.flagFacts() {
		spec := "--" + flag.Name + "[" + escape(flag.usage) + "]"
		if flag.placeholder != "" {
			spec = "*--" + flag.Name + "=[" + escape(flag.usage) + "]:" + escape(flag.placeholder) + ":" + zshAction(flag.choices)
		}
		text.WriteString(" \\\n      " + shellQuote(spec))
	}
	return text.String()
}

func zshAction(choices string) string {
	switch {
	case choices == "":
		return "_files"
	case strings.HasSuffix(choices, "="):
		return `{compadd -S "" ` + choices + "}" // a value is still to come, so no space follows
	}
	return "(" + choices + ")"
}

func fishCompletion() string {
	quote := func(text string) string {
		return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(text) + "'"
	}
	var text strings.Builder
	text.WriteString(`# fish completion for zar
function __zar_command_is
    set -l words (commandline -opc) ''
    string match -q -- '-*' $words[2]; and set words[2] ''
    test "$words[2]" = "$argv[1]"
end
`)
	for _, cmd := range append(completedCommands(), engineCommand()) {
		prefix := "complete -c zar -n " + quote(strings.TrimSpace("__zar_command_is "+cmd.name))
		if cmd.name != "" {
			fmt.Fprintf(&text, "complete -c zar -n __zar_command_is -f -a %s -d %s\n", cmd.name, quote(cmd.summary))
		}
		if len(cmd.choices) > 0 {
			fmt.Fprintf(&text, "%s -f -a %s\n", prefix, quote(strings.Join(cmd.choices, " ")))
		}
		for _, flag := range cmd.flagFacts() {
			fmt.Fprintf(&text, "%s -l %s -d %s", prefix, flag.Name, quote(flag.usage))
			if flag.choices != "" {
				text.WriteString(" -x -a " + quote(flag.choices))
			} else if flag.placeholder != "" {
				text.WriteString(" -r")
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}
