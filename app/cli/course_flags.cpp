#include "cli/course_flags.h"

#include "core/error.h"
#include "core/image_file.h"
#include "core/limits.h"

#include <functional>
#include <span>

namespace shaderlab {
namespace {

/// The words after one flag.
struct Values {
    const std::string& flag;
    std::span<const std::string> words;

    double number(std::size_t index, double least, double most, bool whole = false) const {
        return parseFlagNumber(flag, words[index], least, most, whole);
    }
    int integer(std::size_t index, int least, int most) const {
        return static_cast<int>(number(index, least, most, true));
    }
    std::string image(std::size_t index) const {
        checkImageExtension(words[index]);
        return words[index];
    }
};

struct Flag {
    const char* name;
    const char* takes;
    const char* help;
    std::function<void(CourseFlags&, const Values&)> apply;
};

auto switchOn(bool CourseFlags::*member) {
    return [member](CourseFlags& flags, const Values&) { flags.*member = true; };
}

auto samples(Sampling::Layout layout) {
    return [layout](CourseFlags& flags, const Values& values) {
        flags.sampling.layout = layout;
        flags.sampling.count = values.integer(0, 1, 4096);
    };
}

auto filter(Sampling::Filter kind) {
    return [kind](CourseFlags& flags, const Values& values) {
        flags.sampling.filter = kind;
        flags.sampling.radius = static_cast<float>(values.number(0, 0.01, 16));
    };
}

const std::vector<Flag>& table() {
    using F = CourseFlags;
    static const std::vector<Flag> flags{
        {"-input", "FILE", "The scene", [](F& f, const Values& v) { f.input = v.words[0]; }},
        {"-size", "W H", "Default 100 100",
         [](F& f, const Values& v) {
             f.size = {v.integer(0, 1, limits::imageSide), v.integer(1, 1, limits::imageSide)};
         }},
        {"-output", "FILE", "The colour image",
         [](F& f, const Values& v) { f.output = v.image(0); }},
        {"-depth", "NEAR FAR FILE", "A depth image: NEAR is white",
         [](F& f, const Values& v) {
             f.depthRange = {v.number(0, -1e15, 1e15), v.number(1, -1e15, 1e15)};
             f.depthOutput = v.image(2);
             if (f.depthRange.x == f.depthRange.y) {
                 throw Error("-depth needs a NEAR and a FAR that differ");
             }
         }},
        {"-normals", "FILE", "The normals' absolute values",
         [](F& f, const Values& v) { f.normalsOutput = v.image(0); }},
        {"-shade_back", "", "Light back faces too", switchOn(&F::shadeBack)},
        {"-shadows", "", "Cast shadow rays", switchOn(&F::shadows)},
        {"-transparent_shadows", "", "Glass tints shadow rays", switchOn(&F::transparentShadows)},
        {"-specular_fix", "", "Multiply highlights by N.L", switchOn(&F::specularFix)},
        {"-bounces", "N", "Most secondary rays in a row; default 0",
         [](F& f, const Values& v) { f.bounces = v.integer(0, 0, limits::rayDepth); }},
        {"-weight", "W", "Drop rays that carry less; default 0",
         [](F& f, const Values& v) { f.weight = static_cast<float>(v.number(0, 0, 1e6)); }},
        {"-random_samples", "N", "Rays per pixel, at random", samples(Sampling::Layout::Random)},
        {"-uniform_samples", "N", "Rays per pixel, on a grid", samples(Sampling::Layout::Uniform)},
        {"-jittered_samples", "N", "Rays per pixel, one in each cell of a grid",
         samples(Sampling::Layout::Jittered)},
        {"-box_filter", "R", "Equal weights within R pixels", filter(Sampling::Filter::Box)},
        {"-tent_filter", "R", "Weights that fall to 0 at R pixels", filter(Sampling::Filter::Tent)},
        {"-gaussian_filter", "S", "A Gaussian of deviation S", filter(Sampling::Filter::Gaussian)},
        {"-grid", "X Y Z", "Accepted; it changes nothing",
         [](F&, const Values& v) {
             v.integer(0, 1, 1 << 30), v.integer(1, 1, 1 << 30), v.integer(2, 1, 1 << 30);
         }},
        {"-gui", "", "Open the lab, where R writes the images", switchOn(&F::gui)},
        {"-tessellation", "THETA PHI", "The preview's spheres",
         [](F& f, const Values& v) {
             f.tessellation = {v.integer(0, 3, 10000), v.integer(1, 2, 5000)};
         }},
        {"-gouraud", "", "The preview's spheres get smooth normals", switchOn(&F::gouraud)},
        {"--help", "", "Print this", switchOn(&F::help)},
    };
    return flags;
}

} // namespace

CourseFlags parseCourseFlags(const Names& arguments) {
    CourseFlags flags;
    for (auto next = arguments.begin(); next != arguments.end();) {
        const std::string name = isOneOf(*next, {"-h", "-help"}) ? "--help" : *next;
        const auto flag = std::ranges::find(table(), name, &Flag::name);
        if (flag == table().end()) {
            throw Error(
                fmt::format("the flag {} is not supported; see 'raytracer --help'", quote(name)));
        }
        const auto count = static_cast<std::ptrdiff_t>(words(flag->takes).size());
        if (arguments.end() - ++next < count) {
            throw Error(fmt::format("{} needs {}", name, flag->takes));
        }
        flag->apply(flags, {name, {next, next + count}});
        next += count;
    }
    if (!flags.help && flags.input.empty()) {
        throw Error("-input is needed; see 'raytracer --help'");
    }
    if (!flags.help && !flags.gui && flags.output.empty() && flags.depthOutput.empty() &&
        flags.normalsOutput.empty()) {
        throw Error("nothing to do: give -output, -depth, -normals or -gui");
    }
    return flags;
}

std::string courseFlagsHelp() {
    std::string help = "Ray-traces a scene of MIT 6.837, with that course's flags.\n\n";
    for (const Flag& flag : table()) {
        help += fmt::format("  {:<28}{}\n", fmt::format("{} {}", flag.name, flag.takes), flag.help);
    }
    return help;
}

} // namespace shaderlab
