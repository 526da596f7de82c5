# shellcheck shell=bash
# Finds out which rows of scripts/packages.txt this machine lacks, and installs or names them.

# The table's columns, counted from 1.
APT=3 DNF=4 PACMAN=5 BREW=6 MSYS2=7

# rows_for GROUP...
rows_for() {
    local group
    for group in "$@"; do
        grep "^$group " "$ROOT/scripts/packages.txt"
    done
}

# The table's column for this machine's package manager. An unknown one is taken to need what apt
# does.
local_column() {
    if [ -n "${MSYSTEM:-}" ]; then
        echo "$MSYS2"
    elif [ "$(uname)" = Darwin ]; then
        echo "$BREW"
    elif is_present command:apt-get; then
        echo "$APT"
    elif is_present command:pacman; then
        echo "$PACMAN"
    elif is_present command:dnf; then
        echo "$DNF"
    else
        echo "$APT"
    fi
}

# python_for GROUP...
# The first Python that has all the groups' modules, or else the system's, for which they will be
# installed. The first on PATH may belong to pyenv or a virtual environment, and see none of them.
python_for() {
    local imports python
    imports=$(rows_for "$@" | sed -n 's/.* python:\([^ ]*\) .*/import \1/p')
    while read -r python; do
        if "$python" -c "$imports" </dev/null 2>/dev/null; then
            echo "$python"
            return
        fi
    done < <(type -ap python3)
    echo /usr/bin/python3
}

# is_present PROBE [PYTHON]
is_present() {
    local name=${1#*:}
    case $1 in
    command:*) command -v "$name" ;;
    header:*) echo "#include <$name>" | cc -E - ;;
    module:*) pkg-config --exists "$name" ;;
    python:*) "$2" -c "import $name" ;;
    file:*) test -e "$name" ;;
    *) false ;;
    esac </dev/null >/dev/null 2>&1
}

# missing_rows GROUP...
missing_rows() {
    local column python row
    column=$(local_column)
    python=$(python_for "$@")
    rows_for "$@" | while read -ra row; do
        if [ "${row[column - 1]}" != - ] && ! is_present "${row[1]}" "$python"; then
            echo "${row[*]}"
        fi
    done
}

# names ROWS COLUMN [PREFIX]
# The rows' packages on one line, each once and each after a space.
names() {
    echo "$1" | awk -v column="$2" -v prefix="${3:-}" \
        '$column != "-" && !seen[$column]++ { printf " %s%s", prefix, $column }'
}

# name_packages ROWS
name_packages() {
    say "These packages are missing:"
    printf '%s\n' \
        "  apt:     $(names "$1" "$APT")" \
        "  dnf:     $(names "$1" "$DNF")" \
        "  pacman:  $(names "$1" "$PACMAN")" \
        "  Homebrew:$(names "$1" "$BREW")" \
        "  MSYS2:   $(names "$1" "$MSYS2" mingw-w64-ucrt-x86_64-)" | grep -v ': *$' >&2
}

# install_with_apt ROWS
install_with_apt() {
    local packages apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes)
    read -ra packages <<<"$(names "$1" "$APT")"
    if [ "$(id -u)" -ne 0 ]; then
        is_present command:sudo || die "There is no sudo. Install them as root, then try again."
        apt=(sudo "${apt[@]}")
    fi
    say "Installing them with: ${apt[*]} install"
    # One dead third-party source fails the update, though the others' lists are then fresh.
    "${apt[@]}" update || say "Some package lists could not be updated; going on with the rest."
    # A desktop's automatic updates can hold apt's lock for minutes after it starts.
    "${apt[@]}" -o DPkg::Lock::Timeout=600 install --no-install-recommends "${packages[@]}"
}

# require_packages GROUP...
# Leaves standard input and output alone, since they may be the game's control channel.
require_packages() {
    local missing
    missing=$(missing_rows "$@")
    if [ -z "$missing" ]; then
        return
    fi
    name_packages "$missing"
    if [ "$(local_column)" != "$APT" ] || ! is_present command:apt-get; then
        die "Install them with your package manager, then try again."
    fi
    install_with_apt "$missing" </dev/null >&2
}
