# What scripts/check-archive does in the bare system, in a folder with the archive and a few files to open.
trap 'echo "Failed: $BASH_COMMAND" >&2' ERR
export LC_ALL=C.UTF-8 XDG_RUNTIME_DIR=$HOME/runtime
mkdir -m 700 runtime "my tools" links
tar --extract --file netloupe-*.tar.gz --directory "my tools" --strip-components 1
chmod -R a-w "my tools"
top="$HOME/my tools"
ln -s "$top"/bin/netloupe{,-cli} links
PATH=$HOME/links:$PATH

# Even a bare system has a C++ library and zlib, which must not stand in for ours.
dpkg-query --listfiles libc6 | xargs -d '\n' realpath -m >c-library.txt
mapfile -t modules < <(find "$top/lib" -name '*.so*')
for file in "$top"/bin/netloupe{,-cli} "$top/libexec/netloupe-worker"; do
    ldd "$file"
done >libraries.txt
LD_LIBRARY_PATH=$top/lib/netloupe ldd "${modules[@]}" >>libraries.txt
if grep 'not found' libraries.txt ||
    sed -n 's/.* => \(.*\) (0x.*/\1/p' libraries.txt | sort -u | xargs -d '\n' realpath | grep -vF "$top/" | grep -vxFf c-library.txt; then
    echo "The archive lacks the above." >&2
    exit 1
fi

# bundled.tsv lists what is from Debian, and bundled.md what is from conda-forge.
licences=$top/share/doc/netloupe
has_licence() {
    local text patterns folders pattern folder
    text=$(awk -F '\t' -v file="$1" '$1 == file { print $2 }' "$licences/bundled.tsv")
    [[ -z $text ]] || { [[ -s $licences/$text ]] && return; }
    while IFS='|' read -r _ patterns _ folders _; do
        while read -r pattern; do
            [[ ${1##*/} == $pattern ]] || continue
            while read -r folder; do
                [[ $(cd "$licences" && find $folder -type f -size +0) ]] || return 1
            done < <(grep -oP '`\K[^` ,]+(?=`)' <<<"$folders")
            [[ $folders == *'`'* ]] && return
        done < <(grep -oP '`\K[^` ,]+(?=`)' <<<"$patterns")
    done <"$licences/bundled.md"
    return 1
}
while read -r file; do
    has_licence "$file" || { echo "$file has no licence." >&2 && exit 1; }
done < <(find "$top" \( -name '*.so*' -o -name '*.ttf' -o -name '*.qm' \) -printf '%P\n')

# Qt and Fontconfig only complain of what they miss, and go on.
quietly() {
    "$@" 2>complaints.txt || { cat complaints.txt >&2 && return 1; }
    diff /dev/null complaints.txt >&2
}
model=example/shapes_int8.tflite
star=@example/inputs/star.png
netloupe-cli run $model -i $star --top 1 | grep star
netloupe-cli run affine/model.onnx --test-case
netloupe-cli dump kinds.h5:chunked | grep 23
netloupe-cli convert turned.jpg -o turned.npy
netloupe-cli convert sound.wav -o sound.npy
quietly netloupe-cli render $model -o graph.png
quietly netloupe-cli render $model -o graph.pdf
grep -aoE 'FontName /\S*DejaVuSans\S*' graph.pdf

export QT_QPA_PLATFORM=xcb
quietly netloupe $model -i $star --run --screenshot window.png
NETLOUPE_LANGUAGE=ko quietly netloupe affine/model.onnx kinds.h5 --run --screenshot korean.png
