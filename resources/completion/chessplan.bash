# Bash completion for Chessplan's three programs. Commands, options and formats come from their own help.

_chessplan_complete() {
    local program=$1 current=$2 previous=$3 command=() words=""
    if [[ $program == *chessplan-cli ]] && ((COMP_CWORD > 1)); then
        command=("${COMP_WORDS[1]}")
    fi
    case $previous in
    --puzzle) words="capture hop swap tour placement survival game" ;;
    --piece) words="king knight rook bishop queen camel zebra giraffe wazir ferz nightrider" ;;
    --difficulty) words="easy medium hard rising" ;;
    --order) words="given shortest shuffled" ;;
    --to) words="chessplan fen json" ;;
    --paper) words="a4 letter" ;;
    --per-page) words="1 4 6" ;;
    --format | judge | stress | tests) words=$("$program" judge --help | awk 'listed { print $1 } /^Judge formats/ { listed = 1 }') ;;
    *chessplan-cli) words=$("$program" --help | awk '/^$/ { listed = 0 } listed { print $1 } /^Commands/ { listed = 1 }') ;;
    esac
    if [[ $current == -* ]]; then
        words=$("$program" "${command[@]}" --help 2>/dev/null | grep -E '^ +-' | grep -oE -- '--[a-z-]+')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _chessplan_complete chessplan chessplan-cli chessplan-verify
