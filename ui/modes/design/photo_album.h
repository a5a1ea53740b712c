#pragma once

#include "core/edit/draft.h"
#include "ui/intake/photo.h"

/// The whole photos behind a draft's pictures, so that they can be framed again. They stay on this
/// computer: a puzzle holds only the part that was framed.
namespace lightsout {

/// The picture for this board. The photo is kept under it.
Picture framePhoto(const Photo& photo, const Layout& board);
/// The picture itself, if its photo was not kept here.
Photo photoBehind(const Picture& picture);
/// Keeps the draft's photos for as long as the file that it was saved in is there.
void keepPhotosFor(const Draft& draft, const QString& path);
/// Spares those that are kept for a file.
void forgetPhotosNotIn(const Draft& draft);

} // namespace lightsout
