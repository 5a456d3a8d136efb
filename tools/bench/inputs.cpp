#include "inputs.h"

#include "core/limits.h"
#include "geometry/shapes.h"
#include "platform/system.h"
#include "scene/presets.h"
#include "scene/scene_json.h"

#include <fmt/os.h>

#include <random>

namespace shaderlab::bench {
namespace {

class Random {
public:
    float operator()(float low, float high) {
        return std::uniform_real_distribution(low, high)(engine_);
    }
    glm::vec3 point(float low, float high) {
        return {(*this)(low, high), (*this)(low, high), (*this)(low, high)};
    }

private:
    const char* seed_ = std::getenv("SHADERLAB_SEED");
    std::mt19937 engine_{
        static_cast<unsigned>(parseNumber(seed_ != nullptr ? seed_ : "").value_or(1))};
};

SourceMesh meshNamed(const std::string& name) {
    Progress progress;
    if (isListed(name, builtInMeshNames())) {
        return makeBuiltInMesh(name, {}, dataFolder() / "assets" / "meshes", progress);
    }
    const double triangles = parseNumber(name.substr(0, name.size() - 1)).value_or(1) *
                             (name.ends_with('M') ? 1e6 : 1e3);
    SourceMesh mesh =
        makeBuiltInMesh("torus", {static_cast<int>(std::sqrt(triangles))}, {}, progress);
    const glm::vec3 waves = Random().point(5, 15);
    for (glm::vec3& p : mesh.positions) {
        p += 0.04F * glm::sin(waves * glm::vec3(p.y, p.z, p.x));
    }
    return mesh;
}

template <typename Item>
std::string_view bytesOf(const Item& item) {
    return {reinterpret_cast<const char*>(&item), sizeof item};
}

template <typename Item>
std::string_view bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

void writeGlb(fmt::ostream& out, const SourceMesh& mesh) {
    const std::string_view positions = bytesOf(mesh.positions);
    const std::string_view indices = bytesOf(mesh.corners);
    std::string json = fmt::format(
        R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[0]}}],"nodes":[{{"mesh":0}}],"meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}},"indices":1}}]}}],)"
        R"("buffers":[{{"byteLength":{0}}}],"bufferViews":[{{"buffer":0,"byteLength":{1}}},{{"buffer":0,"byteOffset":{1},"byteLength":{2}}}],)"
        R"("accessors":[{{"bufferView":0,"componentType":5126,"type":"VEC3","count":{3}}},{{"bufferView":1,"componentType":5125,"type":"SCALAR","count":{4}}}]}})",
        positions.size() + indices.size(), positions.size(), indices.size(), mesh.positions.size(),
        mesh.corners.size());
    json.append(3 - (json.size() + 3) % 4, ' ');
    const auto word = [](std::size_t value) {
        return std::string(bytesOf(static_cast<std::uint32_t>(value)));
    };
    const std::size_t binary = positions.size() + indices.size();
    out.print("glTF{}{}{}JSON{}{}{}{}{}", word(2), word(28 + json.size() + binary),
              word(json.size()), json, word(binary), std::string_view("BIN\0", 4), positions,
              indices);
}

void writeMesh(const std::string& path, const SourceMesh& mesh) {
    const std::string extension = extensionOf(path);
    fmt::ostream out = fmt::output_file(path);
    if (extension == ".glb") {
        return writeGlb(out, mesh);
    }
    const bool isObj = extension == ".obj";
    if (extension == ".ply") {
        out.print("ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty float "
                  "x\nproperty float y\nproperty float z\nelement face {}\n"
                  "property list uchar int vertex_indices\nend_header\n{}",
                  mesh.positions.size(), mesh.triangleCount(), bytesOf(mesh.positions));
    } else if (extension == ".stl") {
        out.print("{:80}{}", "", bytesOf(static_cast<std::uint32_t>(mesh.triangleCount())));
    } else {
        out.print("{}", isObj ? ""
                              : fmt::format("OFF\n{} {} 0\n", mesh.positions.size(),
                                            mesh.triangleCount()));
        for (const glm::vec3& p : mesh.positions) {
            out.print("{}{:.6f} {:.6f} {:.6f}\n", isObj ? "v " : "", p.x, p.y, p.z);
        }
    }
    for (std::size_t c = 0; c < mesh.corners.size(); c += 3) {
        const glm::uvec3 t(mesh.corners[c], mesh.corners[c + 1], mesh.corners[c + 2]);
        if (extension == ".ply") {
            out.print("\3{}", bytesOf(t));
        } else if (extension == ".stl") {
            out.print("{}{}",
                      bytesOf(std::array{glm::vec3(0), mesh.positions[t.x], mesh.positions[t.y],
                                         mesh.positions[t.z]}),
                      bytesOf(std::uint16_t{0}));
        } else {
            const glm::uvec3 written = t + (isObj ? 1U : 0U);
            out.print("{} {} {} {}\n", isObj ? "f" : "3", written.x, written.y, written.z);
        }
    }
}

} // namespace

