# Compiles packages, with all that they import, into pkg/ for the compiler's -I and the linker's -L.
# Usage: sh export.sh GO PACKAGE...
set -eu

go=$1
shift
"$go" list -p 4 -export -deps -trimpath -gcflags=all=-dwarf=false \
    -f '{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}' "$@" >exports
while read -r package archive; do
    mkdir -p "pkg/$(dirname "$package")"
    cat "$archive" >"pkg/$package.a"
done <exports
rm exports
