#include "effect/supply.h"

#include "core/error.h"

#include <array>

namespace shaderlab {
namespace {

using Q = Quantity;

const std::vector<SupplyInfo>& uniforms() {
    static const std::vector<SupplyInfo> table{
        {"model", Q::Model, "Object space to world space"},
        {"view", Q::View, "World space to eye space"},
        {"projection", Q::Projection, "Eye space to clip space"},
        {"model_view", Q::ModelView, "Object space to eye space"},
        {"view_projection", Q::ViewProjection, "World space to clip space"},
        {"model_view_projection", Q::ModelViewProjection, "Object space to clip space"},
        {"normal_matrix", Q::NormalMatrix, "Normals to world space"},
        {"normal_matrix_eye", Q::NormalMatrixEye, "Normals to eye space"},
        {"model_inverse", Q::ModelInverse, "World space to object space"},
        {"view_inverse", Q::ViewInverse, "Eye space to world space"},
        {"model_view_inverse", Q::ModelViewInverse, "Eye space to object space"},
        {"projection_inverse", Q::ProjectionInverse, "Clip space to eye space"},
        {"identity", Q::Identity, "The identity matrix"},
        {"camera.position", Q::CameraPosition,
         "In world space; very far away in an orthographic view"},
        {"camera.homogeneous", Q::CameraHomogeneous,
         "Its position with w = 1, or the way towards it with w = 0"},
        {"camera.position_eye", Q::CameraEye, "In eye space"},
        {"camera.near", Q::Near, "Distance of the near plane"},
        {"camera.far", Q::Far, "Distance of the far plane"},
        {"time", Q::Time, "Seconds played"},
        {"time_delta", Q::TimeDelta, "One sixtieth of a second"},
        {"frame", Q::FrameNumber, "Sixtieths of a second played"},
        {"date", Q::Date, "A fixed date, so that pictures repeat; w is the time"},
        {"resolution", Q::Resolution, "The picture's size in pixels; z is 1"},
        {"tile_offset", Q::TileOffset, "Where the part being drawn lies in the picture"},
        {"mouse", Q::Mouse, "The pointer, in pixels from the bottom left"},
        {"mouse_unit", Q::MouseUnit, "The pointer, from 0 to 1"},
        {"mouse_drag", Q::MouseDrag, "xy follows a drag; zw is the click, positive while held"},
        {"ambient_light", Q::AmbientLight, "The scene's ambient light"},
        {"background", Q::Background, "The background colour"},
        {"light_count", Q::LightCount, "How many of the shader's lights are lit"},
        {"specular_fix", Q::SpecularFix, "The scene's setting"},
        {"two_sided", Q::TwoSided, "The scene's setting"},
        {"depth_range", Q::DepthRange, "The distances that the depth view spans"},
        {"environment_levels", Q::EnvironmentLevels,
         "The roughest level of the linear environment map"},
        {"zero", Q::Zero, "0, or false"},
        {"one", Q::One, "1, or true"},
        {"light.position", Q::LightPosition,
         "In world space; very far away for a directional light"},
        {"light.position_eye", Q::LightPositionEye,
         "The light, in eye space; very far away for a directional one"},
        {"light.position_near", Q::LightNear,
         "Seven units from the subject, for a shader with a lamp's power written in"},
        {"light.position_near_eye", Q::LightNearEye, "Seven units from the subject, in eye space"},
        {"light.homogeneous", Q::LightHomogeneous,
         "In world space, with w = 0 for a directional light"},
        {"light.homogeneous_eye", Q::LightHomogeneousEye,
         "In eye space, with w = 0 for a directional light"},
        {"light.direction", Q::LightDirection, "The way that it shines, in world space"},
        {"light.direction_eye", Q::LightDirectionEye, "The way that it shines, in eye space"},
        {"light.toward", Q::LightToward, "From the subject towards the light, in world space"},
        {"light.toward_eye", Q::LightTowardEye, "From the subject towards the light, in eye space"},
        {"light.half_vector_eye", Q::LightHalfVectorEye, "Between the light and a distant viewer"},
        {"light.color", Q::LightColor, "Colour times intensity"},
        {"light.color_at_unit_distance", Q::LightColorAtUnitDistance,
         "For a shader that divides by the distance squared"},
        {"light.ambient", Q::LightAmbient,
         "The ambient light for the first light, black for the rest"},
        {"light.constant", Q::LightConstant, "Attenuation a0"},
        {"light.linear", Q::LightLinear, "Attenuation a1"},
        {"light.quadratic", Q::LightQuadratic, "Attenuation a2"},
        {"light.cos_inner", Q::LightCosInner, "Cosine of the angle where a spot starts to fade"},
        {"light.cos_outer", Q::LightCosOuter, "Cosine of the angle where a spot ends"},
        {"light.outer_degrees", Q::LightOuterDegrees, "Where a spot ends; 180 for other lights"},
        {"light.outer_radians", Q::LightOuterRadians, "Where a spot ends, in radians"},
        {"light.enabled", Q::LightEnabled, "Whether there is such a light"},
        {"light.ambient_product", Q::LightAmbientProduct,
         "The light's ambient colour times the material's"},
        {"light.diffuse_product", Q::LightDiffuseProduct,
         "The light's colour times the diffuse colour"},
        {"light.specular_product", Q::LightSpecularProduct,
         "The light's colour times the specular colour"},
        {"material.emission", Q::Emission, "Emitted colour"},
        {"material.ambient_share", Q::AmbientShare, "The material's ambient setting alone"},
        {"material.ambient", Q::Ambient, "The ambient setting times the diffuse colour"},
        {"material.ambient_term", Q::AmbientTerm,
         "The ambient colour, times the ambient light if no other input brings that"},
        {"material.diffuse", Q::Diffuse, "Diffuse colour; w is the opacity"},
        {"material.specular", Q::Specular, "Specular colour"},
        {"material.reflective", Q::Reflective, "Share of the mirrored environment"},
        {"material.scene_color", Q::SceneColor, "Emission plus reflected ambient light"},
        {"material.shininess", Q::Shininess, "Specular exponent"},
        {"material.eta", Q::Eta, "Index of refraction"},
        {"material.opacity", Q::Opacity, "Opacity"},
        {"material.metallic", Q::Metallic, "0 to 1"},
        {"material.roughness", Q::Roughness, "0 to 1"},
        {"material.texture_scale", Q::TextureScale, "How often the maps repeat"},
        {"material.texture_size", Q::TextureSize, "In pixels; z is 1"},
        {"material.has_texture", Q::HasTexture, "Whether it has a texture"},
        {"mesh.lacks_colors", Q::LacksColors, "Whether the mesh has no vertex colours"},
    };
    return table;
}

const std::vector<SupplyInfo>& samplers() {
    static const std::vector<SupplyInfo> table{
        {"texture", Q::Texture, "The material's texture, or white"},
        {"texture_or_color", Q::TextureOrColor, "The material's texture, or its diffuse colour"},
        {"texture_or_pattern", Q::TextureOrPattern, "The material's texture, or a test pattern"},
        {"specular_color", Q::SpecularTexture, "The specular colour, as a texture"},
        {"emission_color", Q::EmissionTexture, "The emitted colour, as a texture"},
        {"metallic_value", Q::MetallicTexture, "The metallic setting, as a texture"},
        {"roughness_value", Q::RoughnessTexture, "The roughness, as a texture"},
        {"normal_map", Q::NormalMap,
         "The material's normal or height map as normals, or a brick wall"},
        {"height_map", Q::HeightMap, "The material's height map, or a brick wall"},
        {"environment", Q::Environment,
         "The environment as it is shown; equirectangular or a cube"},
        {"environment_linear", Q::EnvironmentLinear, "Its light, blurred more at each level"},
        {"shadow_atlas", Q::ShadowAtlas, "The shadow maps that labShadow() reads"},
        {"white", Q::White, "Plain white, which as a shadow map shadows nothing"},
    };
    return table;
}

const std::vector<SupplyInfo>& attributes() {
    static const std::vector<SupplyInfo> table{
        {"position", Q::Position, "In object space; w is 1"},
        {"normal", Q::Normal, "In object space; w is 0"},
        {"welded_normal", Q::WeldedNormal, "The same for all vertices at one place"},
        {"texcoord", Q::Texcoord, "Texture coordinates"},
        {"color", Q::Color, "Vertex colour, or white"},
        {"surface_color", Q::SurfaceColor, "Vertex colour, or the diffuse colour"},
        {"tangent", Q::Tangent, "Along +u; w is the handedness"},
        {"bitangent", Q::Bitangent, "Along +v"},
    };
    return table;
}

const std::vector<SupplyInfo>& varyings() {
    static const std::vector<SupplyInfo> table{
        {"position", Q::Passed, "In world space", "labWorld"},
        {"position_eye", Q::Passed, "In eye space", "labEye"},
        {"position_object", Q::Passed, "In object space", "vec4(labPosition, 1.0)"},
        {"normal", Q::Passed, "In world space", "vec4(labWorldNormal, 0.0)"},
        {"normal_eye", Q::Passed, "In eye space", "labEyeFromWorld * vec4(labWorldNormal, 0.0)"},
        {"tangent", Q::Passed, "In world space; w is the handedness", "labTangentInWorld()"},
        {"texcoord", Q::Passed, "Texture coordinates",
         "vec4(labTexcoord * labMaterial.textureScale, 0.0, 1.0)"},
        {"color", Q::Passed, "Vertex colour, or white", "vec4(labColor, 1.0)"},
        {"surface_color", Q::Passed, "Vertex colour times the diffuse colour",
         "vec4(labColor * labMaterial.diffuse, 1.0)"},
        {"to_eye", Q::Passed, "From the surface to the eye, in eye space",
         "vec4(-labEye.xyz, 0.0)"},
        {"to_light_eye", Q::Passed, "From the surface to the first light, in eye space",
         "vec4(labFirstLightInEye - labEye.xyz, 0.0)"},
        {"one", Q::Passed, "1 in every component", "vec4(1.0)"},
    };
    return table;
}

} // namespace

const std::vector<SupplyInfo>& supplies(InputKind kind) {
    switch (kind) {
    case InputKind::Uniform: return uniforms();
    case InputKind::Sampler: return samplers();
    case InputKind::Attribute: return attributes();
    default: return varyings();
    }
}

Supply findSupply(InputKind kind, std::string_view name) {
    constexpr std::array<std::string_view, 4> picks{"light.", "directional.", "point.", "spot."};
    Supply supply;
    std::string general(name);
    for (std::size_t i = 1; i < picks.size(); ++i) {
        if (name.starts_with(picks[i])) {
            supply.pick = static_cast<LightPick>(i);
            general.replace(0, picks[i].size(), picks[0]);
        }
    }
    const auto& table = supplies(kind);
    const auto found = std::ranges::find(table, general, &SupplyInfo::name);
    if (found == table.end()) {
        Names known;
        for (const SupplyInfo& info : table) {
            known.emplace_back(info.name);
        }
        throw Error(unknownName("source", name, known));
    }
    supply.quantity = found->quantity;
    supply.glsl = found->glsl;
    return supply;
}

} // namespace shaderlab
