// What dragging in the viewport does to lights and objects. Shifts are in shares of the picture's
// height, rightwards and upwards.
#pragma once

#include "world/frame.h"

namespace shaderlab {

struct Manipulation {
    const Frame& frame;
    View view;

    /// Where a light is shown. A directional one sits on a sphere around the target.
    glm::vec3 placeOf(const Light& light) const;
    /// A point on a spot light's axis, at about the subject's distance.
    glm::vec3 aimOf(const Light& light) const;

    /// So that its handle follows the pointer.
    void dragLight(Light& light, glm::vec2 shift) const;
    void dragAim(Light& light, glm::vec2 shift) const;
    /// Around the target, keeping a spot light on it.
    void orbitLight(Light& light, glm::vec2 shift) const;
    void turnObject(Node& node, glm::vec2 shift) const;
    void moveObject(Node& node, glm::vec2 shift) const;
};

} // namespace shaderlab
