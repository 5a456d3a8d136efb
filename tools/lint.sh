#!/usr/bin/env bash
# usage: lint.sh BUILD_FOLDER | --format
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mapfile -t code < <(find app tests tools third_party/include -name '*.cpp' -o -name '*.h' | sort)
if [[ $1 == --format ]]; then
    clang-format -i "${code[@]}" # It takes a second run to settle a few lambdas.
    exec clang-format -i "${code[@]}"
fi

clang-format --dry-run --Werror "${code[@]}"
shellcheck dev .ci/run tools/*.sh

for fragment in shaders/effects/*.frag shaders/helpers/*.frag; do
    stages=()
    for stage in "${fragment%.frag}".{vert,geom,frag}; do
        [[ ! -f $stage ]] || stages+=("$stage")
    done
    glslangValidator --quiet -l "${stages[@]}"
done

# A file that passed is skipped until it, a header of the project's that it includes, the checks,
# the build or an installed library changes.
export passed=${XDG_CACHE_HOME:-$HOME/.cache}/shaderlab/clang-tidy build=$1 setting
mkdir -p "$passed"
setting=$({
    clang-tidy --version | grep version
    cat .clang-tidy CMakeLists.txt app/CMakeLists.txt
    xargs dpkg-query -W <third_party/debian/build.txt 2>/dev/null || true
} | sha256sum)

tidy() {
    local stamp
    stamp=$passed/$(c++ -MM -MG -nostdinc -Iapp -Itests -Ithird_party/include "$1" 2>/dev/null |
        tr ' ' '\n' | grep -E '^(app|tests|tools|third_party)/' | xargs sha256sum |
        cat - <(echo "$setting") | sha256sum | cut -c1-40)
    if [[ ! -f $stamp ]]; then
        clang-tidy --quiet -p "$build" --extra-arg=-w "$1" 2> >(grep -v "warnings\? generated" >&2) &&
            touch "$stamp"
    fi
}
export -f tidy
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "${code[@]}" | grep '\.cpp$' |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 bash -c 'tidy "$1"' tidy
echo "Lint passed on ${#code[@]} C++ files, the shaders and the scripts."
