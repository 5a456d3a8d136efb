// The defaults here are part of the file format: a scene file leaves out what equals them.
#pragma once

#include "core/shader_settings.h"

#include <functional>

namespace shaderlab {

enum class Projection : std::uint8_t { Perspective, Orthographic, Fisheye };
enum class FovAxis : std::uint8_t { Vertical, Longer };

struct Camera {
    Projection projection = Projection::Perspective;
    glm::vec3 position{0, 0, 4.5F};
    glm::vec3 target{0};
    glm::vec3 up{0, 1, 0};
    float fovDegrees = 30; // An orthographic view spans what this would at the target.
    FovAxis fovAxis = FovAxis::Vertical;
    bool dollyZoom = false;
    std::string follow;

    bool operator==(const Camera&) const = default;
};

enum class LightKind : std::uint8_t { Directional, Point, Spot };

struct Light {
    std::string name; // Lights that share a name share a switch.
    LightKind kind = LightKind::Directional;
    bool enabled = true;
    glm::vec3 color{1};
    float intensity = 1;
    glm::vec3 position{0};
    glm::vec3 direction{0, -1, 0};
    glm::vec3 attenuation{1, 0, 0};
    float innerDegrees = 20;
    float outerDegrees = 30;
    bool castsShadow = true;
    std::string object;

    bool operator==(const Light&) const = default;
};

enum class Pattern : std::uint8_t { None, Checker, Noise, Marble, Wood };

struct Material {
    std::string name;
    glm::vec3 diffuse{0.8F};
    glm::vec3 specular{0.5F};
    float shininess = 50;
    float eta = 1.5F;
    glm::vec3 ambient{1};
    glm::vec3 emission{0};
    float opacity = 1;
    float metallic = 0;
    float roughness = 0.4F;
    glm::vec3 reflective{0};
    glm::vec3 transparent{0};
    std::string texture;
    std::string normalMap;
    std::string heightMap;
    float textureScale = 1;

    Pattern pattern = Pattern::None;
    std::string first;
    std::string second;
    glm::mat4 patternFromWorld{1};
    int octaves = 4;
    float frequency = 1;
    float amplitude = 1;

    bool operator==(const Material&) const = default;
};

enum class Shape : std::uint8_t { Mesh, Sphere, Plane, Triangle };
enum class Normals : std::uint8_t { File, Smooth, Flat, Constant };
enum class Motion : std::uint8_t { None, Turn, Drive, Steer, Roll };

struct Node {
    std::string name; // Unique in its scene.
    bool visible = true;
    Shape shape = Shape::Mesh;
    std::string mesh; // A node with this shape and no mesh is a group.
    glm::mat3 corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    bool fit = true;
    Normals normals = Normals::File;
    float creaseDegrees = 60;
    int facets = 0;
    int stacks = 0;
    bool alternate = false;

    glm::vec3 translation{0};
    glm::vec3 rotationDegrees{0};
    glm::vec3 scale{1};
    glm::mat4 matrix{1};
    Motion motion = Motion::None;
    float turnDegreesPerSecond = 180;
    float wheelRadius = 1;

    Names materials; // One for each of the mesh's own; the last serves for any more.
    std::string shader;
    std::string glowsWith;
    bool castsShadow = true;
    DrawState state;

    std::vector<Node> children;

    bool operator==(const Node&) const = default;
    bool isGroup() const { return shape == Shape::Mesh && mesh.empty(); }
    /// The mesh that the preview draws it with; none for a plane or a triangle.
    std::string meshName() const {
        return shape == Shape::Mesh ? mesh : shape == Shape::Sphere ? "sphere" : "";
    }
};

struct Vehicle {
    float speedStep = 4;
    float topSpeed = 40;
    float steerStepDegrees = 8;
    float steerLimitDegrees = 32;
    float wheelbase = 5;
    glm::vec2 limit{90, 90};

    bool operator==(const Vehicle&) const = default;
};

struct TraceSettings {
    int bounces = 5;
    float weight = 0.01F;
    bool transparentShadows = true;

    bool operator==(const TraceSettings&) const = default;
};

enum class ViewMode : std::uint8_t { Shaded, Ambient, Diffuse, Specular, Normals, Depth };

struct Settings {
    std::string shader = "blinn-phong";
    glm::vec3 background{0.105F, 0.115F, 0.14F};
    glm::vec3 ambientLight{0.15F};
    std::string environment;
    bool showEnvironment = true;
    ViewMode view = ViewMode::Shaded;
    glm::vec2 depthRange{0};
    bool shadows = false;
    bool specularFix = false;
    bool twoSided = true;
    bool spin = false;
    float spinDegreesPerSecond = 45;
    bool floor = false;
    bool axes = false;
    bool wireframe = false;
    bool normalLines = false;

    bool operator==(const Settings&) const = default;
};

/// A plain value. It names its assets, by built-in name or absolute path, and holds none.
struct Scene {
    Settings settings;
    Camera camera;
    TraceSettings trace;
    Vehicle vehicle;
    std::vector<Light> lights;
    std::vector<Material> materials;
    std::vector<Node> nodes;
    std::map<std::string, ShaderSettings> shaders;

    bool operator==(const Scene&) const = default;
};

void describe(Fields& fields, Settings& settings);
void describe(Fields& fields, Camera& camera);
void describe(Fields& fields, TraceSettings& trace);
void describe(Fields& fields, Vehicle& vehicle);
void describe(Fields& fields, Light& light);
void describe(Fields& fields, Material& material);
void describe(Fields& fields, Node& node);

/// Parents before their children. `Nodes` is a vector of nodes, const or not.
template <typename Nodes, typename Visit>
void forEachNode(Nodes& nodes, Visit&& visit) {
    for (auto& node : nodes) {
        visit(node);
        forEachNode(node.children, visit);
    }
}

} // namespace shaderlab
