#include "lab/plots.h"
#include "lab/probe.h"
#include "support/testing.h"

namespace shaderlab {
namespace {

class Probe : public RenderTest {
protected:
    void SetUp() override {
        folder_.write(
            "half.glsl",
            "float halved(float x) {\n    float result = x / 2.0;\n    return result;\n}\n");
        folder_.write("a.frag", R"(#version 330 core
#include "half.glsl"
uniform float gain = 3.0;
out vec4 color;
vec2 twice(vec2 p) { return p * 2.0; }
void main() {
    vec2 p = twice(gl_FragCoord.xy);
    mat2 m = mat2(1, 2, 3, 4) * gain;
    float sum = 0.0;
    for (int i = 1; i <= 4; ++i)
        sum += halved(float(i));
    if (p.x > 1000.0) {
        sum = -1.0;
    } else {
        float sum = 7.0; // Hides the outer one.
    }
    if (gl_FragCoord.x < 1.0) discard;
    color = vec4(sum,
                 0.0, 0.0, 1.0);
}
)");
    }
    Json probe(const std::string& flags, const std::string& pixel = "10,5") const {
        return json(
            fmt::format("probe a.frag --mesh plane --set object.scale=9 --size 40x30 --pixel {} {}",
                        pixel, flags));
    }
    Json values(const std::string& flags) const { return probe(flags)["values"]; }
};

TEST_F(Probe, ReadsMainHelpersBranchesLoopsAndIncludes) {
    const std::string before = folder_.read("a.frag");
    const Json main = values("--line 8 --expr length(p-vec2(18,45)) --expr m*p --expr p.x>1.0");
    EXPECT_EQ(main["p"], Json::parse("[21, 49]"));
    EXPECT_EQ(main["m"], Json::parse("[3, 6, 9, 12]"));
    EXPECT_EQ(main["gain"], Json::parse("[3]"));
    EXPECT_NEAR(main["length(p-vec2(18,45))"][0], 5, 1e-5);
    EXPECT_EQ(main["m*p"], Json::parse("[504, 714]"));
    EXPECT_EQ(main["p.x>1.0"], Json::parse("[1]"));
    EXPECT_FALSE(main.contains("sum"));
    EXPECT_EQ(values("--line 5")["return"], Json::parse("[21, 49]"));
    EXPECT_EQ(values("--line 11")["sum"][0], 0.5);
    EXPECT_EQ(values("--line 11 --iteration 3")["sum"][0], 3);
    EXPECT_EQ(values("--line half.glsl:2 --iteration 4")["result"][0], 2);
    EXPECT_EQ(values("--line 15")["sum"][0], 7);
    EXPECT_EQ(values("--line 16")["sum"][0], 5);
    EXPECT_EQ(values("--line 17")["sum"][0], 5);
    EXPECT_EQ(values("--line 18")["color"], Json::parse("[5, 0, 0, 1]"));
    EXPECT_EQ(folder_.read("a.frag"), before);
}

TEST_F(Probe, SaysWhatThePixelNeverReached) {
    EXPECT_EQ(probe("--line 13")["reached"], false);
    EXPECT_EQ(probe("--line 11 --iteration 5")["times_reached"], 4);
    EXPECT_EQ(probe("--line 9", "0,5")["reached"], true) << "before a discard";
    EXPECT_EQ(probe("--line 18", "0,5")["reached"], false);
    EXPECT_THAT(lab("probe --pixel 0,0 --line 20").output, HasSubstr("does not draw that pixel"));
    EXPECT_EQ(lab("probe a.frag --pixel 0,0 --line 3").status, 2);
    EXPECT_EQ(lab("probe a.frag --pixel 0,9999 --line 8").status, 2);
    const ProcessResult typo = lab("probe a.frag --pixel 0,0 --line 8 --expr nothing");
    EXPECT_EQ(typo.status, 1);
    EXPECT_THAT(typo.errors, HasSubstr("nothing"));
}

TEST_F(Probe, WorksInOldGlslAndOnShadertoy) {
    folder_.write("a.frag", "uniform sampler2D texture;\nvoid main() {\n    float sample = 0.25;\n "
                            "   gl_FragColor = vec4(sample);\n}");
    const Json old = values("--line 4 --expr texture2D(texture,vec2(0.)).a");
    EXPECT_EQ(old["sample"][0], 0.25);
    EXPECT_EQ(old["gl_FragColor"][3], 0.25);
    EXPECT_EQ(old["texture2D(texture,vec2(0.)).a"][0], 1);
    folder_.write("a.frag", "void mainImage(out vec4 o, vec2 p) {\n    vec2 uv = p / "
                            "iResolution.xy;\n    o = uv.xyxy;\n}");
    EXPECT_NEAR(values("--line 2")["uv"][1], 24.5 / 30, 1e-5);
}

TEST_F(Probe, PicturesAVariableAndCountsBadValues) {
    Scene scene = wallScene(folder_.write(
        "b.frag", "#version 330\nuniform float zero = 0.0; out vec4 c; void main() {\n"
                  "float x = gl_FragCoord.x;\n"
                  "c = vec4(x < 1.0 ? sqrt(zero - 1.0) : x < 3.0 ? 1.0 / zero : x - 6.0); }"));
    const Frame frame = evaluate(scene, {}, studio().workshop().assets);
    const Effects effects = studio().strictEffects(frame);
    const Examination examined{studio(), frame, effects, {10, 10}};
    const Image before = studio().render(frame, {{10, 10}});
    const BadValues bad = examined.badValues();
    EXPECT_EQ(glm::ivec3(bad.nan, bad.infinite, bad.negative), glm::ivec3(10, 20, 30));
    EXPECT_EQ(examined.pictureOf({{"", 3}, 1, {"vec3(0.2, 0.4, 1.5)"}}, true).image.at(1, 1),
              glm::vec4(0.2F, 0.4F, 1, 1));
    const VariablePicture picture = examined.pictureOf({{"", 3}, 1, {"x"}});
    EXPECT_EQ(picture.range, glm::vec2(0.5F, 9.5F));
    EXPECT_TRUE(isNear(picture.image.at(9, 0), heatColor(1), 0.003F));
    const ShadingVectors vectors = examined.vectorsAt({2, 7}).value();
    EXPECT_TRUE(isNear(vectors.position, wallPoint({2, 7}, {10, 10}), 1e-3F));
    EXPECT_TRUE(isNear(vectors.normal, {0, 0, 1}, 1e-5F));
    EXPECT_EQ(studio().render(frame, {{10, 10}}), before);
}

TEST_F(Probe, AStatementThatNeverEndsIsAnError) {
    const SharedEffect effect = studio().workshop().shaders.load(
        folder_.write("open.frag", "void main() {\n    float x = max(1.0, 2.0;\n}"), {});
    EXPECT_THROW(instrument(*effect, {{"", 2}}), Error);
}

TEST_F(Probe, PlotsMatchTheClosedForms) {
    const auto subject = [](const std::string& shader) {
        return PlotSubject{{shader},
                           studio().workshop().shaders.load(shader, {}),
                           {.diffuse = glm::vec3(0.5F), .specular = glm::vec3(1), .shininess = 16}};
    };
    const std::string foreign =
        (sourceFolder() / "tests" / "data" / "dialects" / "vogel-fshader.glsl").string();
    for (const std::string& shader : Names{"blinn-phong", "phong", foreign}) {
        for (const glm::vec2 sample : measureLobe(studio(), subject(shader), 30)) {
            const double offMirror = glm::radians(sample.x - 30.0) / (shader == "phong" ? 1 : 2);
            ASSERT_NEAR(sample.y,
                        0.5 * std::sqrt(0.75) + std::pow(std::max(std::cos(offMirror), 0.0), 16),
                        1e-3)
                << shader << sample.x;
        }
    }
    PlotSubject fresnel = subject("fresnel");
    fresnel.specularOnly = true;
    const Curve curve = measureMirrorReflectance(studio(), fresnel);
    EXPECT_NEAR(curve.at(0).y, 0.04, 1e-4);
    EXPECT_NEAR(curve.at(45).y, 0.0502, 1e-4); // Glass, from the optics tables.
    EXPECT_NEAR(curve.at(80).y, 0.3877, 1e-3);
}

} // namespace
} // namespace shaderlab
