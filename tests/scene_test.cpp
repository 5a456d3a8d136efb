#include "lab/document.h"
#include "lab/opening.h"
#include "scene/presets.h"
#include "scene/scene_edit.h"
#include "scene/scene_json.h"
#include "support/testing.h"

#include <rapidcheck.h>

namespace shaderlab {
namespace {

using Scenes = ProgramTest;

/// Sets one of a struct's numbers, flags or choices to something that it allows.
template <typename Struct>
void scramble(Struct& value) {
    const Fields fields = fieldsOf(value);
    const Field& field =
        fields.list[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, fields.list.size()))];
    if (field.kind == FieldKind::Flag || field.kind == FieldKind::Integer ||
        (field.kind == FieldKind::Choice && field.key != "pattern")) {
        field.trySet(Numbers{static_cast<double>(*rc::gen::inRange(0, 3))});
    } else if (const auto* floats = std::get_if<std::span<float>>(&field.member);
               floats != nullptr && field.key != "fov") {
        Numbers numbers(floats->size());
        std::ranges::generate(numbers, [] { return *rc::gen::inRange(-100'000, 100'000) / 997.0; });
        field.trySet(numbers);
    }
}

void editAtRandom(Scene& scene) {
    Names nodes;
    forEachNode(scene.nodes, [&](const Node& node) { nodes.push_back(node.name); });
    nodes.resize(std::max<std::size_t>(nodes.size(), 1));
    const std::string name = *rc::gen::elementOf(nodes);
    switch (*rc::gen::resize(100, rc::gen::inRange(0, 9))) {
    case 0: addNode(scene, {.name = "a \"é\"\n", .mesh = "/meshes/a, b.obj"}, name); break;
    case 1: removeNode(scene, name); break;
    case 2: reparentNode(scene, name, *rc::gen::elementOf(nodes)); break;
    case 3:
        scene.shaders["/my/a.vert,/my/b.frag"].values["tint"] =
            Numbers{0.25, *rc::gen::inRange(0, 9) / 8.0};
        break;
    case 4: scramble(scene.settings); break;
    case 5: scramble(scene.lights[0]); break;
    case 6: scramble(scene.materials[0]); break;
    case 7: scramble(scene.vehicle); break;
    default:
        if (!name.empty()) {
            scramble(*findNode(scene.nodes, name));
        }
    }
}

TEST(SceneFile, AnySceneComesBackTheSame) {
    EXPECT_TRUE(rc::check([] {
        Scene scene = defaultScene();
        for (int edits = *rc::gen::inRange(0, 40); edits > 0; --edits) {
            editAtRandom(scene);
        }
        const std::string text = sceneToJson(scene, "/my/scenes");
        RC_ASSERT(!contains(text, "\"/m"));
        RC_ASSERT((sceneFromJson(text, "/my/scenes") == scene) == true);
        RC_ASSERT(sceneToJson(sceneFromJson(text, "/my/scenes"), "/my/scenes") == text);
    }));
}

TEST(Undo, WalksBackAndForthThroughEveryGesture) {
    EXPECT_TRUE(rc::check([] {
        Document document(defaultScene());
        std::vector<Scene> history{document.scene};
        for (int gestures = *rc::gen::inRange(1, 12); gestures > 0; --gestures) {
            editAtRandom(document.scene);
            editAtRandom(document.scene);
            if (document.commit()) {
                history.push_back(document.scene);
            }
        }
        for (auto state = history.rbegin(); state != history.rend(); ++state, document.undo()) {
            RC_ASSERT((document.scene == *state) == true);
        }
        RC_ASSERT(!document.hasUnsavedChanges());
        for (auto state = history.begin(); state != history.end(); ++state, document.redo()) {
            RC_ASSERT((document.scene == *state) == true);
        }
    }));
}

TEST(SceneFile, AMistakeNamesItsPlaceAndCause) {
    const auto errorIn = [](const std::string& members) {
        return errorOf([&] {
            atPlace({"s.json"},
                    [&] { return sceneFromJson("{\n\"version\": 1,\n" + members + "\n}", {}); });
        });
    };
    EXPECT_EQ(errorIn("\"materials\": [{}, {\n\"shinyness\": 3}]"),
              "s.json:4: error: materials[1].shinyness: unknown key 'shinyness'; did you mean "
              "'shininess'?");
    EXPECT_THAT(errorIn("\"camera\": {\n\n\"fov\": \"wide\"}"),
                HasSubstr("s.json:5: error: camera.fov: fov takes a number"));
    EXPECT_THAT(errorIn("\"shadows\": true,"), HasSubstr("s.json:4: error: syntax error"));
    EXPECT_THAT(errorIn(R"("objects": [{"name": "a", "material": "gone"}])"),
                HasSubstr("object 'a': unknown material 'gone'"));
    EXPECT_THAT(
        errorIn(R"("materials": [{"name": "a", "pattern": "wood", "first": "a", "second": "a"}])"),
        HasSubstr("contains itself"));
    EXPECT_THAT(errorOf([] { sceneFromJson(R"({"version": 2, "new": 1})", {}); }),
                HasSubstr("version 2 is newer"));
}

