#include "scene/scene.h"

#include "core/limits.h"

namespace shaderlab {

void describe(Fields& fields, Settings& settings) {
    fields.text("shader", settings.shader, "The shader of every object that names none",
                FieldKind::Shader);
    fields.color("background", settings.background, "Colour where nothing is drawn");
    fields.color("ambient_light", settings.ambientLight,
                 "Light that reaches every surface equally");
    fields.text("environment", settings.environment,
                "Equirectangular map for reflections and the background", FieldKind::Image);
    fields.flag("show_environment", settings.showEnvironment,
                "Draw the environment map as the background");
    fields.choice("view", settings.view,
                  {"shaded", "ambient", "diffuse", "specular", "normals", "depth"},
                  "The whole picture, or one part of it alone");
    fields.vector("depth_range", settings.depthRange,
                  "The distances that are white and black in the depth view; 0,0 fits the scene");
    fields.flag("shadows", settings.shadows,
                "Shadow maps in the preview, shadow rays in the tracer");
    fields.flag("specular_fix", settings.specularFix,
                "Multiply highlights by N.L, so that they fade out where the light grazes");
    fields.flag("two_sided", settings.twoSided, "Light back faces too; otherwise they are black");
    fields.flag("spin", settings.spin, "Turn each top-level object about its vertical axis");
    fields.number("spin_speed", settings.spinDegreesPerSecond, range(-360, 360),
                  "Degrees per second, once up to speed");
    fields.flag("floor", settings.floor, "A checkerboard under the scene");
    fields.flag("axes", settings.axes, "The world's x, y and z axes in red, green and blue");
    fields.flag("wireframe", settings.wireframe, "The triangles' edges, over the surface");
    fields.flag("normal_lines", settings.normalLines, "Each vertex's normal as a line");
}

void describe(Fields& fields, Camera& camera) {
    fields.choice("projection", camera.projection, {"perspective", "orthographic", "fisheye"},
                  "The subject keeps its size on switching. Only the tracer draws a fisheye");
    fields.number("fov", camera.fovDegrees, range(1, 150).within(0.001F, 360),
                  "Field of view in degrees; only a fisheye reaches 180");
    fields.choice("fov_axis", camera.fovAxis, {"vertical", "longer"},
                  "The side of the picture that the field of view spans");
    fields.flag("dolly_zoom", camera.dollyZoom,
                "Move the camera with the field of view, so that the subject keeps its size; it "
                "swings as time plays");
    fields.vector("position", camera.position, "Where the eye is");
    fields.vector("target", camera.target, "The point that the camera looks at and orbits");
    fields.vector("up", camera.up, "The direction that is up in the picture");
    fields.text("follow", camera.follow,
                "An object whose place is added to the position and the target");
}

void describe(Fields& fields, TraceSettings& trace) {
    fields.integer("bounces", trace.bounces, range(0, 16).within(0, limits::rayDepth),
                   "Most reflections and refractions in a row");
    fields.number("weight", trace.weight, range(0, 1).within(0),
                  "Rays that carry less than this are dropped");
    fields.flag("transparent_shadows", trace.transparentShadows,
                "Glass tints the light instead of blocking it");
}

void describe(Fields& fields, Vehicle& vehicle) {
    fields.number("speed_step", vehicle.speedStep, range(0.5, 10).within(0, 1e6F),
                  "Speed gained by one press, in units per second");
    fields.number("top_speed", vehicle.topSpeed, range(1, 100).within(0, 1e6F),
                  "Forwards and backwards");
    fields.number("steer_step", vehicle.steerStepDegrees, range(1, 20).within(0, 80),
                  "Degrees that one press turns the front wheels");
    fields.number("steer_limit", vehicle.steerLimitDegrees, strictRange(0, 80),
                  "Degrees at full lock");
    fields.number("wheelbase", vehicle.wheelbase, range(1, 20).within(0.001F),
                  "Distance between the axles");
    fields.vector("limit", vehicle.limit,
                  "How far from its parent's origin it may go, along x and z");
}

void describe(Fields& fields, Light& light) {
    fields.text("name", light.name, "Lights that share a name share a switch");
    fields.choice("kind", light.kind, {"directional", "point", "spot"},
                  "Like the sun, a bulb, or a torch");
    fields.flag("enabled", light.enabled, "On or off");
    fields.color("color", light.color, "Colour of the light");
    fields.number("intensity", light.intensity, range(0, 4), "Multiplies the colour");
    fields.vector("position", light.position, "Where a point or spot light is");
    fields.vector("direction", light.direction, "The way that a directional or spot light shines");
    fields.vector("attenuation", light.attenuation,
                  "a0, a1, a2: the light is divided by a0 + a1 d + a2 d^2");
    fields.number("inner_angle", light.innerDegrees, range(0, 90).within(0, 180),
                  "Degrees from a spot's axis where it starts to fade");
    fields.number("outer_angle", light.outerDegrees, range(0, 90).within(0, 180),
                  "Degrees from a spot's axis where it ends");
    fields.flag("casts_shadow", light.castsShadow, "While the scene's shadows are on");
    fields.text("object", light.object,
                "An object that carries the light; position and direction are then in its space");
}

void describe(Fields& fields, Material& material) {
    fields.text("name", material.name, "What objects call it");
    fields.color("diffuse", material.diffuse, "Colour under white light");
    fields.color("specular", material.specular, "Colour of the highlight");
    fields.number("shininess", material.shininess, logRange(1, 1024).within(0),
                  "Specular exponent: higher is a smaller highlight");
    fields.number("eta", material.eta, range(0.1F, 5).within(0.001F),
                  "Index of refraction: 1.33 for water, 1.5 for glass, 2.4 for diamond");
    fields.color("ambient", material.ambient,
                 "Share of the ambient light that the diffuse colour reflects");
    fields.color("emission", material.emission, "Colour that shows even without light");
    fields.number("opacity", material.opacity, strictRange(0, 1),
                  "Below 1, what is behind shows through");
    fields.number("metallic", material.metallic, strictRange(0, 1),
                  "For physically based shaders: 0 is plastic, 1 is metal");
    fields.number("roughness", material.roughness, strictRange(0, 1),
                  "For physically based shaders: 0 is a mirror");
    fields.color("reflective", material.reflective, "Share of the mirrored ray, in the tracer");
    fields.color("transparent", material.transparent, "Share of the refracted ray, in the tracer");
    fields.text("texture", material.texture, "Multiplies the diffuse colour", FieldKind::Image);
    fields.text("normal_map", material.normalMap, "Tangent-space normals, with green along +v",
                FieldKind::Image);
    fields.text("height_map", material.heightMap,
                "Bumps, where there is no normal map: white is high", FieldKind::Image);
    fields.number("texture_scale", material.textureScale, logRange(0.1F, 16),
                  "How often the maps repeat");
    fields.choice("pattern", material.pattern, {"none", "checker", "noise", "marble", "wood"},
                  "A solid pattern that chooses between two other materials");
    fields.text("first", material.first, "The pattern's first material");
    fields.text("second", material.second, "The pattern's second material");
    fields.matrix("pattern_matrix", material.patternFromWorld,
                  "Takes a world point to the pattern's space; column by column");
    fields.integer("octaves", material.octaves, strictRange(0, 16),
                   "Layers of noise, each twice as fine");
    fields.number("frequency", material.frequency, range(0, 20), "Of the veins or rings");
    fields.number("amplitude", material.amplitude, range(0, 10),
                  "How far noise bends the veins or rings");
}

void describe(Fields& fields, Node& node) {
    fields.text("name", node.name, "Unique in the scene");
    fields.flag("visible", node.visible, "Hides its children too");
    fields.choice("shape", node.shape, {"mesh", "sphere", "plane", "triangle"},
                  "A mesh, an exact unit sphere, the infinite plane y = 0, or one triangle");
    fields.text("mesh", node.mesh, "A built-in mesh or a file; none makes a group",
                FieldKind::Mesh);
    fields.list.push_back({"corners", FieldKind::Matrix, std::span(&node.corners[0].x, 9),
                           "A triangle's three corners"});
    fields.flag("fit", node.fit, "Centre the mesh and scale it into [-1, 1]");
    fields.choice("normals", node.normals, {"file", "smooth", "flat", "constant"},
                  "The file's own; averaged over all faces at a vertex; each face's own; or all "
                  "(0, 0, 1), as if none had been computed");
    fields.number("crease_angle", node.creaseDegrees, strictRange(0, 180),
                  "Missing normals are averaged only between faces that meet within this angle");
    fields.integer("facets", node.facets, range(0, 256).within(0),
                   "Steps around a built-in mesh (theta); 0 is its default");
    fields.integer("stacks", node.stacks, range(0, 128).within(0),
                   "Steps the other way (phi); 0 follows the facets");
    fields.flag("alternate", node.alternate,
                "A built-in mesh's facets take its two materials in turn");
    fields.vector("translate", node.translation, "Along x, y and z");
    fields.vector("rotate", node.rotationDegrees, "Degrees about x, then y, then z");
    fields.vector("scale", node.scale, "Along its own x, y and z");
    fields.matrix("matrix", node.matrix,
                  "Any affine transform, column by column, applied before the three above");
    fields.choice(
        "motion", node.motion, {"none", "turn", "drive", "steer", "roll"},
        "Turns about y; is the vehicle, facing +x; turns with the steering; rolls about z");
    fields.number("turn_speed", node.turnDegreesPerSecond, range(-720, 720),
                  "Degrees per second, for the motion 'turn'");
    fields.number("wheel_radius", node.wheelRadius, range(0.1F, 5).within(0.001F),
                  "For the motion 'roll'");
    fields.text("shader", node.shader, "Instead of the scene's", FieldKind::Shader);
    fields.text("glows_with", node.glowsWith,
                "A light; while that is off, this object's emission is too");
    fields.flag("casts_shadow", node.castsShadow, "While the scene's shadows are on");
    describe(fields, node.state);
}

} // namespace shaderlab
