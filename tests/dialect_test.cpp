#include "lab/opening.h"
#include "support/testing.h"

namespace shaderlab {
namespace {

class Dialect : public RenderTest {
protected:
    /// Moved, turned and stretched, and seen from the side, so that no two spaces agree.
    static Scene sceneWith(const std::string& shader, LightKind kind = LightKind::Point) {
        Scene scene =
            wallScene(isBuiltInName(shader)
                          ? shader
                          : (sourceFolder() / "tests" / "data" / "dialects" / shader).string());
        scene.camera.position = {2.5F, 1.5F, 3};
        scene.settings.ambientLight = glm::vec3(0.1F);
        scene.materials[0].specular = glm::vec3(0.5F);
        scene.lights = {{.kind = kind, .position = {2, 3, 4}, .direction = {-2, -3, -4}}};
        scene.nodes[0] = {.mesh = "torus",
                          .translation = {0.2F, -0.1F, 0.3F},
                          .rotationDegrees = {20, 30, 40},
                          .scale = {1, 0.8F, 1.4F},
                          .materials = {"wall"}};
        return scene;
    }
    static double matchWithBuiltIn(Scene scene) {
        const Image own = draw(scene, {96, 96}, 0, true);
        scene.settings.shader = "blinn-phong";
        return coveredMatch(own, draw(scene, {96, 96}, 0, true), 1);
    }
};

TEST_F(Dialect, EachGivesTheBuiltInShadersPicture) {
    for (const auto& [file, dialect] : {std::pair("grenoble.frag", "grenoble"),
                                        {"vogel-vshader.glsl", "vogel"},
                                        {"angelfshader1.glsl", "angel"},
                                        {"learnopengl.vs", "learnopengl"},
                                        {"cookbook.frag.glsl", "cookbook"},
                                        {"three.fsh", "three.js"},
                                        {"fixed.vert", "fixed-function"},
                                        {"viewer.frag", "glslviewer"}}) {
        const SharedEffect effect =
            studio().workshop().shaders.load(sceneWith(file).settings.shader, {});
        EXPECT_EQ(effect->dialect, dialect);
        EXPECT_TRUE(effect->diagnostics.empty()) << effect->diagnostics[0].text();
        EXPECT_GT(matchWithBuiltIn(sceneWith(file)), 0.998) << file;
        if (std::string(dialect) != "three.js") { // It has no lights.
            EXPECT_GT(matchWithBuiltIn(sceneWith(file, LightKind::Directional)), 0.998) << file;
        }
    }
    Scene brdf = sceneWith("blinn.brdf");
    brdf.settings.ambientLight = glm::vec3(0);
    EXPECT_GT(matchWithBuiltIn(brdf), 0.998);
}

/// One Blinn-Phong shader, in each course's names and its space.
TEST_F(Dialect, SmallerCoursesNamesGiveTheSamePicture) {
    struct Course {
        const char* dialect;
        const char* uniforms;
        const char* toClip;
        const char* position;
        const char* normal;
        const char* eye;
        const char* light;
        const char* strength;
    };
    for (const Course& course : std::vector<Course>{
             {"berkeley",
              "mat4 u_model, u_view_projection; uniform vec3 u_cam_pos, u_light_pos, "
              "u_light_intensity",
              "u_view_projection * u_model", "u_model", "transpose(inverse(u_model))", "u_cam_pos",
              "u_light_pos",
              "u_light_intensity / pow(distance(u_light_pos, vec3(0.2, -0.1, 0.3)), 2.0)"},
             {"marburg", "mat4 projection, modelview, normalMat; uniform vec3 lightPos",
              "projection * modelview", "modelview", "normalMat", "vec3(0)", "lightPos", "1.0"},
             {"gordon",
              "mat4 proj_matrix, mv_matrix, norm_matrix; uniform struct L { vec4 diffuse; vec3 "
              "position; } light",
              "proj_matrix * mv_matrix", "mv_matrix", "norm_matrix", "vec3(0)", "light.position",
              "light.diffuse.rgb"},
             {"orange-book",
              "mat4 MVPMatrix, MVMatrix; uniform mat3 NormalMatrix; uniform vec3 LightPos",
              "MVPMatrix", "MVMatrix", "NormalMatrix", "vec3(0)", "LightPos", "1.0"},
             {"thinmatrix",
              "mat4 mvp, transformationMatrix, viewMatrix; uniform vec3 lightPosition, lightColour",
              "mvp", "transformationMatrix", "transpose(inverse(transformationMatrix))",
              "inverse(viewMatrix)[3].xyz", "lightPosition", "lightColour"},
             {"webgl-fundamentals",
              "mat4 u_worldViewProjection, u_world, u_worldInverseTranspose; uniform vec3 "
              "u_viewWorldPosition, u_lightWorldPosition",
              "u_worldViewProjection", "u_world", "u_worldInverseTranspose", "u_viewWorldPosition",
              "u_lightWorldPosition", "1.0"},
             {"webgl-guide",
              "mat4 u_MvpMatrix, u_ModelMatrix, u_NormalMatrix, u_ViewMatrix; uniform vec3 "
              "u_LightPosition, u_LightColor",
              "u_MvpMatrix", "u_ModelMatrix", "u_NormalMatrix", "inverse(u_ViewMatrix)[3].xyz",
              "u_LightPosition", "u_LightColor"},
             {"webgl-lessons",
              "mat4 uPMatrix, uMVMatrix; uniform mat3 uNMatrix; uniform vec3 "
              "uPointLightingLocation, uPointLightingColor",
              "uPMatrix * uMVMatrix", "uMVMatrix", "uNMatrix", "vec3(0)", "uPointLightingLocation",
              "uPointLightingColor"}}) {
        const std::string head = fmt::format("#version 330\nuniform {};\n", course.uniforms);
        const std::string name = course.dialect;
        folder_.write(
            name + ".vert",
            head + fmt::format(
                       "in vec4 inPos; in vec3 inNormal; out vec3 p, n; void main() {{ gl_Position "
                       "= {} * inPos; p = vec3({} * inPos); n = mat3({}) * inNormal; }}",
                       course.toClip, course.position, course.normal));
        Scene scene = sceneWith(folder_.write(
            name + ".frag",
            head + fmt::format(
                       "uniform vec3 ambientColor, baseColor, SpecularColor; uniform float "
                       "uShininess; in vec3 p, n; out vec4 c;\n"
                       "void main() {{ vec3 N = normalize(n), L = normalize({} - p), H = "
                       "normalize(L + normalize({} - p));\n"
                       "c = vec4(ambientColor + step(0.0, dot(N, L)) * ({}) * (baseColor * dot(N, "
                       "L) + SpecularColor * pow(max(dot(N, H), 0.0), uShininess)), 1); }}",
                       course.light, course.eye, course.strength)));
        EXPECT_EQ(studio().workshop().shaders.load(scene.settings.shader, {})->dialect, name);
        EXPECT_GT(matchWithBuiltIn(scene), 0.998) << name;
    }
}

TEST_F(Dialect, ShadersThatDivideByDistanceOrLackAnAmbientLightLookAsMeant) {
    folder_.write("far.frag", "uniform vec3 LightPosition_worldspace;\nvoid main() { gl_FragColor "
                              "= vec4(24.5 / pow(length(LightPosition_worldspace), 2.0)); }");
    EXPECT_TRUE(isNear(middleOf(render("far.frag --mesh sphere")), glm::vec3(0.5F), 0.004F));
    folder_.write("ka.frag", "uniform vec3 Ka;\nvoid main() { gl_FragColor = vec4(Ka, 1.0); }");
    EXPECT_TRUE(isNear(
        middleOf(render("ka.frag --set material.diffuse=1,0.5,0 --set ambient_light=0.4,0.4,0.4")),
        {0.4F, 0.2F, 0}, 0.004F));
    folder_.write("chunk.frag", "#include <common>\nvoid main() {\ngl_FragColor = "
                                "vec4(saturate(PI));\n#include <tonemapping_fragment>\n}");
    EXPECT_EQ(middleOf(render("chunk.frag")), glm::vec3(1));
}

TEST_F(Dialect, LightsGoToTheSlotsOfTheirKindAndCountOnce) {
    Scene scene = sceneWith("learnopengl.fs");
    scene.lights = {{.kind = LightKind::Spot,
                     .color = {0, 0, 1},
                     .position = {0, 0, 4},
                     .direction = {0, 0, -1},
                     .innerDegrees = 5,
                     .outerDegrees = 15},
                    {.kind = LightKind::Point,
                     .color = {0, 1, 0},
                     .position = {3, 0, 1},
                     .attenuation = {0.5F, 0.1F, 0.05F}},
                    {.color = {0.5F, 0, 0}, .direction = {0, -1, -1}},
                    {.color = {0.2F, 0.2F, 0}, .direction = {-1, 0, 0}}};
    EXPECT_GT(matchWithBuiltIn(scene), 0.998);
}

TEST_F(Dialect, ShadertoyFillsTheScreenAndKnowsItsInputs) {
    folder_.write("toy.glsl",
                  "void mainImage(out vec4 o, in vec2 p) {\n"
                  "o = vec4(p.y / iResolution.y, iTime / 4.0 + iMouse.x, texture(iChannel0, "
                  "vec2(0.5)).r * iChannelResolution[0].x / 8.0, 0.0); }");
    Image grey({4, 4}, 3);
    std::ranges::fill(grey.data, 204);
    writeImage(folder_ / "grey.png", grey);
    EXPECT_TRUE(isNear(render("toy.glsl grey.png --time 3").at(0, 0), {1, 0.75F, 0.4F}, 0.006F));
    EXPECT_EQ(json("check toy.glsl")[0]["dialect"], "shadertoy");
}

TEST_F(Dialect, EsThreeHundredAndGeometryShadersRun) {
    folder_.write("es.frag", "#version 300 es\nprecision highp float;\nout vec4 c;\nvoid main() { "
                             "c = vec4(0, 1, 0, 1); }");
    EXPECT_EQ(middleOf(render("es.frag")), glm::vec3(0, 1, 0));
    folder_.write("g.vs", "#version 150\nin vec3 aPos; uniform mat4 MVP; void main() { gl_Position "
                          "= MVP * vec4(aPos, 1); }");
    folder_.write("g.gs", "#version 150\nlayout(triangles) in; layout(triangle_strip, max_vertices "
                          "= 3) out; out vec3 tint;\n"
                          "void main() { for (int i = 0; i < 3; ++i) { tint = vec3(0, 0, 1); "
                          "gl_Position = gl_in[i].gl_Position; EmitVertex(); } }");
    folder_.write("g.fs",
                  "#version 150\nin vec3 tint; out vec4 c; void main() { c = vec4(tint, 1); }");
    EXPECT_EQ(middleOf(render("g.gs")), glm::vec3(0, 0, 1));
}

TEST_F(Dialect, AVertexFileTakesTheFragmentFileThatItFeeds) {
    fs::copy(sourceFolder() / "tests" / "data" / "dialects", folder_.path());
    folder_.write("flatteapot-vshader.glsl",
                  replaceAll(folder_.read("vogel-vshader.glsl"), "modelView * vPosition;",
                             "modelView * vec4(vPosition.xy, 0, 1);"));
    EXPECT_EQ(json("check flatteapot-vshader.glsl")[0]["files"][1], folder_ / "vogel-fshader.glsl");
    EXPECT_EQ(render("flatteapot-vshader.glsl"),
              render("--shader flatteapot-vshader.glsl,vogel-fshader.glsl"));
    EXPECT_EQ(render("flatteapot-vshader.glsl"),
              render("vogel-fshader.glsl flatteapot-vshader.glsl"));
    EXPECT_NE(render("flatteapot-vshader.glsl"), render("vogel-vshader.glsl"));
}

TEST_F(Dialect, ALeftOverInputIsHarmlessPointedOutAndCanBeRebound) {
    folder_.write("a.frag", "#version 330\nuniform mat3 spin;\nuniform vec3 paint;\nout vec4 "
                            "c;\nvoid main() { c = vec4(spin * paint, 1); }");
    EXPECT_THAT(lab("check a.frag").errors,
                HasSubstr("a.frag:2: warning: the lab supplies no 'mat3 spin'"));
    EXPECT_EQ(middleOf(render("a.frag")), glm::vec3(1));
    ASSERT_EQ(
        lab("save a.frag --set bind.paint=material.diffuse --set material.diffuse=0,1,0 -o a.json")
            .status,
        0);
    EXPECT_EQ(middleOf(render("a.json")), glm::vec3(0, 1, 0));
}

TEST_F(Dialect, ATeacherAddsOneAsADataFile) {
    folder_.write(
        "a.frag",
        "#version 330\nuniform vec3 teinte;\nout vec4 c;\nvoid main() { c = vec4(teinte, 1); }");
    folder_.write("cours.dialect.json",
                  R"({"name": "cours", "uniforms": {"vec3 teinte": "material.specular"}})");
    EXPECT_EQ(json("check a.frag")[0]["dialect"], "cours");
    EXPECT_EQ(middleOf(render("a.frag --set material.specular=0,0,1")), glm::vec3(0, 0, 1));
    EXPECT_EQ(json("check a.frag --dialect threejs")[0]["dialect"], "three.js");
    folder_.write("cours.dialect.json",
                  "{\"name\": \"cours\",\n\"uniforms\": {\"vec3 teinte\": \"material.speculer\"}}");
    EXPECT_THAT(lab("check a.frag").errors,
                testing::ContainsRegex("cours.dialect.json:2: .*did you mean 'material.specular'"));
}

TEST_F(Dialect, StructsArraysAndBlocksTakeValues) {
    folder_.write("a.frag",
                  "#version 330\nstruct S { float x[2]; }; uniform S s[2];\nlayout(std140) uniform "
                  "B { float pad; float y[3]; bool on; } b;\n"
                  "out vec4 c; void main() { c = vec4(s[1].x[1], b.y[2], b.on, 1); }");
    EXPECT_TRUE(isNear(
        middleOf(render(
            "a.frag --set shader.s[1].x[1]=0.2 --set shader.b.y[2]=0.6 --set shader.b.on=true")),
        {0.2F, 0.6F, 1}, 0.003F));
}

TEST_F(Dialect, ANewerVersionThanTheDriversIsNamed) {
    folder_.write("a.frag", "// Hello\n#version 990\nvoid main() {}");
    const ProcessResult result = lab("check a.frag");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors,
                HasSubstr("a.frag:2: error: #version 990 is newer than this driver"));
}

} // namespace
} // namespace shaderlab
