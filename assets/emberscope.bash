# Bash completion. The names and options come from the program, so they are never out of date.
_emberscope() {
  local current=$2 previous=$3 words='' command=()
  [[ ${COMP_WORDS[1]} == render ]] && command=(render)
  case $previous in
    --scene) words="random $(_emberscope_names "$1" scenes)" ;;
    --source) words=$(_emberscope_names "$1" sources) ;;
    --set) words=$(_emberscope_names "$1" settings | sed 's/$/=/') && compopt -o nospace ;;
    palette) words=$(_emberscope_names "$1" palettes) ;;
    list) words=$("$1" list --help | sed -n 's/^ *KIND *//p' | tr -d ,) ;;
    *) if [[ $current == -* ]]; then
         words=$("$1" "${command[@]}" --help | grep -oE -- '--[a-z-]+')
       elif ((COMP_CWORD == 1)); then
         words=$("$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
       fi ;;
  esac
  # Not compgen -W, which would expand a name that holds a dollar sign.
  local word
  COMPREPLY=()
  while read -r word; do
    [[ -n $word && $word == "$current"* ]] && COMPREPLY+=("$word")
  done < <(tr ' ' '\n' <<<"$words" | sort -u)
}

_emberscope_names() { "$1" list "$2" 2>/dev/null | cut -d ' ' -f 1; }

complete -o default -F _emberscope emberscope
