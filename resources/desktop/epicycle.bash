# Bash completion for epicycle. It reads commands, options and formats from the program's own help.

_epicycle() {
    local program=$1 word=$2 previous=$3 command=() choices=
    ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} =~ ^[a-z]+$ ]] && command=("${COMP_WORDS[1]}")

    if [[ $previous == --format ]]; then
        choices=$("$program" export --help | tr -s ' \n' ' ' | sed 's/.*One of \([^.]*\)\..*/\1/; s/,//g')
    elif [[ $word == -* ]]; then
        choices=$("$program" "${command[@]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")

    # After any other option, the shell's own completion of file names takes over.
    if [[ $word != -* && $previous != -o && $previous != --output && $previous != --format ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -d -- "$word"; compgen -f -X '!*.epicycle' -- "$word")
    fi
}

complete -o default -F _epicycle epicycle