const ScratchFolder& folder() {
    static const ScratchFolder scratch;
    return scratch;
}

std::string meshFile(const std::string& name, const std::string& extension) {
    std::string path = folder() / (name + extension);
    if (!isFile(path)) {
        writeMesh(path, meshNamed(name));
    }
    return path;
}

std::string bunnyPovFile() {
    const SourceMesh mesh = meshNamed("bunny");
    const auto vector = [](const glm::vec3& v) { return fmt::format("<{},{},{}>", v.x, v.y, v.z); };
    runIn(folder(), {programPath(), "save", meshFile("bunny"), "-o", "bunny.json"});
    const Scene scene = sceneFromJson(folder().read("bunny.json"), {});
    const float across =
        glm::degrees(2 * std::atan(std::tan(glm::radians(scene.camera.fovDegrees / 2)) * 16 / 9));
    std::string text =
        fmt::format("#version 3.7; global_settings {{ assumed_gamma 1 }}\ncamera {{ location {} "
                    "right -x*16/9 angle {} look_at 0 }}\n"
                    "light_source {{ {} rgb 1 }}\nmesh2 {{ vertex_vectors {{ {}",
                    vector(scene.camera.position), across,
                    vector(scene.lights[0].direction * -1000.0F), mesh.positions.size());
    for (const glm::vec3& p : mesh.positions) {
        text.append(",\n").append(vector(p));
    }
    text += fmt::format(" }} face_indices {{ {}", mesh.triangleCount());
    for (std::size_t c = 0; c < mesh.corners.size(); c += 3) {
        text +=
            fmt::format(",\n<{},{},{}>", mesh.corners[c], mesh.corners[c + 1], mesh.corners[c + 2]);
    }
    return folder().write("bunny.pov",
                          text + " } pigment { rgb <0.8,0.3,0.2> } finish { specular 0.7 } }\n");
}

std::string crowdFile(int objects, int lights) {
    Random random;
    Scene scene = defaultScene();
    for (int i = 1; i < objects; ++i) {
        scene.nodes.push_back({.name = std::to_string(i),
                               .mesh = "cube",
                               .facets = 1,
                               .translation = random.point(-1, 1),
                               .rotationDegrees = random.point(0, 90),
                               .scale = glm::vec3(0.015F),
                               .materials = {"surface"}});
    }
    while (std::ssize(scene.lights) < lights) {
        scene.lights.push_back({.name = std::to_string(scene.lights.size()),
                                .kind = LightKind::Point,
                                .color = random.point(0, 0.03F),
                                .position = random.point(-3, 3)});
    }
    return folder().write("crowd.json", sceneToJson(scene, {}));
}

std::string longShaderFile(int lines) {
    std::string text = "#version 330\nout vec4 color;\n";
    for (int i = 0; i < lines / 4; ++i) {
        text += fmt::format("float step{0}(float x) {{\n    // One of many.\n    return sin(x * "
                            "{0}.0) + 1.0;\n}}\n",
                            i);
    }
    return folder().write("long.frag",
                          text + "void main() { color = vec4(step1(0.1), 0, 0, 1); }\n// ");
}

std::string classFolder(int submissions) {
    const std::string name = fmt::format("class-{}", submissions);
    fs::remove_all(folder() / name);
    for (int i = 0; i < submissions; ++i) { // Each differs, so that no driver's cache knows it.
        for (const char* file : {"vogel-vshader.glsl", "vogel-fshader.glsl"}) {
            const std::string text = readText(sourceFolder() / "tests" / "data" / "dialects" / file,
                                              limits::shaderBytes);
            const std::string own =
                fmt::format("* {:.7f};\n}}",
                            1 + 1e-10F * static_cast<float>(std::random_device()() % 1'000'000));
            folder().write(fmt::format("{}/student {}/{}", name, i, file),
                           replaceAll(text, ";\n}", own));
        }
    }
    return folder() / name;
}

} // namespace shaderlab::bench
