# shellcheck shell=bash
# Completion for muster in bash. `muster complete` knows what to offer; this file only quotes.

# Splits $1 into `words`, unquoted and never evaluated, and sets `quote` to one that is still open.
_muster_split() {
    local i char word='' begun='' escaped=''
    words=() quote=''
    for ((i = 0; i < ${#1}; i++)); do
        char=${1:i:1}
        if [[ $escaped ]]; then
            [[ $quote && $char != [\"\\\$\`] ]] && word+=\\
            word+=$char escaped=''
        elif [[ $char == \\ && $quote != \' ]]; then
            escaped=1 begun=1
        elif [[ $char == "$quote" ]]; then
            quote=''
        elif [[ ! $quote && $char == [\"\'] ]]; then
            quote=$char begun=1
        elif [[ $quote || $char != [[:space:]] ]]; then
            word+=$char begun=1
        elif [[ $begun ]]; then
            words+=("$word") word='' begun=''
        fi
    done
    words+=("$word")
}

# Adds $1 to the replies, as it must be typed within `quote`.
_muster_reply() {
    local i char reply=''
    for ((i = 0; i < ${#1}; i++)); do
        char=${1:i:1}
        case $quote$char in
        \'\' | \"!) reply+=$quote\\$char$quote ;;
        \"[\"\\\$\`] | [][\ \"\'\\\$\`\!\&\|\;\<\>\(\)\{\}\*\?\#\~]) reply+=\\$char ;;
        *) reply+=$char ;;
        esac
    done
    # Readline takes a quote at either end for the one that opens or closes the word.
    [[ $reply == "$quote"* ]] && reply=$quote$reply
    [[ $reply == *"$quote" ]] && reply+=$quote
    COMPREPLY+=("$reply")
}

_muster() {
    local words quote line before=${COMP_LINE:0:COMP_POINT} count typed kept kind offer
    _muster_split "$COMP_LINE"
    line=("${words[@]:1}")
    _muster_split "$before"
    count=$((${#words[@]} - 2)) typed=${words[${#words[@]} - 1]}
    # Readline replaces only $2, which is what follows an = or a : or an open quote.
    _muster_split "${before%"$2"}"
    kept=${words[${#words[@]} - 1]}
    COMPREPLY=()
    while IFS= read -r offer; do
        if [[ ! ${kind-} ]]; then
            kind=$offer
            continue
        fi
        read -r _
        if [[ ${COMP_TYPE-} == 63 ]]; then # only to be listed
            COMPREPLY+=("$offer")
        elif [[ $offer == "$kept"* ]]; then
            _muster_reply "${offer#"$kept"}"
        fi
    done < <("${1/#\~\//$HOME/}" complete -- "$count" "$typed" "${line[@]}" 2>/dev/null)
    [[ ${kind-} != files ]] || compopt -o default 2>/dev/null
}

complete -F _muster muster
