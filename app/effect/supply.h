// What the lab can supply to a shader's inputs. Dialects and rebinding use these names.
#pragma once

#include "core/text.h"

#include <cstdint>

namespace shaderlab {

enum class InputKind : std::uint8_t { Uniform, Sampler, Attribute, Varying };

// clang-format off
enum class Quantity : std::uint8_t {
    None,
    // Uniforms that hold for a whole picture.
    View, ViewInverse, Projection, ProjectionInverse, ViewProjection, Identity, CameraPosition,
    CameraHomogeneous, CameraEye, Near, Far, Time, TimeDelta, FrameNumber, Date, Resolution,
    TileOffset, Mouse, MouseUnit, MouseDrag, AmbientLight, Background, LightCount, SpecularFix, TwoSided,
    DepthRange, EnvironmentLevels, Zero, One,
    // Of one light.
    LightPosition, LightPositionEye, LightNear, LightNearEye, LightHomogeneous, LightHomogeneousEye, LightDirection,
    LightDirectionEye, LightToward, LightTowardEye, LightHalfVectorEye, LightColor, LightColorAtUnitDistance,
    LightAmbient, LightConstant, LightLinear, LightQuadratic, LightCosInner, LightCosOuter,
    LightOuterDegrees, LightOuterRadians, LightEnabled,
    // Of one light and the object's material.
    LightAmbientProduct, LightDiffuseProduct, LightSpecularProduct,
    // Of the object.
    Model, ModelInverse, ModelView, ModelViewInverse, ModelViewProjection, NormalMatrix,
    NormalMatrixEye, Emission, AmbientShare, Ambient, AmbientTerm, Diffuse, Specular, Reflective, SceneColor, Shininess, Eta,
    Opacity, Metallic, Roughness, TextureScale, TextureSize, HasTexture, LacksColors,
    // Samplers.
    Texture, TextureOrColor, TextureOrPattern, SpecularTexture, EmissionTexture, MetallicTexture,
    RoughnessTexture, NormalMap, HeightMap, Environment, EnvironmentLinear, ShadowAtlas, White,
    // Attributes.
    Position, Normal, WeldedNormal, Texcoord, Color, SurfaceColor, Tangent, Bitangent,
    // What the standard vertex shader can pass on.
    Passed,
};
// clang-format on

/// Which light an input prefers.
enum class LightPick : std::uint8_t { Any, Directional, Point, Spot };

struct Supply {
    Quantity quantity = Quantity::None;
    LightPick pick = LightPick::Any;
    std::string_view glsl; // For a varying: a vec4 in the standard vertex shader.

    bool isOfLight() const {
        return quantity >= Quantity::LightPosition && quantity < Quantity::Model;
    }
    bool changesPerObject() const { return quantity >= Quantity::LightAmbientProduct; }
};

struct SupplyInfo {
    std::string_view name;
    Quantity quantity;
    std::string_view help;
    std::string_view glsl;
};

const std::vector<SupplyInfo>& supplies(InputKind kind);
/// `light.` may also be `directional.`, `point.` or `spot.`. An unknown name is an error.
Supply findSupply(InputKind kind, std::string_view name);

} // namespace shaderlab
