#include "ui/paint/press_picture.h"

namespace lightsout {

Scene pressPicture(const Rules& rules) {
    Scene scene{rules};
    rules.press(scene.board, rules.typicalPress());
    return scene;
}

std::optional<Scene> pressShape(const Rules& rules) {
    if (rules.hasLinks() || rules.pattern() == plusPattern())
        return std::nullopt;
    const auto* stencil = std::get_if<Stencil>(&rules.pattern());
    Scene scene = pressPicture(*Rules::make(
        {.size = stencil ? stencil->cells.size() : Size{5, 5}, .pattern = rules.pattern()}));
    scene.presses = scene.rules.blank();
    scene.presses.set(scene.rules.typicalPress(), 1);
    return scene;
}

std::optional<Scene> pressDiagram(const Rules& rules) {
    return nameOf(rules.pattern()).empty() ? pressShape(rules) : std::nullopt;
}

} // namespace lightsout
