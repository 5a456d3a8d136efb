// Glyphs that Fork Awesome and Font Awesome 6 both have.
#pragma once

#include <array>

namespace shaderlab::icon {

inline constexpr const char* play = "\uf04b";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* rewind = "\uf049";
inline constexpr const char* camera = "\uf030";
inline constexpr const char* bulb = "\uf0eb";
inline constexpr const char* cube = "\uf1b2";
inline constexpr const char* video = "\uf03d";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* globe = "\uf0ac";
inline constexpr const char* code = "\uf121";
inline constexpr const char* probe = "\uf05b";
inline constexpr const char* plot = "\uf201";
inline constexpr const char* compare = "\uf0db";
inline constexpr const char* trace = "\uf0d0";
inline constexpr const char* plus = "\uf067";
inline constexpr const char* trash = "\uf1f8";
inline constexpr const char* copy = "\uf24d";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* file = "\uf016";
inline constexpr const char* sun = "\uf185";
inline constexpr const char* spot = "\uf140";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* error = "\uf057";
inline constexpr const char* note = "\uf05a";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* search = "\uf002";
inline constexpr const char* floor = "\uf009";
inline constexpr const char* frame = "\uf065";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* home = "\uf015";
inline constexpr const char* up = "\uf062";
inline constexpr const char* down = "\uf063";
inline constexpr const char* dot = "\uf111";
inline constexpr const char* shadow = "\uf042";
inline constexpr const char* wire = "\uf0ce";
inline constexpr const char* pin = "\uf08d";
inline constexpr const char* reset = "\uf0e2";

/// Only these go into the font atlas.
inline constexpr std::array all{play,  pause,  rewind, camera, bulb,    cube,    video, brush,
                                globe, code,   probe,  plot,   compare, trace,   plus,  trash,
                                copy,  folder, file,   sun,    spot,    warning, error, note,
                                close, search, floor,  frame,  save,    home,    up,    down,
                                dot,   shadow, wire,   pin,    reset};

} // namespace shaderlab::icon
