#compdef muster
# Completion for muster in zsh. `muster complete` knows what to offer, and zsh quotes it.

local -a answer offers matching
local word help typed=$PREFIX found=1

# Within an open quote, the text is as that quote needs it.
typed=${(Q)${:-$compstate[quote]$typed$compstate[quote]}}
answer=("${(@f)$(${${(Q)words[1]}/#\~\//$HOME/} complete -- $((CURRENT - 2)) "$typed" \
    "${(@Q)words[2,-1]}" 2>/dev/null)}")
for word help in "${(@)answer[2,-1]}"; do
    offers+=("${${word//\\/\\\\}//:/\\:}${help:+:$help}")
done

# The only offer may fit by a later word, as "Red Pikes" does for "pik".
matching=(-M 'm:{[:lower:][:upper:]}={[:upper:][:lower:]}')
(($#offers == 1)) && matching=(-U)
(($#offers)) && _describe -t words muster offers $matching && found=0

if [[ $answer[1] == files ]]; then
    compset -P '--[a-z-]##='
    _files && found=0
fi
return found
