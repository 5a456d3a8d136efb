#include "scene/course_scene.h"

#include "core/bounds.h"
#include "core/limits.h"
#include "scene/course_words.h"
#include "scene/scene_edit.h"

#include <glm/gtc/matrix_transform.hpp>

namespace shaderlab {
namespace {

constexpr int anyCount = std::numeric_limits<int>::max();

std::string materialName(std::size_t index) {
    return fmt::format("material-{}", index);
}

class CourseReader {
public:
    CourseReader(std::string_view text, fs::path folder) : in_(text), folder_(std::move(folder)) {}

    Scene read() {
        scene_.settings.background = glm::vec3(0.5F);
        scene_.settings.ambientLight = glm::vec3(0);
        bool hasCamera = false;
        while (!in_.peek().empty()) {
            if (isOneOf(in_.peek(), {"OrthographicCamera", "PerspectiveCamera"})) {
                readCamera();
                hasCamera = true;
            } else if (in_.accept("Background")) {
                readBackground();
            } else if (in_.accept("Lights")) {
                readLights();
            } else if (in_.accept("Materials")) {
                readMaterials();
            } else if (in_.peek() == "Group") {
                scene_.nodes = {readObject(1)};
            } else {
                in_.fail("OrthographicCamera, PerspectiveCamera, Background, Lights, Materials or "
                         "Group");
            }
        }
        if (!hasCamera) {
            in_.fail("an OrthographicCamera or a PerspectiveCamera");
        }
        if (scene_.lights.empty()) {
            scene_.settings.ambientLight = glm::vec3(1);
        }
        // The course leaves back faces black, but its scenes with glass are all shown lit.
        const bool hasGlass = std::ranges::any_of(
            scene_.materials, [](const Material& m) { return m.transparent != glm::vec3(0); });
        scene_.settings.twoSided = hasGlass;
        for (Material& material : scene_.materials) {
            // Without glass the course's 1 does nothing, but would leave Fresnel shaders no
            // highlight.
            if (!hasGlass && material.eta == 1) {
                material.eta = Material().eta;
            }
        }
        validate(scene_);
        return std::move(scene_);
    }

private:
    void readCamera() {
        const bool orthographic = in_.take() == "OrthographicCamera";
        in_.expect("{");
        Camera camera{.projection =
                          orthographic ? Projection::Orthographic : Projection::Perspective,
                      .fovAxis = FovAxis::Longer};
        camera.position = in_.vectorAfter("center");
        const glm::vec3 direction = glm::normalize(in_.directionAfter("direction"));
        camera.up = glm::normalize(in_.directionAfter("up"));
        const Place place{"", in_.line()};
        const float extent = in_.numberAfter(orthographic ? "size" : "angle");
        if (extent <= 0 || (!orthographic && extent > 179.9F)) {
            throw Error(place, orthographic ? "expected a size above 0"
                                            : "expected an angle between 0 and 180");
        }
        in_.expect("}");
        // The point on the axis nearest the origin, unless that is at or behind the eye.
        const float fallback = orthographic ? extent : std::max(1.0F, glm::length(camera.position));
        float distance = -glm::dot(camera.position, direction);
        distance = distance > 0.01F * fallback ? distance : fallback;
        camera.target = camera.position + direction * distance;
        camera.fovDegrees = std::max(
            orthographic ? glm::degrees(2 * std::atan(extent / 2 / distance)) : extent, 0.001F);
        scene_.camera = camera;
    }

    void readBackground() {
        for (in_.expect("{"); !in_.accept("}");) {
            if (in_.accept("color")) {
                scene_.settings.background = in_.vector();
            } else if (in_.accept("ambientLight")) {
                scene_.settings.ambientLight = in_.vector();
            } else {
                in_.fail("color, ambientLight or '}'");
            }
        }
    }

