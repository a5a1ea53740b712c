#include "ui/paint/press_picture.h"

namespace lightsout {

Scene pressPicture(const Rules& rules) {
    Scene scene{rules};
    rules.press(scene.board, rules.typicalPress());
    return scene;
}

std::optional<Scene> pressDiagram(const Rules& rules) {
    const auto* stencil = std::get_if<Stencil>(&rules.pattern());
    if (!stencil || !nameOf(rules.pattern()).empty())
        return std::nullopt;
    Scene scene = pressPicture(*Rules::make({.size = stencil->cells.size(), .pattern = *stencil}));
    scene.presses = scene.rules.blank();
    scene.presses.set(scene.rules.typicalPress(), 1);
    return scene;
}

} // namespace lightsout