TEST(SceneFile, LimitsAreNamed) {
    std::string lights;
    std::string nested;
    for (int i = 0; i < 257; ++i) {
        lights += i < 64 ? "{}," : "";
        nested = "{\"children\": [" + nested.append("]}");
    }
    EXPECT_THAT(
        errorOf([&] { sceneFromJson(R"({"version": 1, "lights": [)" + lights + "{}]}", {}); }),
        HasSubstr("limit of 64"));
    EXPECT_THAT(
        errorOf([&] { sceneFromJson(R"({"version": 1, "objects": [)" + nested + "]}", {}); }),
        HasSubstr("limit of 256"));
    EXPECT_NE(errorOf([] { sceneFromJson(std::string(1'000'000, '['), {}); }), "");
}

/// What this file says must keep its meaning in every later version.
TEST_F(Scenes, FormatVersionOneOpensWhole) {
    const std::string file = (sourceFolder() / "tests" / "data" / "version-1.json").string();
    ASSERT_EQ(lab("save -o again.json", {file}).status, 0);
    const Json before = Json::parse(std::ifstream(file));
    EXPECT_EQ(Json::parse(folder_.read("again.json")), before);
}

TEST_F(Scenes, EveryExampleSavesToTheSameBytesAndTheSamePicture) {
    for (const Json& example : json("list scenes")) {
        const std::string name = example["name"];
        lab("save -o first.json --scene", {name});
        lab("save first.json -o second.json");
        EXPECT_EQ(folder_.read("first.json"), folder_.read("second.json")) << name;
        EXPECT_EQ(render("second.json"), render("--scene", {name})) << name;
    }
}

TEST_F(Scenes, SavedWithItsFilesItSurvivesAMoveAndTheOriginalsGoing) {
    fs::copy(everyday("meshes/wall"), folder_ / "work", fs::copy_options::recursive);
    folder_.write("work/lib/tint.glsl", "vec3 tint() { return vec3(0.5, 1.0, 1.0); }");
    writeImage(folder_ / "work/shaders-map.png", render(""));
    folder_.write("work/shaders/a.frag",
                  "#version 330\n#include \"lab/lighting.glsl\"\n#include \"../lib/tint.glsl\"\n"
                  "uniform sampler2D map; // @texture(../shaders-map.png)\nout vec4 c;\n"
                  "void main() { c = vec4(labSurface().base * tint(), 1) + texture(map, labUv); }");
    const Image before = render("work/WALL.OBJ work/shaders/a.frag");
    ASSERT_EQ(
        lab("save work/WALL.OBJ work/shaders/a.frag --with-files -o packed/scene.json").status, 0);
    fs::remove_all(folder_ / "work");
    fs::rename(folder_ / "packed", folder_ / "moved");
    EXPECT_EQ(render("moved/scene.json"), before);
    EXPECT_EQ(lab("render moved/scene.json -o a.png").errors, "");
}

TEST_F(Scenes, ChildrenMoveWithTheirParents) {
    Assets assets(dataFolder() / "assets");
    const Scene scene{
        .lights = {{.kind = LightKind::Point, .position = {1, 0, 0}, .object = "child"}},
        .nodes = {{.name = "parent",
                   .translation = {0, 5, 0},
                   .rotationDegrees = {0, 0, 90},
                   .scale = glm::vec3(2),
                   .children = {{.name = "child", .translation = {1, 0, 0}}}}}};
    EXPECT_TRUE(isNear(evaluate(scene, {}, assets).lights[0].position, {0, 9, 0}, 1e-5F));
}

TEST_F(Scenes, AChangedMeshBringsItsNewMaterialsUnlessTheUserEditedThem) {
    Assets assets(dataFolder() / "assets");
    Progress progress;
    Scene scene = defaultScene();
    folder_.write("a.mtl", "newmtl m\nKd 1 0 0\n");
    openFiles(
        scene,
        {folder_.write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n")},
        "", assets, progress);
    reloadFiles(scene, {folder_.write("a.mtl", "newmtl m\nKd 0 1 0\n")}, assets, progress);
    EXPECT_EQ(findMaterial(scene, "m")->diffuse, glm::vec3(0, 1, 0));
    findMaterial(scene, "m")->shininess = 77;
    reloadFiles(scene, {folder_.write("a.mtl", "newmtl m\nKd 0 0 1\n")}, assets, progress);
    EXPECT_EQ(findMaterial(scene, "m")->shininess, 77);
}

} // namespace
} // namespace shaderlab