    void readLights() {
        in_.expect("{");
        in_.expect("numLights");
        scene_.lights.clear();
        const int count =
            in_.integer(0, limits::lights,
                        fmt::format("a count of lights up to the limit of {}", limits::lights));
        for (int i = 0; i < count; ++i) {
            Light light{.name = fmt::format("light-{}", i)};
            if (in_.accept("DirectionalLight")) {
                in_.expect("{");
                light.direction = in_.directionAfter("direction");
            } else if (in_.accept("PointLight")) {
                in_.expect("{");
                light.kind = LightKind::Point;
                light.position = in_.vectorAfter("position");
            } else {
                in_.fail(
                    fmt::format("DirectionalLight or PointLight (light {} of {})", i + 1, count));
            }
            light.color = in_.vectorAfter("color");
            if (light.kind == LightKind::Point && in_.accept("attenuation")) {
                light.attenuation = in_.vector();
            }
            in_.expect("}");
            scene_.lights.push_back(light);
        }
        closeList(count, "numLights");
    }

    void readMaterials() {
        in_.expect("{");
        in_.expect("numMaterials");
        scene_.materials.clear();
        const int count = in_.integer(0, anyCount, "a count of materials");
        for (int i = 0; i < count; ++i) {
            Material material{.name = materialName(i),
                              .diffuse = glm::vec3(1),
                              .specular = glm::vec3(0),
                              .shininess = 1,
                              .eta = 1};
            if (in_.accept("Material") || in_.accept("PhongMaterial")) {
                readPhong(material);
            } else if (isOneOf(in_.peek(), {"Checkerboard", "Noise", "Marble", "Wood"})) {
                readPattern(material);
            } else {
                in_.fail(fmt::format("Material, PhongMaterial, Checkerboard, Noise, Marble or Wood "
                                     "(material {} of {})",
                                     i + 1, count));
            }
            scene_.materials.push_back(std::move(material));
        }
        closeList(count, "numMaterials");
    }

    void readPhong(Material& material) {
        for (in_.expect("{"); !in_.accept("}");) {
            if (in_.accept("diffuseColor")) {
                material.diffuse = in_.vector();
            } else if (in_.accept("specularColor")) {
                material.specular = in_.vector();
            } else if (in_.accept("exponent")) {
                material.shininess = std::max(in_.number(), 0.0F);
            } else if (in_.accept("reflectiveColor")) {
                material.reflective = in_.vector();
            } else if (in_.accept("transparentColor")) {
                material.transparent = in_.vector();
            } else if (in_.accept("indexOfRefraction")) {
                material.eta = std::max(in_.number(), 0.001F);
            } else {
                in_.fail("diffuseColor, specularColor, exponent, reflectiveColor, "
                         "transparentColor, indexOfRefraction or '}'");
            }
        }
    }

    void readPattern(Material& material) {
        const std::string_view kind = in_.take();
        material.pattern = kind == "Checkerboard" ? Pattern::Checker
                           : kind == "Noise"      ? Pattern::Noise
                           : kind == "Marble"     ? Pattern::Marble
                                                  : Pattern::Wood;
        in_.expect("{");
        if (in_.accept("Transform")) {
            in_.expect("{");
            material.patternFromWorld = readSteps();
            in_.expect("}");
        }
        for (std::string* child : {&material.first, &material.second}) {
            in_.expect("materialIndex");
            *child = readMaterialIndex();
        }
        if (material.pattern != Pattern::Checker) {
            in_.expect("octaves");
            material.octaves = in_.integer(0, 16, "a count of octaves up to 16");
        }
        if (material.pattern == Pattern::Marble || material.pattern == Pattern::Wood) {
            material.frequency = in_.numberAfter("frequency");
            material.amplitude = in_.numberAfter("amplitude");
        }
        in_.expect("}");
    }

    std::string readMaterialIndex() {
        const int count = static_cast<int>(scene_.materials.size());
        return materialName(in_.integer(
            0, count - 1,
            fmt::format("the index, from 0, of one of the {} materials so far", count)));
    }

