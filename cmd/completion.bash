# shellcheck shell=bash
# Bash completion for the mancala commands. It asks the programs, so it has no lists to keep up.

_mancala_words() {
    local command=$1 option=$2
    local convert=${command%"${command##*/}"}mancala-convert
    case ${command##*/}:$option in
    alchemy-replay:-f | alchemy-replay:--from) echo moves yaml ;;
    alchemy-replay:-t | alchemy-replay:--to) echo board position moves yaml ;;
    mancala-render:-t | mancala-render:--to) echo board shorthand unicode svg ;;
    mancala-analyse:-t | mancala-analyse:--to) echo json yaml pgn ogn ;;
    *:-f | *:--from) "$convert" --list | awk '$2 == "read" { print $1 }' ;;
    *:-t | *:--to) "$convert" --list | awk '$2 == "write" || $3 == "write" { print $1 }' ;;
    *:-r | *:--rules) "$convert" --list | awk 'rules { print $1 } /^Rule sets/ { rules = 1 }' ;;
    *:--winner) echo top bottom draw ;;
    *:--*) "$command" --help | awk -v option="$option" '$1 == option && $2 ~ /\||^json$/ { gsub(/\|/, " ", $2); print $2 }' ;;
    esac
}

_mancala() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
    # Bash splits --to=yaml into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [[ $current == -* ]]; then
        words=$("${COMP_WORDS[0]}" --help | sed -n 's/^  ....\(--[a-z-]*\).*/\1/p')
    else
        words=$(_mancala_words "${COMP_WORDS[0]}" "$previous")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _mancala mancala-validate mancala-replay mancala-convert mancala-render \
    mancala-select mancala-analyse alchemy-replay
