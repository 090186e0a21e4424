# Sourced by the checks that need another Debian than this one. They run as root, and keep what they make in ~/.cache/netloupe/roots.

# use_root NAME RELEASE [MMDEBSTRAP OPTION...]: sets $root to a minimal Debian with the account "user". Other options make it anew.
use_root() {
    root=${XDG_CACHE_HOME:-$HOME/.cache}/netloupe/roots/$1
    [[ ! -f $root.options || $(<"$root.options") != "${*:2}" ]] || return 0
    scripts/install-packages mmdebstrap
    rm -rf --one-file-system "$root" "$root.options"
    mkdir -p "$root"
    mmdebstrap --variant=apt --include=passwd --customize-hook='chroot "$1" useradd --create-home user' "${@:3}" "$2" "$root"
    echo "${*:2}" >"$root.options"
}

# in_root ACCOUNT: runs the script on standard input there, in the account's home. Its mounts and processes end with it.
in_root() {
    unshare --mount --pid --fork --kill-child bash -euc '
        mount --bind "$1" "$1"
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        mount --rbind /sys "$1/sys"
        chroot "$1" env -i /usr/sbin/runuser --login "$2" --shell /bin/bash -- -euo pipefail -c "$3" </dev/null
        exit' - "$root" "$1" "$(cat)"
}

# Makes ~user/netloupe a fresh clone, with the changes to tracked files that are not committed yet. ccache keeps later builds short.
clone_into_root() {
    local clone=$root/home/user/netloupe commit
    commit=$(git stash create)
    rm -rf --one-file-system "$clone"
    git clone --quiet --no-hardlinks --no-checkout . "$clone"
    git -C "$clone" checkout --quiet --detach "${commit:-$(git rev-parse HEAD)}"
    chroot "$root" chown -R user: /home/user/netloupe
}