    glm::mat4 readSteps() {
        glm::mat4 matrix(1);
        while (true) {
            if (in_.accept("Translate")) {
                matrix = glm::translate(matrix, in_.vector());
            } else if (in_.accept("Scale")) {
                matrix = glm::scale(matrix, in_.vector());
            } else if (in_.accept("UniformScale")) {
                matrix = glm::scale(matrix, glm::vec3(in_.number()));
            } else if (isOneOf(in_.peek(), {"XRotate", "YRotate", "ZRotate"})) {
                const glm::vec3 axis = glm::mat3(1)[in_.take()[0] - 'X'];
                matrix = glm::rotate(matrix, glm::radians(in_.number()), axis);
            } else if (in_.accept("Rotate")) {
                const glm::vec3 axis = in_.directionAfter("{");
                matrix = glm::rotate(matrix, glm::radians(in_.number()), axis);
                in_.expect("}");
            } else if (isOneOf(in_.peek(), {"Matrix", "Matrix4f"})) {
                const bool byRows = in_.take() == "Matrix";
                glm::mat4 step;
                in_.expect("{");
                for (int i = 0; i < 16; ++i) {
                    step[i / 4][i % 4] = in_.number();
                }
                in_.expect("}");
                matrix = (byRows ? glm::transpose(step) : step) * matrix;
            } else {
                return matrix;
            }
        }
    }

    Node readObject(int depth) {
        if (!isOneOf(in_.peek(),
                     {"Group", "Transform", "Sphere", "Plane", "Triangle", "TriangleMesh"})) {
            in_.fail("an object: Group, Transform, Sphere, Plane, Triangle or TriangleMesh");
        }
        if (depth > limits::sceneDepth) {
            throw Error(
                {"", in_.line()},
                fmt::format("objects are nested deeper than the limit of {}", limits::sceneDepth));
        }
        const bool isPrimitive = !isOneOf(in_.peek(), {"Group", "Transform"});
        if (isPrimitive && material_.empty()) {
            in_.fail("a MaterialIndex before the first primitive");
        }
        const std::string_view kind = in_.take();
        Node node{.name = names_.take(lowerCase(kind))};
        in_.expect("{");
        if (kind == "Group") {
            in_.expect("numObjects");
            const int count = in_.integer(0, anyCount, "a count of objects");
            for (int i = 0; i < count; ++i) {
                while (in_.accept("MaterialIndex")) {
                    material_ = readMaterialIndex();
                }
                node.children.push_back(readObject(depth + 1));
            }
            closeList(count, "numObjects");
            return node;
        }
        if (isPrimitive) {
            readPrimitive(kind, node);
        } else {
            node.matrix = readSteps();
            node.children.push_back(readObject(depth + 1));
        }
        in_.expect("}");
        return node;
    }

    void readPrimitive(std::string_view kind, Node& node) {
        node.materials = {material_};
        if (kind == "Sphere") {
            node.shape = Shape::Sphere;
            node.translation = in_.vectorAfter("center");
            node.scale = glm::vec3(std::abs(in_.numberAfter("radius")));
        } else if (kind == "Plane") {
            node.shape = Shape::Plane;
            const glm::vec3 normal = glm::normalize(in_.directionAfter("normal"));
            const glm::vec3 across = anyPerpendicular(normal);
            node.matrix = glm::mat3(across, normal, glm::cross(across, normal));
            node.translation = normal * in_.numberAfter("offset");
        } else if (kind == "Triangle") {
            node.shape = Shape::Triangle;
            for (int k = 0; k < 3; ++k) {
                node.corners[k] = in_.vectorAfter(fmt::format("vertex{}", k));
            }
        } else {
            in_.expect("obj_file");
            const std::string name(in_.peek());
            auto file = findReferencedFile(folder_, name);
            if (!file && !(file = findReferencedFile(".", name))) {
                in_.fail("the name of a mesh file beside the scene or in the working folder");
            }
            in_.take();
            node.mesh = file->string();
            node.fit = false;
            node.normals = Normals::Flat;
        }
    }

    void closeList(int count, const char* countKey) {
        if (!in_.accept("}")) {
            in_.fail(fmt::format("'}}', since {} is {}", countKey, count));
        }
    }

    CourseWords in_;
    fs::path folder_;
    Scene scene_;
    UniqueNames names_;
    std::string material_; // File-wide: a change inside a group outlives the group.
};

} // namespace

Scene sceneFromCourseText(std::string_view text, const fs::path& folder) {
    return CourseReader(text, folder).read();
}

} // namespace shaderlab
