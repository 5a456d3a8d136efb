#include "lab/shader_texts.h"
#include "support/testing.h"

#include <rapidcheck.h>

namespace shaderlab {
namespace {

using Effect = ProgramTest;

TEST_F(Effect, EverydayShadersGiveAGreenMesh) {
    for (const char* name :
         {"notepad", "guarded_cycle", "sampler_named_texture", "low_alpha", "uniform_forms"}) {
        const Image picture = render("", {everyday(fmt::format("shaders/{}.frag", name))});
        EXPECT_EQ(picture.at(80, 60), glm::vec4(0, 1, 0, 1)) << name;
        EXPECT_LT(picture.at(0, 0).g, 0.5) << name;
    }
}

TEST_F(Effect, EveryUniformInTheTextGetsAWidget) {
    std::map<std::string, Json> defaults;
    const Json checked = json("check", {everyday("shaders/uniform_forms.frag")});
    for (const Json& input : checked[0]["inputs"]) {
        defaults[input["name"]] = input["default"];
    }
    EXPECT_EQ(Json(defaults),
              Json::parse(R"({"blue": 0, "green": 1, "red": 0, "unused": [0.5, 0.5]})"));
}

TEST_F(Effect, ErrorsNameTheirTrueFileAndLine) {
    for (const auto& [name, place] : {std::pair("typo_in_include", "lib/typo.glsl:3: error: "),
                                      {"typo_after_include", "typo_after_include.frag:5: error: "},
                                      {"cycle", "cycle.frag:2 -> loop.glsl:1 -> loop.glsl:1"}}) {
        const ProcessResult result =
            lab("render -o a.png", {everyday(fmt::format("shaders/{}.frag", name))});
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(split(result.errors, '\n')[0], HasSubstr(place));
    }
    folder_.write(
        "a.frag",
        "#line 70\n/* two\nlines */ #define A \\\n 1\nvoid main() {\n  gl_FragColor = nothing;\n}");
    EXPECT_THAT(lab("check a.frag").errors, testing::StartsWith("a.frag:6: error"));
}

TEST_F(Effect, AVaryingThatNothingWritesIsPointedOut) {
    folder_.write("a.frag", "#version 330\nin vec3 tint;\nin vec3 unused;\nout vec4 c;\n"
                            "void main() { c = vec4(tint, 1); }");
    const auto check = [&](const std::string& declaration, const std::string& statement) {
        folder_.write("a.vert",
                      fmt::format("#version 330\n{}\nvoid main() {{ gl_Position = vec4(1); {} }}",
                                  declaration, statement));
        return lab("check a.frag");
    };
    const ProcessResult misspelt = check("out vec3 tnit;", "tnit = vec3(1);");
    EXPECT_EQ(misspelt.status, 1);
    EXPECT_THAT(misspelt.errors, testing::HasSubstr("a.frag:2: error: 'tint' is read here"));
    EXPECT_THAT(check("out vec3 tint;", "").errors, testing::HasSubstr("a.vert never writes it"));
    EXPECT_EQ(check("out vec3 tint;", "tint = vec3(1);").errors, "");
}

TEST(DriverLog, EveryVendorsFormGivesItsLine) {
    for (const char* log :
         {"0:6(16): error: `x' undeclared", "0(6) : error C1503: undefined variable \"x\"",
          "ERROR: 0:6: 'x' : undeclared identifier"}) {
        const Diagnostics found = parseDriverLog(log);
        ASSERT_EQ(found.size(), 1);
        EXPECT_EQ(found[0].place.line, 6);
        EXPECT_EQ(found[0].severity, Severity::Error);
        EXPECT_THAT(found[0].cause, Not(HasSubstr("rror")));
    }
    EXPECT_EQ(parseDriverLog("WARNING: 0:2: odd").at(0).severity, Severity::Warning);
}

TEST_F(Effect, ConditionsDecideWhichIncludesAndUniformsCount) {
    folder_.write("a.frag",
                  "#version 330\n#define LEVEL (1 + 2)\n#if LEVEL * 2 == 6 && "
                  "!defined(NO)\nuniform float on = 0.5 * 2.0;\n#else\n"
                  "#include \"missing.glsl\"\nuniform float off;\n#endif\nuniform float odd = "
                  "sqrt(0.25);\nout vec4 c; void main() { c = vec4(on, odd, 0, 1); }");
    const Json inputs = json("check a.frag")[0]["inputs"];
    ASSERT_EQ(inputs.size(), 2);
    EXPECT_EQ(inputs[0]["name"], "on");
    EXPECT_TRUE(isNear(middleOf(render("a.frag")), {1, 0.5F, 0}, 0.003F));
}

TEST_F(Effect, APassLeavesNoStateBehind) {
    folder_.write("h_red.frag", "#version 330\nout vec4 c; void main() { c = vec4(1, 0, 0, 1); }");
    folder_.write("a.frag", "#version 330\n// @pass(add, blend = add, order = 1)\n// @pass(base, "
                            "fragment = h_red.frag)\n"
                            "out vec4 c; void main() { c = vec4(0, 0, 1, 1); }");
    EXPECT_EQ(middleOf(render("a.frag --mesh sphere")), glm::vec3(1, 0, 1));
    folder_.write("a.frag", "#version 330\n\n// @pass(a, cul = front)\nvoid main() {}");
    EXPECT_THAT(lab("check a.frag").errors,
                HasSubstr("a.frag:3: error: unknown key 'cul'; did you mean 'cull'?"));
}

TEST_F(Effect, FacesAreCulledOnlyWhereThatCannotShow) {
    folder_.write("a.frag", "#version 330\nout vec4 c; void main() { if (gl_FrontFacing) discard; "
                            "c = vec4(0, 1, 0, 1); }");
    EXPECT_EQ(middleOf(render("a.frag --mesh sphere")), glm::vec3(0, 1, 0));
    EXPECT_EQ(
        middleOf(render(
            "--mesh sphere --set object.scale=50 --set view=ambient --set material.emission=1")),
        glm::vec3(1))
        << "from inside";
}

TEST_F(Effect, IncludesThatMultiplyAreRefusedAtTheLimit) {
    for (int i = 0; i < 30; ++i) {
        folder_.write(fmt::format("{}.glsl", i),
                      fmt::format("#include \"{0}.glsl\"\n#include \"{0}.glsl\"\n", i + 1));
    }
    folder_.write("30.glsl", std::string(1000, ' '));
    folder_.write("a.frag", "#include \"0.glsl\"\nvoid main() {}");
    EXPECT_THAT(lab("check a.frag").errors, HasSubstr("limit of 4 MiB"));
}

TEST(StageNames, PairAsPeopleWriteThem) {
    for (const auto& [vertex, fragment] : {std::pair("a.vert", "a.frag"),
                                           {"1.a.vs", "1.a.fs"},
                                           {"a.vsh", "a.FSH"},
                                           {"a.vert.glsl", "a.frag.glsl"},
                                           {"vshader.glsl", "fshader.glsl"},
                                           {"toonvshader1.glsl", "toonfshader1.glsl"},
                                           {"a_vs.glsl", "a_fs.glsl"},
                                           {"VertexShader.glsl", "FragmentShader.glsl"},
                                           {"per-vertex.vert", "per-vertex.frag"}}) {
        EXPECT_EQ(stageNameOf(vertex).value().stage, Stage::Vertex) << vertex;
        EXPECT_EQ(stageNameOf(fragment).value().stage, Stage::Fragment) << fragment;
        EXPECT_EQ(stageNameOf(vertex).value().stem, stageNameOf(fragment).value().stem);
    }
}

TEST(TextBuffer, IndentsAsOneTypes) {
    TextBuffer buffer;
    for (const char c : std::string("if (a) {\nb;\n}")) {
        buffer.type({&c, 1});
    }
    EXPECT_EQ(buffer.text(), "if (a) {\n    b;\n}");
    EXPECT_TRUE(buffer.find("B;"));
    EXPECT_EQ(buffer.selectionBegin(), 13);
}

TEST(TextBuffer, ErasesWholeCharacters) {
    TextBuffer buffer("aé茶");
    buffer.moveTo(1, false);
    buffer.erase(1, false);
    buffer.moveTo(99, false);
    EXPECT_EQ(buffer.columnOf(buffer.cursor()), 2);
    buffer.erase(-1, false);
    EXPECT_EQ(buffer.text(), "a");
}

TEST(TextBuffer, UndoesAndRedoesAnyEdits) {
    EXPECT_TRUE(rc::check([](const std::vector<std::uint8_t>& steps) {
        const std::string start = "void main() {\n\tx = 1;\n}";
        TextBuffer buffer(start);
        for (const int step : steps) {
            const int direction = step / 8 % 2 * 2 - 1;
            switch (step % 8) {
            case 0: buffer.erase(direction, step > 128); break;
            case 1: buffer.indent(direction); break;
            case 2: buffer.moveTo(step / 8, step > 128); break;
            case 3: buffer.moveByLines(direction, step > 128); break;
            default: buffer.type(std::string(1, "a \n{}"[step % 5]));
            }
        }
        const std::string end = buffer.text();
        std::ranges::for_each(steps, [&](int) { buffer.undo(); });
        RC_ASSERT(buffer.text() == start);
        std::ranges::for_each(steps, [&](int) { buffer.redo(); });
        RC_ASSERT(buffer.text() == end);
    }));
}

TEST_F(Effect, TheEditorKeepsLineEndsAndLosesNeitherSideOfAConflict) {
    Workshop workshop(dataFolder(), folder_ / "config");
    ShaderTexts texts(workshop);
    const fs::path file = folder_.write("a.frag", "\xEF\xBB\xBF"
                                                  "one\r\ntwo\r\n");
    texts.open(file).buffer.insert("zero\n");
    texts.save(file);
    EXPECT_EQ(folder_.read("a.frag"), "\xEF\xBB\xBFzero\r\none\r\ntwo\r\n");
    texts.open(file).buffer.replaceAll("mine");
    folder_.write("a.frag", "theirs");
    EXPECT_THAT(errorOf([&] { texts.save(file); }), HasSubstr("changed on disk"));
    EXPECT_EQ(readText(texts.resolveConflict(file, true), 100), "theirs");
    texts.save(file);
    EXPECT_EQ(folder_.read("a.frag"), "mine");
}

} // namespace
} // namespace shaderlab
