# Completion for muster in fish. `muster complete` knows what to offer, and fish quotes it.

function __muster_ask
    set -l before (commandline -opc)
    set -l line (commandline -op)
    set -l typed (commandline -ct | string unescape)
    set -l muster (string replace -r '^~/' "$HOME/" -- $before[1])
    command -q $muster
    and $muster complete -- (math (count $before) - 1) "$typed" $line[2..-1] 2>/dev/null
end

function __muster_offers
    set -l answer (__muster_ask)
    set -q answer[2]
    and printf '%s\t%s\n' $answer[2..-1]
end

function __muster_takes_files
    set -l answer (__muster_ask)
    test "$answer[1]" = files
end

complete -c muster -f -a '(__muster_offers)'
complete -c muster -F -n __muster_takes_files
