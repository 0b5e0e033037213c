# shellcheck shell=bash
# Bash completion for the mancala commands. It asks the programs, so it has no lists to keep up.

_mancala_words() {
    local command=$1 option=$2 argument
    local convert=${command%"${command##*/}"}mancala-convert
    [[ $option == -* ]] || return
    argument=$("$command" --help | awk -v option="$option" '
        $1 == option "," { print $3 } $1 == option { print $2 } $1 ~ /^-.,$/ && $2 == option { print $3 }')
    case $option:$argument in
    -f:FORMAT | --from:FORMAT) "$convert" --list | awk '$2 == "read" { print $1 }' ;;
    *:FORMAT) "$convert" --list | awk '$2 == "write" || $3 == "write" { print $1 }' ;;
    *:RULES) "$convert" --list | awk 'rules { print $1 } /^Rule sets/ { rules = 1 }' ;;
    *\|* | *:json) echo "${argument//|/ }" ;;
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
    mancala-select mancala-analyse mancala-repair mancala-table mancala-play alchemy-replay
