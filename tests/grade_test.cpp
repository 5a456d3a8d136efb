#include "lab/grade_report.h"
#include "support/testing.h"

namespace shaderlab {
namespace {

class Grading : public ProgramTest {
protected:
    static std::string sample(const std::string& name) {
        return readText(sourceFolder() / "tests" / "data" / "dialects" / name, 1 << 20);
    }

    void submitVogel(const std::string& name, const char* from = "#version",
                     const char* to = "#version") const {
        for (const char* stage : {"vogel-vshader.glsl", "vogel-fshader.glsl"}) {
            folder_.write(fmt::format("class/{}/{}", name, stage),
                          replaceAll(sample(stage), from, to));
        }
    }

    /// The rest of each row of results.csv, by the submission's name.
    std::map<std::string, std::string> grade(const std::string& flags = "") const {
        const ProcessResult result =
            lab("grade class --reference blinn-phong --timeout 100 -o out " + flags);
        EXPECT_EQ(result.status, 0) << result.errors;
        std::map<std::string, std::string> rows;
        for (const std::string& line : split(folder_.read("out/results.csv"), '\n')) {
            rows[line.substr(0, line.find(','))] = line.substr(line.find(',') + 1);
        }
        EXPECT_THAT(rows["submission"], testing::StartsWith("status,match"));
        return rows;
    }
};

TEST_F(Grading, RightShadersPassInAnyDialectAndPlantedMistakesFail) {
    submitVogel("Zoë B/hand in/src");
    folder_.write("class/Zoë B/__MACOSX/._a.frag", "junk");
    for (const auto& [name, vertex, fragment] :
         {std::tuple("learn", "learnopengl.vs", "learnopengl.fs"),
          {"book", "cookbook.vert.glsl", "cookbook.frag.glsl"},
          {"fixed", "fixed.vert", "fixed.frag"},
          {"angel", "angelvshader1.glsl", "angelfshader1.glsl"}}) {
        folder_.write(fmt::format("class/{}/{}", name, vertex), sample(vertex));
        folder_.write(fmt::format("class/{}/{}", name, fragment), sample(fragment));
    }
    submitVogel("unnormalised", "normalize(N)", "N");
    submitVogel("phong", "dot(n, normalize(l - normalize(P)))",
                "dot(reflect(-l, n), -normalize(P))");
    submitVogel("space", "P = (modelView * vPosition).xyz", "P = vPosition.xyz");
    submitVogel("matrix", "normalMatrix * vNormal", "mat3(modelView) * vNormal");
    for (const char* stage : {"vert", "frag"}) {
        folder_.write(
            fmt::format("class/gouraud/a.{}", stage),
            readText(sourceFolder() / "shaders" / "effects" / fmt::format("gouraud.{}", stage),
                     1 << 20));
    }
    folder_.write("class/blank/a.frag", "void main() { discard; }");
    auto rows = grade();
    for (const char* name : {"Zoë B", "learn", "book", "fixed", "angel"}) {
        EXPECT_THAT(rows[name], testing::StartsWith("pass,")) << name;
    }
    for (const char* name : {"unnormalised", "phong", "space", "matrix", "gouraud"}) {
        EXPECT_THAT(rows[name], testing::StartsWith("fail,")) << name;
    }
    EXPECT_THAT(rows["blank"], testing::StartsWith("fail,0.000000"));
    EXPECT_THAT(folder_.read("out/index.html"), HasSubstr("images/0001-1-diff.png"));
    EXPECT_TRUE(isFile(folder_ / "out/images/0001-1-diff.png"));
}

TEST_F(Grading, WhatCannotBeGradedGetsItsOwnRow) {
    submitVogel("typo", "normalize(N)", "normalise(N)");
    submitVogel("two");
    folder_.write("class/two/toon.frag", "void main() { gl_FragColor = vec4(1.0); }");
    makeFolder(folder_ / "class/empty");
    folder_.write("class/packed.zip", "PK");
    auto rows = grade();
    EXPECT_THAT(rows["typo"], testing::ContainsRegex("^error,.*vogel-fshader.glsl:8: error"));
    EXPECT_THAT(rows["two"], testing::ContainsRegex("^error,.*ambiguous"));
    EXPECT_THAT(rows["empty"], testing::ContainsRegex("^error,.*no shader"));
    EXPECT_THAT(rows["packed.zip"], testing::StartsWith("error,"));
    EXPECT_THAT(grade("--pattern vogel*")["two"], testing::StartsWith("pass,"));
    EXPECT_THAT(grade("--pattern *vsh*,*fsh*")["two"], testing::StartsWith("pass,"));
}

TEST_F(Grading, OneThatHangsIsStopped) {
    std::string doubling = "#define M0 x++;\n"; // Four billion statements.
    for (int i = 1; i <= 32; ++i) {
        doubling += fmt::format("#define M{0} M{1} M{1}\n", i, i - 1);
    }
    folder_.write("class/hangs/a.frag",
                  doubling + "void main() { float x = 0.0; M32 gl_FragColor = vec4(x); }");
    EXPECT_THAT(grade("--timeout 1")["hangs"], testing::StartsWith("timeout,"));
}

TEST_F(Grading, ASubmissionReadsNothingOutsideItsFolder) {
    submitVogel("honest");
    folder_.write("secret.glsl", "TOP_SECRET");
    writeImage(folder_ / "secret.png", Image({1, 1}));
    folder_.write("class/include/a.frag", "#include \"../../secret.glsl\"\nvoid main() {}");
    folder_.write("class/library/a.frag", "#include \"lab/../effects/blinn-phong.frag\"");
    folder_.write("class/texture/a.frag",
                  "uniform sampler2D map; // @texture(../../secret.png)\nvoid main() {}");
    makeFolder(folder_ / "class/link");
    fs::create_symlink("../honest/vogel-fshader.glsl", folder_ / "class/link/a.frag");
    auto rows = grade();
    for (const char* name : {"include", "library", "texture", "link"}) {
        EXPECT_THAT(rows[name], testing::ContainsRegex("^error,.*outside")) << name;
    }
    EXPECT_THAT(folder_.read("out/index.html"), Not(HasSubstr("TOP_SECRET")));
}

TEST(GradeReport, NamesAndMessagesStayText) {
    const std::vector<Grade> grades{{.submission = "=1+1",
                                     .status = "error",
                                     .shader = "a\",b",
                                     .messages = "<script>x</script>;@SUM(1)"}};
    EXPECT_THAT(gradesAsCsv(grades),
                HasSubstr("\n'=1+1,error,0.000000,\"a\"\",b\",,\"<script>x</script>;'@SUM(1)\"\n"));
    const std::string page = gradesAsHtml(grades, {}, {}, "<!-- rows -->");
    EXPECT_THAT(page, HasSubstr("&lt;script&gt;"));
    EXPECT_THAT(page, Not(HasSubstr("<script>")));
}

} // namespace
} // namespace shaderlab
