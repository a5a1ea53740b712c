#pragma once

#include "core/edit/shared_pack.h"

#include <QJsonObject>

namespace lightsout {

/// How saved state holds a pack. This one spells it out in place, as a puzzle file does; another
/// may keep the puzzles elsewhere and refer to them.
class PackKeeper {
public:
    virtual ~PackKeeper() = default;
    virtual QJsonObject put(const SharedPack& pack);
    /// The pack that put() stored as this JSON, or null if it is damaged.
    virtual std::shared_ptr<const Pack> take(const QJsonObject& json);
};

} // namespace lightsout
