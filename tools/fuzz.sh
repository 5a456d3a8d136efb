#!/usr/bin/env bash
# usage: fuzz.sh BUILD_FOLDER SECONDS [TARGET...]
# Findings land in BUILD_FOLDER/findings. Each one belongs in a test.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export build=$1 seconds=$2
targets=("${@:3}")
((${#targets[@]} > 0)) || targets=(course scene glsl brdf settings obj)

mkdir -p "$build"/findings "$build"/corpus/{course,scene,glsl,brdf,settings,obj}
cp tests/data/course.txt "$build/corpus/course"
cp tests/data/version-1.json assets/scenes/{utah,uoit,mirrors}.json "$build/corpus/scene"
cp tests/data/dialects/* tests/data/everyday/shaders/*.frag shaders/effects/{toon,wave}.* \
    shaders/templates/* "$build/corpus/glsl"
cp tests/data/dialects/*.brdf "$build/corpus/brdf"
cp tests/data/everyday/meshes/*.obj "$build/corpus/obj"
printf '%s\n' camera.fov=40 lights.key.enabled=off material.diffuse=1,0.5,0 object.facets=8 \
    material.pattern=none view=depth object.mesh=a.obj 0:up,1.5:left >"$build/corpus/settings/all"

fuzz() {
    SHADERLAB_FUZZ=$1 "$build/bin/shaderlab_fuzz" -max_total_time="$seconds" -max_len=4096 \
        -timeout=10 -artifact_prefix="$build/findings/$1-" "$build/corpus/$1" 2>"$build/$1.log" ||
        { tail -n 40 "$build/$1.log"; return 1; }
    echo "$1: $(tail -n 1 "$build/$1.log")"
}
export -f fuzz
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "${targets[@]}" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 bash -c 'fuzz "$1"' fuzz
